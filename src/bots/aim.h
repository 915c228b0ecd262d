// The eye that guides the hand. It sees a target's course late, never quite knows where the crosshair is,
// and pulls against recoil only after it has happened.
#pragma once

#include "bots/hand.h"
#include "bots/perception.h"

namespace oiw::bots {

class Aim {
public:
    explicit Aim(Angles view = {}) : hand_{{view.pitch, view.yaw}} {}

    // One of these in each tick. The first two come to rest exactly; a direction of zero means to stay.
    void glance(const Situation& now, Vec3 direction);
    void flick(const Situation& now, Vec3 direction);
    void track(const Situation& now, const Target& target);

    Angles view() const;
    // Whether the bot believes that it would hit. It does not know how far it strays.
    bool feelsOnTarget() const { return onTarget_; }

private:
    enum class Task : uint8_t { Glance, Flick, Track };
    struct Glimpse {
        Vec3 point{0};
        Vec2 velocity{0};
        Vec2 kick{0};
    };
    static constexpr int rememberedTicks = 48;

    void begin(const Situation& now, Task task, const Target* target);
    const Glimpse& glimpse(int ticksAgo) const;
    Vec2 wander(const Situation& now);

    Hand hand_;
    Task task_ = Task::Glance;
    sim::Slot tracked_ = sim::nobody;
    int taskTicks_ = 0;
    bool onTarget_ = false;

    std::array<Glimpse, rememberedTicks> glimpses_{};
    int newest_ = 0;
    Vec2 pull_{0};  // against recoil, on top of the hand's own direction

    Vec2 stray_{0};  // in units of the bot's usual error
    Vec2 strayGoal_{0};
    int64_t nextStrayMs_ = 0;
};

}  // namespace oiw::bots
