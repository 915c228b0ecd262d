// The signs over the objectives, which say what the viewer should do about each.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// From 'a', or 0 in a mode whose places have no letters.
char labelOf(const sim::MatchState& match, size_t site);

struct Waypoint {
    Vec3 origin{0};  // of the sign
    Task task = Task::Capture;
    char label = 0;
    float progress = 0;  // of whoever is taking it
    sim::Team taker = sim::Team::Allies;
    bool urgent = false;  // it blinks
};

class Waypoints {
public:
    explicit Waypoints(const Moment& moment);

    std::span<const Waypoint> all() const { return {found_.data(), count_}; }

    // One that is out of view stays at the edge, with a pointer.
    void draw(Canvas& canvas, const Moment& moment) const;

private:
    void add(const Waypoint& waypoint) { found_[count_++] = waypoint; }
    void addGround(const Moment& moment);
    void addTargets(const Moment& moment);

    std::array<Waypoint, sim::maxSites + 1> found_;
    size_t count_ = 0;
};

}  // namespace oiw::ui
