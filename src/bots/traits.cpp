#include "bots/traits.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/math.h"

namespace oiw::bots {
namespace {

// clang-format off
constexpr auto allTraitFields = std::to_array<TraitField>({
    {"reaction_ms", &Traits::reactionMs, 60, 3000, 750, 360, 170,
     "From an enemy's showing, near and ahead, to the first answer"},
    {"sight_range", &Traits::sightRange, 300, 20000, 2000, 3500, 6000, "How far off an enemy is noticed"},
    {"half_field_of_view", &Traits::halfFieldOfView, 15, 85, 40, 50, 60, "How far aside one is noticed, in degrees"},
    {"game_sense", &Traits::sense, 0, 1, 0.1F, 0.5F, 0.95F, "Checking corners, leaving lost fights, timing reloads"},

    {"turn_speed", &Traits::turnSpeed, 60, 3000, 350, 700, 1200, "The hand's top speed, in degrees a second"},
    {"flick_ms_per_bit", &Traits::flickMsPerBit, 15, 400, 125, 75, 40,
     "Fitts's law: a flick takes this, times 1 + log2(1 + distance / the target's width)"},
    {"flick_error", &Traits::flickError, 0.005F, 0.8F, 0.24F, 0.13F, 0.06F,
     "By what share of its length a middling flick goes long or short"},
    {"aim_error", &Traits::aimError, 0.02F, 15, 3.7F, 1.3F, 0.3F,
     "How many degrees the aim is off once it has settled, on an enemy 600 units away"},
    {"tracking_lag_ms", &Traits::trackingLagMs, 16, 370, 280, 170, 80, "How late a change of course is followed"},
    {"tracking_lead", &Traits::lead, 0, 1, 0.5F, 0.8F, 0.97F, "The share of that lag made up for on a steady course"},
    {"recoil_control", &Traits::recoilControl, 0, 1, 0.1F, 0.5F, 0.9F, "The share of recoil that is pulled against"},
    {"recoil_delay_ms", &Traits::recoilDelayMs, 16, 370, 300, 180, 100, "How late that pull comes"},

    {"clicks_per_second", &Traits::clicksPerSecond, 1, 14, 3.5F, 5.5F, 7.5F, "With a gun that is not automatic"},
    {"burst_rounds", &Traits::burstRounds, 1, 100, 5, 7, 9, "The length of a burst at close range"},
    {"burst_pause_ms", &Traits::burstPauseMs, 30, 3000, 800, 380, 120, "The pause between bursts"},
    {"hip_range", &Traits::hipRange, 20, 5000, 380, 300, 260, "Standing, the sights go up beyond this distance"},
    {"hip_range_moving", &Traits::hipRangeMoving, 20, 5000, 480, 400, 340, "The same on the move"},

    {"fight_range", &Traits::fightRange, 80, 5000, 800, 800, 800, "The distance that fights are taken at"},
    {"fight_strafe", &Traits::strafeShare, 0, 1, 0.15F, 0.4F, 0.6F, "The share of a fight spent moving sideways"},
    {"fight_crouch", &Traits::crouchShare, 0, 1, 0.22F, 0.22F, 0.22F, "The share of it spent crouched or prone"},
    {"fight_jump", &Traits::jumpShare, 0, 1, 0.01F, 0.03F, 0.05F, "Jumps for each second of it"},
    {"fight_push", &Traits::pushShare, 0, 1, 0.15F, 0.15F, 0.15F, "The share of it spent moving forward"},

    {"hold_share", &Traits::holdShare, 0, 0.95F, 0.25F, 0.25F, 0.25F, "The share of calm time spent standing still"},
    {"hold_seconds", &Traits::holdSeconds, 0.5F, 60, 3.5F, 3.5F, 3.5F, "The mean length of a stop of over a second"},
    {"hold_crouch", &Traits::holdCrouchShare, 0, 1, 0.33F, 0.33F, 0.33F, "The share of such stops spent crouched or prone"},
    {"sprint_share", &Traits::sprintShare, 0, 1, 0.3F, 0.3F, 0.3F, "The share of calm movement that is a sprint"},
});
// clang-format on

float withinScale(float skill) {
    return skill > 0 ? std::min(skill, 1.0F) : 0;
}

}  // namespace

float TraitField::at(float skill) const {
    const float level = withinScale(skill);
    return level < 0.5F ? glm::mix(novice, regular, 2 * level) : glm::mix(regular, veteran, 2 * level - 1);
}

std::span<const TraitField> traitFields() {
    return allTraitFields;
}

const TraitField& fieldOf(float Traits::*member) {
    const auto* field = std::ranges::find(allTraitFields, member, &TraitField::member);
    OIW_ASSERT(field != allTraitFields.end());
    return *field;
}

Traits traitsFor(float skill) {
    Traits traits{.skill = withinScale(skill)};
    for (const TraitField& field : allTraitFields) traits.*field.member = field.at(skill);
    return traits;
}

}  // namespace oiw::bots
