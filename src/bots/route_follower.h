// Walking to a goal from corner to corner, and finding the way again after being pushed off it.
#pragma once

#include "bots/crossing.h"

namespace oiw::bots {

class RouteFollower {
public:
    struct Manner {
        float cover = 0;  // these two as in nav::Leaning
        float whimsy = 0;
        uint32_t whim = 0;
        std::optional<nav::Danger> shunned;
        float near = 20;  // enough to the goal
    };

    // False if there is no way; the old route is kept then. The new one is laid in a later `review`.
    bool goTo(const Situation& now, const nav::Place& here, const nav::Place& goal, const Manner& manner);
    void stop();
    bool done() const { return !pending_ && next_ >= route_.size; }
    Vec3 goal() const { return goal_.point; }
    // Looks for a way that does not pass there.
    void avoid(Vec3 point);

    // Each time the bot ponders.
    void review(const Situation& now, const nav::Place& here, std::span<const nav::Danger> mines);

    // Each tick. The heading to walk in, which is zero at the goal and in a passage.
    Vec2 advance(const Situation& now);
    // Each tick while `crossing`.
    Crossing::Moves cross(const Situation& now);
    const std::optional<Crossing>& crossing() const { return crossing_; }

    std::span<const Vec3> cornersAhead() const;
    // The point that lies `distance` further along the route.
    Vec3 pointAhead(Vec3 feet, float distance) const;
    // Whether the next few steps lie under a low ceiling, or lead into a passage.
    bool ducks(Vec3 feet) const;
    bool nearsPassage(Vec3 feet) const;

private:
    bool isLost(const Situation& now, const nav::Place& here) const;
    void lay(const Situation& now, const nav::Place& here, std::span<const nav::Danger> mines);

    nav::Place goal_;
    Manner manner_;
    bool pending_ = false;
    nav::Route route_;
    size_t next_ = 0;
    int64_t laidMs_ = 0;
    size_t minesKnown_ = 0;
    std::array<nav::Danger, 3> snags_{};  // the latest first
    std::optional<Crossing> crossing_;
};

}  // namespace oiw::bots
