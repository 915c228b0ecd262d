#include "sim/weapon_phases.h"

#include <algorithm>

#include "sim/level.h"

namespace oiw::sim {
namespace {

// An action at 0, or beyond the end, comes at the end.
PhaseTimes loadingTimes(int lengthMs, int actionMs) {
    return {lengthMs, actionMs > 0 ? std::min(actionMs, lengthMs) : lengthMs};
}

PhaseTimes strikingTimes(int lengthMs, int actionMs) {
    return {std::max(lengthMs, actionMs), actionMs};
}

}  // namespace

PhaseTimes timesOf(WeaponPhase phase, const assets::Weapon& weapon) {
    using enum WeaponPhase;
    const assets::WeaponTimes& times = weapon.times;
    const assets::DualMagazine& dual = weapon.dualMagazine;
    switch (phase) {
    case Raising: return {weapon.raiseTime};
    case RaisingFirst: return {times.firstRaise};
    case RaisingQuick: return {times.quickRaise};
    case RaisingAlt: return {times.altRaise};
    case RaisingEmpty: return {times.emptyRaise};
    case Dropping: return {times.drop};
    case DroppingQuick: return {times.quickDrop};
    case DroppingAlt: return {times.altDrop};
    case DroppingEmpty: return {times.emptyDrop};
    case Firing:
    case Throwing: return strikingTimes(weapon.fireTime, times.fireDelay);
    case Rechambering: return loadingTimes(times.rechamber, times.rechamberBolt);
    case Reloading: return loadingTimes(weapon.reloadTime, weapon.reloadAddTime);
    case ReloadingEmpty: return loadingTimes(weapon.reloadEmptyTime, weapon.reloadAddTime);
    case StartingReload: return loadingTimes(times.reloadStart, times.reloadStartAdd);
    case EndingReload: return {times.reloadEnd};
    case LeavingSprint: return {weapon.sprintOutTime};
    case Knifing: return strikingTimes(times.melee, times.meleeDelay);
    case Lunging: return strikingTimes(times.meleeCharge, times.meleeChargeDelay);
    case Priming: return {times.holdFire};
    case Detonating: return strikingTimes(times.detonate, times.detonateDelay);
    case Deploying: return {weapon.bipod.deployTime};
    case PackingUp: return {weapon.bipod.breakdownTime};
    case ReloadingQuick: return loadingTimes(dual.reloadTime, dual.addTime);
    case ReloadingQuickEmpty: return loadingTimes(dual.reloadEmptyTime, dual.emptyAddTime);
    case Ready:
    case Stowed:
    case Cooling:
    case Holding: break;
    }
    return {};
}

void beginPhase(WeaponState& gun, WeaponPhase phase, int lengthMs, int lateMs) {
    gun.phase = phase;
    gun.phaseMs = lengthMs;
    gun.phaseLeftMs = std::max(lengthMs - lateMs, 0);
    gun.acted = false;
    gun.inspectedMs = 0;
    if (!isReload(phase)) gun.cutShort = false;
}

void raiseHeld(WeaponState& gun, const Level& level, WeaponPhase phase, int lateMs) {
    gun.weapon = gun.held().weapon;
    gun.held().unfamiliar = false;
    gun.wanted = gun.holster;
    if (gun.holster <= Holster::Secondary) gun.lastGun = gun.holster;
    gun.offhand = Offhand::None;
    gun.found = noWeapon;
    gun.fuseMs = 0;
    gun.pullShots = 0;
    gun.bipod = BipodState::Folded;
    beginPhase(gun, phase, timesOf(phase, level.weapons[gun.weapon]).lengthMs, lateMs);
}

}  // namespace oiw::sim
