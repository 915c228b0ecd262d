// Helps a stick on to an enemy whom the player can see: never through a wall, foliage or smoke.
#pragma once

#include "collision/space.h"
#include "input/thumbs.h"
#include "sim/snapshot.h"

namespace oiw::input {

class AimAssist {
public:
    struct Situation {
        const sim::Snapshot& shown;
        const sim::OwnView& own;
        const collision::Space& space;
        Angles view;
        bool aiming = false;  // the button is down
    };

    // The stick's turn is multiplied by `slowdown`, and then `pull` is added. That is in degrees.
    struct Help {
        float slowdown = 1;
        Angles pull;
    };

    // Once a frame.
    Help advance(const Situation& now, const Steering& steering);

private:
    sim::Slot target_ = sim::nobody;
    Angles bearing_;  // of the target, in the last frame
    bool wasAiming_ = false;
    float snapLeft_ = 0;  // seconds
    float restLeft_ = 0;  // until the next snap
};

}  // namespace oiw::input
