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
    case Deploying: return HandAction::Deploy;
    case PackingUp: return HandAction::PackUp;
    case ReloadingQuick: return HandAction::QuickReload;
    case ReloadingQuickEmpty: return HandAction::QuickReloadEmpty;
    case Ready:
    case Firing:
    case LeavingSprint:
    case Stowed:
    case Cooling: break;
    }
    return HandAction::Idle;
}

}  // namespace

std::array<std::string_view, 2> animationsFor(HandAction action, const assets::WeaponAnimations& all) {
    switch (action) {
    case HandAction::Rechamber: return {all.rechamber};
    case HandAction::Reload: return {all.reload};
    case HandAction::ReloadEmpty: return {all.reloadEmpty, all.reload};
    case HandAction::ReloadStart: return {all.reloadStart, all.reload};
    case HandAction::ReloadEnd: return {all.reloadEnd};
    case HandAction::Raise: return {all.raise};
    case HandAction::FirstRaise: return {all.firstRaise, all.raise};
    case HandAction::QuickRaise: return {all.quickRaise, all.raise};
    case HandAction::EmptyRaise: return {all.emptyRaise, all.raise};
    case HandAction::AltRaise: return {all.altRaise};
    case HandAction::Drop: return {all.drop};
    case HandAction::QuickDrop: return {all.quickDrop, all.drop};
    case HandAction::EmptyDrop: return {all.emptyDrop, all.drop};
    case HandAction::AltDrop: return {all.altDrop};
    case HandAction::Knife: return {all.melee};
    case HandAction::Lunge: return {all.meleeCharge, all.melee};
    case HandAction::Prime: return {all.holdFire};
    case HandAction::Throw: return {all.fire};
    case HandAction::LastThrow: return {all.lastShot, all.fire};
    case HandAction::Detonate: return {all.detonate};
    case HandAction::Deploy: return {all.deploy};
    case HandAction::PackUp: return {all.breakdown};
    case HandAction::QuickReload: return {all.quickReload, all.reload};
    case HandAction::QuickReloadEmpty: return {all.quickReloadEmpty, all.reloadEmpty};
    case HandAction::Idle: break;
    }
    return {};
}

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
