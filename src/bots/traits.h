// All that differs between a poor bot and a good one.
#pragma once

namespace oiw::bots {

struct Traits {
    float reactionMs = 0;  // to an enemy close by and straight ahead
    float sightRange = 0;
    float halfFieldOfView = 0;

    float turnSpeed = 0;      // degrees a second
    float handStiffness = 0;  // how quickly the view closes on where it should be, in radians a second
    float tremorDegrees = 0;  // how far the aim strays once it has settled
    float tremorInches = 0;   // the same, at the target, which counts for most at close range
    float settleMs = 0;
    float lead = 0;           // the share of the hand's lag behind a moving target that is made up for
    float recoilControl = 0;  // the share of recoil that is pulled against

    float burstRounds = 0;  // at close range
    float burstPauseMs = 0;
    float agility = 0;  // the chance of moving during a fight
};

// `skill` is brought within 0 and 1.
Traits traitsFor(float skill);

}  // namespace oiw::bots
