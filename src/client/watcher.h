// The camera of someone who does not play: it flies, or follows a player.
#pragma once

#include "base/console.h"
#include "client/showing.h"
#include "input/controls.h"

namespace oiw::client {

class Watcher {
public:
    // Starts at the map's overview. The level must outlive it.
    explicit Watcher(const sim::Level& level);

    // Adds `follow`, `follownext`, `followprev`, `followview`, `freecam` and `flyspeed`.
    void addCommands(base::Console& console);
    std::string_view commandOf(std::string_view key) const;

    // Once a frame. `shown` must last until the next call. A `viewer` of nobody is outside the match, and may
    // see all of it. With `held`, a dead player stays with their own body for now.
    void update(const sim::Snapshot& shown, sim::Slot viewer, bool held = false);
    // Changes the sight if this is watching.
    void direct(Sight& sight) const;

    bool isWatching() const { return mayFly_ || followed_ != sim::nobody; }
    bool isFlying() const { return mayFly_ && followed_ == sim::nobody; }
    sim::Slot followed() const { return followed_; }
    // Goes to the next player that may be followed, or with -1 the previous.
    void cycle(int step);

    void fly(const input::Controls& controls, float seconds);
    void turn(float pitch, float yaw);
    // Returns false, and does nothing, for one who may not fly.
    bool flyTo(Vec3 eye, Angles view);
    Vec3 eye() const { return eye_; }
    Angles view() const { return view_; }

private:
    void place(Vec3 eye, Angles view);
    bool mayFollow(sim::Slot target) const;
    void follow(const std::string& who);
    void changeSpeed(const std::string& word);

    const sim::Level& level_;
    const sim::Snapshot* shown_ = nullptr;
    sim::Slot viewer_ = sim::nobody;
    sim::Slot followed_ = sim::nobody;
    bool mayFly_ = false;
    bool thirdPerson_ = false;
    Vec3 eye_{0};
    Angles view_;
    Vec3 velocity_{0};
    float speed_ = 500;  // inches a second
};

}  // namespace oiw::client
