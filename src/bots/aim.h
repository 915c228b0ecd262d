// The hand on the mouse: a damped spring with a top speed. On a target it strays, widely at first and
// then less, and trails behind movement.
#pragma once

#include "bots/perception.h"

namespace oiw::bots {

class Aim {
public:
    explicit Aim(Angles view = {}) : view_{view.pitch, view.yaw} {}

    // One of these in each tick.
    void glance(const Situation& now, Vec3 direction);
    void track(const Situation& now, const Target& target);

    Angles view() const { return {view_.x, view_.y}; }
    // Whether the bot believes that it would hit. It does not know how far it strays.
    bool feelsOnTarget() const { return onTarget_; }

private:
    // Returns how many degrees are left to turn.
    float turnToward(Vec2 wanted, float stiffness, float topSpeed);

    // Pitch and yaw.
    Vec2 view_;
    Vec2 speed_{0};
    Vec2 stray_{0};  // within the unit circle

    sim::Slot tracked_ = sim::nobody;
    int64_t trackedSinceMs_ = 0;
    int64_t nextStrayMs_ = 0;
    bool onTarget_ = false;
};

}  // namespace oiw::bots
