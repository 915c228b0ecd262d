// All that differs between a poor bot and a good one, and between one player's habits and another's.
// `traitFields` says what each means.
#pragma once

#include <span>
#include <string_view>

namespace oiw::bots {

struct Traits {
    float skill = 0;
    bool fitted = false;  // they come from a profile, so no personality may bend them

    float reactionMs = 0;
    float sightRange = 0;
    float halfFieldOfView = 0;
    float sense = 0;

    float turnSpeed = 0;
    float flickMsPerBit = 0;
    float flickError = 0;
    float aimError = 0;
    float trackingLagMs = 0;
    float lead = 0;
    float recoilControl = 0;
    float recoilDelayMs = 0;

    float clicksPerSecond = 0;
    float burstRounds = 0;
    float burstPauseMs = 0;
    float hipRange = 0;
    float hipRangeMoving = 0;

    float fightRange = 0;
    float strafeShare = 0;
    float crouchShare = 0;
    float jumpShare = 0;
    float pushShare = 0;

    float holdShare = 0;
    float holdSeconds = 0;
    float holdCrouchShare = 0;
    float sprintShare = 0;
};

struct TraitField {
    std::string_view key;  // in a profile
    float Traits::*member;
    float low;
    float high;
    float novice;  // at skill 0, 0.5 and 1
    float regular;
    float veteran;
    std::string_view help;

    float at(float skill) const;
};

std::span<const TraitField> traitFields();
const TraitField& fieldOf(float Traits::*member);

// `skill` is brought within 0 and 1.
Traits traitsFor(float skill);

}  // namespace oiw::bots
