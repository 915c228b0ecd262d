#include "sim/weapon_limits.h"

#include <algorithm>
#include <cmath>

#include "assets/weapon_fields.h"
#include "sim/player_state.h"

namespace oiw::sim {
namespace {

void limit(float& value, float low, float high) {
    value = std::isfinite(value) ? std::clamp(value, low, high) : low;
}

void limit(assets::ViewKick& kick) {
    for (float* speed : {&kick.pitchMin, &kick.pitchMax, &kick.yawMin, &kick.yawMax}) {
        limit(*speed, -maxKickSpeed, maxKickSpeed);
    }
    limit(kick.centreSpeed, 0, 100000);
}

void limit(assets::HipSpread& spread) {
    for (float& angle : spread.minimum) limit(angle, 0, 45);
    for (float& angle : spread.maximum) limit(angle, 0, 45);
    for (float* rate : {&spread.decayRate, &spread.crouchedDecay, &spread.proneDecay, &spread.fireAdd,
                        &spread.turnAdd, &spread.moveAdd}) {
        limit(*rate, 0, 1000);
    }
}

void limit(assets::Projectile& projectile) {
    for (int* speed : {&projectile.speed, &projectile.upSpeed, &projectile.forwardSpeed})
        *speed = std::clamp(*speed, -maxRounds, maxRounds);
    assets::Explosion& blast = projectile.explosion;
    for (int* count : {&projectile.activateDistance, &blast.radius, &blast.minRadius, &blast.innerDamage,
                       &blast.outerDamage, &projectile.triggerRadius})
        *count = std::clamp(*count, 0, maxRounds);
    limit(projectile.lifeSeconds, 0, 60);
    if (projectile.locksOn) limit(projectile.maxSteering, 0, 1000000);
    limit(blast.coneAngle, 0, 180);
    for (float& share : projectile.parallelBounce) limit(share, 0, 1);
    for (float& share : projectile.perpendicularBounce) limit(share, 0, 1);
}

void limit(assets::GunMotion& motion) {
    for (assets::Sway* sway : {&motion.hipSway, &motion.adsSway}) {
        limit(sway->idleAmount, 0, 1000);
        limit(sway->idleSpeed, 0, 100);
    }
    limit(motion.crouchedIdleFactor, 0, 10);
    limit(motion.proneIdleFactor, 0, 10);
}

void limit(assets::Turret& turret) {
    limit(turret.leftArc, 0, 180);
    limit(turret.rightArc, 0, 180);
    limit(turret.topArc, 0, maxPitch);
    limit(turret.bottomArc, 0, maxPitch);
    limit(turret.playerSpread, 0, 45);
    limit(turret.playerDistance, 0, 128);
    limit(turret.viewJitter.x, 0, maxKickDegrees);
    limit(turret.viewJitter.y, 0, maxKickDegrees);
}

}  // namespace

void limitFigures(assets::Weapon& weapon) {
    for (const assets::WeaponField& field : fieldsOf(weapon)) {
        if (const auto* time = std::get_if<assets::WeaponField::Time>(&field.member))
            *time->value = std::clamp(*time->value, 0, maxTimerMs);
    }
    for (int* count : {&weapon.clipSize, &weapon.startAmmo, &weapon.maxAmmo, &weapon.damage,
                       &weapon.minDamage, &weapon.meleeDamage, &weapon.playerDamage, &weapon.minPlayerDamage,
                       &weapon.ammunition.reloadAdd, &weapon.ammunition.reloadStartAdd}) {
        *count = std::clamp(*count, 0, maxRounds);
    }
    weapon.shotCount = std::clamp(weapon.shotCount, 1, maxPellets);
    for (float* scale : {&weapon.moveSpeedScale, &weapon.adsMoveSpeedScale, &weapon.sprintDurationScale}) {
        limit(*scale, 0, 10);
    }
    for (float& multiplier : weapon.locationMultipliers) limit(multiplier, 0, 1000);
    limit(weapon.maxDamageRange, 0, maxCoordinate);
    limit(weapon.minDamageRange, 0, maxCoordinate);
    limit(weapon.adsZoomFov, 1, 160);
    for (float* fov : {&weapon.sights.otherZoomFovs.x, &weapon.sights.otherZoomFovs.y}) limit(*fov, 0, 160);
    limit(weapon.adsSpread, 0, 45);
    limit(weapon.penetrationScale, 0, 100);
    for (float* rate : {&weapon.heat.riseRate, &weapon.heat.fallRate}) limit(*rate, 0, 10000);
    limit(weapon.heat.resumesAt, 0, maxHeat);
    limit(weapon.hipSpread);
    limit(weapon.hipKick);
    limit(weapon.adsKick);
    limit(weapon.projectile);
    limit(weapon.motion);
    limit(weapon.turret);
}

}  // namespace oiw::sim
