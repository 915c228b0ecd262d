#include "scene/bomb_case.h"

#include <algorithm>

#include "assets/animation.h"
#include "assets/bomb_case_names.h"
#include "assets/model.h"
#include "sim/modes/bomb.h"

namespace oiw::scene {
namespace {

bool canBeSeenInHand(const assets::Weapon* weapon, const assets::Library& library) {
    if (weapon == nullptr || library.find<assets::Model>(weapon->gunModel) == nullptr) return false;
    const std::string& pose = weapon->animations.idle;
    return pose.empty() || library.find<assets::Animation>(pose) != nullptr;
}

}  // namespace

const assets::Weapon* bombCaseOf(const sim::Bomb& bomb, const sim::Level& level,
                                 const assets::Library& library) {
    const size_t job = bomb.state == sim::BombState::Planted ? 1 : 0;
    for (const std::string_view name : {assets::bombCasesOfMap[job], assets::bombCases[job]}) {
        const auto* weapon = library.find<assets::Weapon>(name);
        if (canBeSeenInHand(weapon, library)) return weapon;
    }
    const sim::WeaponId usual = level.arsenal.briefcase;
    return usual != sim::noWeapon && canBeSeenInHand(&level.weapons[usual], library) ? &level.weapons[usual]
                                                                                     : nullptr;
}

std::optional<HandCue> workCue(const sim::OwnView& own, const sim::MatchState& match, const sim::Level& level,
                               const assets::Library& library) {
    if (!own.state.working) return std::nullopt;
    const sim::Carried& gun = own.state.weapon.held();
    const assets::Weapon* bombCase = bombCaseOf(match.bomb, level, library);
    const sim::BombTimes times = sim::bombTimesOf(match);
    const auto length = [](int ms) { return static_cast<float>(std::max(ms, 1)); };
    const float whole = length(match.bomb.state == sim::BombState::Planted ? times.defuseMs : times.plantMs);
    const float lowering = length(std::clamp(level.weapons[gun.weapon].times.quickDrop, 200, 400));
    const float raising = length(bombCase != nullptr ? bombCase->raiseTime : 0);
    const float closing = length(bombCase != nullptr ? bombCase->times.drop : 0);
    // Work that is too short for all three hurries them alike.
    const float span = std::max(whole, lowering + raising + closing);
    const float done = own.workDone * span;

    if (done < lowering || bombCase == nullptr) {
        return HandCue{.weapon = gun.weapon,
                       .action = HandAction::QuickDrop,
                       .progress = std::min(done / lowering, 1.0F),
                       .empty = gun.clip == 0,
                       .showsRocket = gun.clip > 0,
                       .stowed = done >= lowering};
    }
    HandCue cue{.weapon = own.state.weapon.weapon, .bombCase = bombCase};
    if (done < lowering + raising) {
        cue.action = HandAction::Raise;
        cue.progress = (done - lowering) / raising;
    } else if (done > span - closing) {
        cue.action = HandAction::Drop;
        cue.progress = 1 - (span - done) / closing;
    }
    return cue;
}

}  // namespace oiw::scene
