// Working the gun: bursts and the sights.
#pragma once

#include "bots/perception.h"

namespace oiw::bots {

// Beyond it a bot closes in rather than shoots. Under a profile that is somewhat past the player's usual
// range, and farther once the bot is hurt.
float firingRange(const Situation& now);

class Trigger {
public:
    // The buttons to hold in this tick.
    sim::Buttons work(const Situation& now, const std::optional<Target>& target, bool onTarget);

private:
    void fight(const Situation& now, float distance, bool onTarget);
    bool clicks(const Situation& now);

    bool sighted_ = false;
    int64_t lastTargetMs_ = 0;
    int64_t burstEndMs_ = 0;
    int64_t nextBurstMs_ = 0;
    int64_t releaseMs_ = 0;
    int64_t nextClickMs_ = 0;
};

}  // namespace oiw::bots
