// Having a loaded gun in hand: reloading, switching, picking one up, and the knife.
#pragma once

#include "bots/perception.h"

namespace oiw::bots {

class GunCare {
public:
    // The buttons to hold in this tick.
    sim::Buttons work(const Situation& now, const Perception& perception);

private:
    sim::Holster bestHolster(const Situation& now, const std::optional<Target>& target) const;
    bool wantsToReload(const Situation& now, const Perception& perception) const;

    int64_t lastTargetMs_ = longAgoMs;
    // Drawn for each fight.
    bool drawsPistol_ = false;
    bool likesKnife_ = false;
};

}  // namespace oiw::bots
