#include "scene/hand_cue.h"

namespace oiw::scene {
namespace {

HandAction actionOf(const sim::WeaponState& gun) {
    using enum sim::WeaponPhase;
    switch (gun.phase) {
    case Raising: return HandAction::Raise;
    case RaisingFirst: return HandAction::FirstRaise;
    case RaisingQuick: return HandAction::QuickRaise;
    case RaisingAlt: return HandAction::AltRaise;
    case RaisingEmpty: return HandAction::EmptyRaise;
    case Dropping: return HandAction::Drop;
    case DroppingQuick: return HandAction::QuickDrop;
    case DroppingAlt: return HandAction::AltDrop;
    case DroppingEmpty: return HandAction::EmptyDrop;
    case Rechambering: return HandAction::Rechamber;
    case Reloading: return HandAction::Reload;
    case ReloadingEmpty: return HandAction::ReloadEmpty;
    case StartingReload: return HandAction::ReloadStart;
    case EndingReload: return HandAction::ReloadEnd;
    case Knifing: return HandAction::Knife;
    case Lunging: return HandAction::Lunge;
    case Priming: return HandAction::Prime;
    case Holding: return gun.offhand == sim::Offhand::Found ? HandAction::AltRaise : HandAction::Prime;
    case Throwing: {
        const bool isLast = gun.offhand == sim::Offhand::None && gun.held().clip == (gun.acted ? 0 : 1);
        return isLast ? HandAction::LastThrow : HandAction::Throw;
    }
    case Detonating: return HandAction::Detonate;
    case Ready:
    case Firing:
    case LeavingSprint:
    case Stowed:
    case Cooling: break;
    }
    return HandAction::Idle;
}

}  // namespace

HandCue handCue(const sim::WeaponState& gun, const assets::Weapon& weapon) {
    const bool empty = gun.offhand == sim::Offhand::None && gun.held().clip == 0;
    const bool fetched = gun.reloading() && gun.phaseMs - gun.phaseLeftMs >= weapon.times.reloadShowRocket;
    return {.weapon = gun.weapon,
            .action = actionOf(gun),
            .progress = gun.progress(),
            .empty = empty,
            .showsRocket = !empty || fetched,
            .stowed = gun.phase == sim::WeaponPhase::Stowed};
}

}  // namespace oiw::scene
