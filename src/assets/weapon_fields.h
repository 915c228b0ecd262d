// The one list that ties a Weapon's members to their keys in CoD4's weapon files. Reading, writing and
// checking all go by it, so a new member needs one line here.
#pragma once

#include "assets/weapon.h"

namespace oiw::assets {
namespace detail {

template <typename AnyWeapon, typename Visit>
void forEachKickField(AnyWeapon& weapon, Visit& visit) {
    visit("hipViewKickPitchMin", weapon.hipKick.pitchMin);
    visit("hipViewKickPitchMax", weapon.hipKick.pitchMax);
    visit("hipViewKickYawMin", weapon.hipKick.yawMin);
    visit("hipViewKickYawMax", weapon.hipKick.yawMax);
    visit("hipViewKickCenterSpeed", weapon.hipKick.centreSpeed);
    visit("adsViewKickPitchMin", weapon.adsKick.pitchMin);
    visit("adsViewKickPitchMax", weapon.adsKick.pitchMax);
    visit("adsViewKickYawMin", weapon.adsKick.yawMin);
    visit("adsViewKickYawMax", weapon.adsKick.yawMax);
    visit("adsViewKickCenterSpeed", weapon.adsKick.centreSpeed);
}

}  // namespace detail

// Calls visit(key, member) for each member but the name. `weapon` may be const. The location multipliers,
// which have 19 keys in a file, come as one array.
template <typename AnyWeapon, typename Visit>
void forEachField(AnyWeapon& weapon, Visit visit) {
    visit("displayName", weapon.displayName);
    visit("gunModel", weapon.gunModel);
    visit("handModel", weapon.handModel);
    visit("worldModel", weapon.worldModel);
    visit("killIcon", weapon.killIcon);
    visit("idleAnim", weapon.animations.idle);
    visit("fireAnim", weapon.animations.fire);
    visit("adsFireAnim", weapon.animations.adsFire);
    visit("reloadAnim", weapon.animations.reload);
    visit("reloadEmptyAnim", weapon.animations.reloadEmpty);
    visit("raiseAnim", weapon.animations.raise);
    visit("sprintInAnim", weapon.animations.sprintIn);
    visit("sprintLoopAnim", weapon.animations.sprintLoop);
    visit("sprintOutAnim", weapon.animations.sprintOut);
    visit("adsUpAnim", weapon.animations.adsUp);
    visit("adsDownAnim", weapon.animations.adsDown);
    visit("clipSize", weapon.clipSize);
    visit("startAmmo", weapon.startAmmo);
    visit("maxAmmo", weapon.maxAmmo);
    visit("damage", weapon.damage);
    visit("minDamage", weapon.minDamage);
    visit("maxDamageRange", weapon.maxDamageRange);
    visit("minDamageRange", weapon.minDamageRange);
    visit("locationMultipliers", weapon.locationMultipliers);
    visit("fireTime", weapon.fireTime);
    visit("reloadTime", weapon.reloadTime);
    visit("reloadEmptyTime", weapon.reloadEmptyTime);
    visit("reloadAddTime", weapon.reloadAddTime);
    visit("raiseTime", weapon.raiseTime);
    visit("sprintInTime", weapon.sprintInTime);
    visit("sprintLoopTime", weapon.sprintLoopTime);
    visit("sprintOutTime", weapon.sprintOutTime);
    visit("adsTransInTime", weapon.adsInTime);
    visit("adsTransOutTime", weapon.adsOutTime);
    visit("moveSpeedScale", weapon.moveSpeedScale);
    visit("adsMoveSpeedScale", weapon.adsMoveSpeedScale);
    visit("sprintDurationScale", weapon.sprintDurationScale);
    visit("adsZoomFov", weapon.adsZoomFov);
    visit("adsSpread", weapon.adsSpread);
    visit("hipSpreadStandMin", weapon.hipSpread.minimum[0]);
    visit("hipSpreadDuckedMin", weapon.hipSpread.minimum[1]);
    visit("hipSpreadProneMin", weapon.hipSpread.minimum[2]);
    visit("hipSpreadMax", weapon.hipSpread.maximum[0]);
    visit("hipSpreadDuckedMax", weapon.hipSpread.maximum[1]);
    visit("hipSpreadProneMax", weapon.hipSpread.maximum[2]);
    visit("hipSpreadDecayRate", weapon.hipSpread.decayRate);
    visit("hipSpreadDuckedDecay", weapon.hipSpread.crouchedDecay);
    visit("hipSpreadProneDecay", weapon.hipSpread.proneDecay);
    visit("hipSpreadFireAdd", weapon.hipSpread.fireAdd);
    visit("hipSpreadTurnAdd", weapon.hipSpread.turnAdd);
    visit("hipSpreadMoveAdd", weapon.hipSpread.moveAdd);
    detail::forEachKickField(weapon, visit);
}

}  // namespace oiw::assets
