#include "sim/weapon_handling.h"

#include <algorithm>

#include "base/random.h"
#include "sim/movement.h"

namespace oiw::sim {
namespace {

// `lateMs` is how long ago, within this tick, the last phase ended. Carrying it over keeps a gun's rate
// of fire exact although its fire time is no multiple of the tick.
void beginPhase(WeaponState& gun, WeaponPhase phase, const assets::Weapon& weapon, int lateMs = 0) {
    gun.phase = phase;
    gun.phaseLeftMs = std::max(phaseLengthMs(phase, weapon) - lateMs, 0);
}

void fillClip(WeaponState& gun, const assets::Weapon& weapon, int most = maxRounds) {
    const int rounds = std::clamp(weapon.clipSize - gun.clip, 0, std::min(gun.reserve, most));
    gun.clip += rounds;
    gun.reserve -= rounds;
}

// Returns how long ago the phase ended, if it did.
int advancePhase(WeaponState& gun, const assets::Weapon& weapon) {
    if (gun.phase == WeaponPhase::Ready) return 0;
    const int leftMs = gun.phaseLeftMs - tickMs;
    const int doneMs = phaseLengthMs(gun.phase, weapon) - leftMs;
    const bool loaded = leftMs <= 0 || (weapon.reloadAddTime > 0 && doneMs >= weapon.reloadAddTime);
    if (gun.reloading() && loaded && !weapon.ammunition.segmentedReload) fillClip(gun, weapon);
    if (gun.reloading() && leftMs <= 0 && weapon.ammunition.segmentedReload) fillClip(gun, weapon, 1);
    gun.phaseLeftMs = std::max(leftMs, 0);
    if (leftMs > 0) return 0;
    gun.phase = WeaponPhase::Ready;
    return -leftMs;
}

void updateAim(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon) {
    WeaponState& gun = state.weapon;
    const bool wanted = command.holds(button::aim) && !state.sprinting && !gun.reloading();
    const float change =
        tickMs / static_cast<float>(std::max(wanted ? weapon.adsInTime : weapon.adsOutTime, 1));
    gun.aim = std::clamp(gun.aim + (wanted ? change : -change), 0.0F, 1.0F);
}

// The cone widens while anything disturbs it, and narrows only when nothing does.
void updateSpread(PlayerState& state, const UserCmd& command, const assets::HipSpread& figures,
                  float turned) {
    constexpr float airborneAdd = 2.56F;
    float widening = figures.turnAdd * turned * 0.01F;
    if (command.forward != 0 || command.right != 0) {
        widening += figures.moveAdd * glm::length(Vec2{state.velocity}) / runSpeed * tickSeconds;
    }
    if (!state.onGround) widening += airborneAdd * tickSeconds;

    const std::array<float, 3> stanceDecay{1, figures.crouchedDecay, figures.proneDecay};
    const float narrowing = figures.decayRate * stanceDecay[static_cast<size_t>(state.stance)] * tickSeconds;
    WeaponState& gun = state.weapon;
    gun.spread = std::clamp(gun.spread + (widening > 0 && gun.aim < 1 ? widening : -narrowing), 0.0F, 1.0F);
}

// The view flies out against a steady pull, and creeps back at a fraction of the speed it has gained.
void settleKick(float& angle, float& speed, float pull) {
    constexpr float returnScale = 0.06F;
    speed = std::clamp(speed - glm::sign(angle) * pull * tickSeconds, -maxKickSpeed, maxKickSpeed);
    const float next = angle + speed * tickSeconds * (angle * speed < 0 ? returnScale : 1);
    const bool crossedCentre = next * angle < 0;
    angle = crossedCentre ? 0 : std::clamp(next, -maxKickDegrees, maxKickDegrees);
    if (angle != next) speed = 0;
}

// Whether the rounds that have left the clip make whole bursts. An interrupted burst shortens the next.
bool isBetweenBursts(const WeaponState& gun, const assets::Weapon& weapon) {
    const int rounds = std::max(static_cast<int>(weapon.fireType), 1);
    return (weapon.clipSize - gun.clip) % rounds == 0;
}

bool triggerReleases(const PlayerState& state, const UserCmd& command, const assets::Weapon& weapon,
                     bool wasFiring) {
    if (weapon.fireType == assets::FireType::FullAuto) return command.holds(button::attack);
    if (wasFiring && !isBetweenBursts(state.weapon, weapon)) return true;
    return command.holds(button::attack) && (state.heldButtons & button::attack) == 0;
}

}  // namespace

int phaseLengthMs(WeaponPhase phase, const assets::Weapon& weapon) {
    switch (phase) {
    case WeaponPhase::Raising: return weapon.raiseTime;
    case WeaponPhase::Firing:
        return std::min(weapon.fireTime + (weapon.boltAction ? weapon.times.rechamber : 0), maxTimerMs);
    case WeaponPhase::Reloading: return weapon.reloadTime;
    case WeaponPhase::ReloadingEmpty: return weapon.reloadEmptyTime;
    case WeaponPhase::LeavingSprint: return weapon.sprintOutTime;
    case WeaponPhase::Ready: break;
    }
    return 0;
}

WeaponState freshWeapon(uint16_t index, const assets::Weapon& weapon) {
    WeaponState gun{.weapon = index, .reserve = weapon.startAmmo};
    fillClip(gun, weapon);
    beginPhase(gun, WeaponPhase::Raising, weapon);
    return gun;
}

bool handleWeapon(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon, float turned) {
    WeaponState& gun = state.weapon;
    updateAim(state, command, weapon);
    updateSpread(state, command, weapon.hipSpread, turned);
    const float pull = (gun.aim > 0.5F ? weapon.adsKick : weapon.hipKick).centreSpeed;
    settleKick(gun.kick.x, gun.kickSpeed.x, pull);
    settleKick(gun.kick.y, gun.kickSpeed.y, pull);

    const bool wasFiring = gun.phase == WeaponPhase::Firing;
    const bool wasFeeding = gun.reloading() && weapon.ammunition.segmentedReload;
    const int lateMs = advancePhase(gun, weapon);
    if (state.sprinting) {
        // This also abandons a reload, as in CoD4.
        beginPhase(gun, WeaponPhase::LeavingSprint, weapon);
        return false;
    }

    const bool canReload = gun.clip < weapon.clipSize && gun.reserve > 0;
    const bool free = gun.phase == WeaponPhase::Ready;
    const bool asked = command.holds(button::reload) && !gun.reloading() && gun.phase != WeaponPhase::Raising;
    const bool feedsOn = wasFeeding && !command.holds(button::attack);
    if (canReload && (asked || (free && (gun.clip == 0 || feedsOn)))) {
        beginPhase(gun,
                   gun.clip == 0 && !weapon.ammunition.segmentedReload ? WeaponPhase::ReloadingEmpty
                                                                       : WeaponPhase::Reloading,
                   weapon, lateMs);
        return false;
    }
    if (!free || gun.clip == 0 || !triggerReleases(state, command, weapon, wasFiring)) return false;
    --gun.clip;
    ++gun.shots;
    beginPhase(gun, WeaponPhase::Firing, weapon, lateMs);
    return true;
}

void recoil(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon) {
    WeaponState& gun = state.weapon;
    const assets::ViewKick& figures = gun.aim == 1 ? weapon.adsKick : weapon.hipKick;
    // Drawn from the command, not from the World's generator, so that the client can predict it.
    base::Random random{static_cast<uint64_t>(command.number) << 16 | static_cast<uint16_t>(command.yaw)};
    const float up = random.between(figures.pitchMin, figures.pitchMax);
    const float left = random.between(figures.yawMin, figures.yawMax);
    gun.kickSpeed = glm::clamp(Vec2{-up, left}, -maxKickSpeed, maxKickSpeed);
    if (gun.aim < 1) gun.spread = std::min(gun.spread + weapon.hipSpread.fireAdd, 1.0F);
}

float spreadDegrees(const PlayerState& state, const assets::Weapon& weapon) {
    const auto stance = static_cast<size_t>(state.stance);
    const float hip =
        glm::mix(weapon.hipSpread.minimum[stance], weapon.hipSpread.maximum[stance], state.weapon.spread);
    return glm::mix(hip, weapon.adsSpread, state.weapon.aim);
}

}  // namespace oiw::sim
