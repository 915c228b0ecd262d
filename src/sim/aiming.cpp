#include "sim/aiming.h"

#include "base/random.h"
#include "sim/bipod.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

// In Bodycam nothing pulls the gun back but the player's wrists, and it never quite rests.
constexpr float bodycamPull = 0.4F;
constexpr float bodycamSwayDegrees = 0.3F;
constexpr float bodycamSpread = 0.15F;

void updateSights(Turn& turn) {
    WeaponState& gun = turn.state.weapon;
    const bool wanted = wantsSights(turn);
    const int timeMs = std::max(wanted ? turn.weapon().adsInTime : turn.weapon().adsOutTime, 1);
    gun.aim = approach(gun.aim, wanted ? 1 - gun.tuck : 0,
                       1000 * gun.scale(Quality::Handling) / static_cast<float>(timeMs));
}

// The cone widens while anything disturbs it, and narrows only when nothing does.
void updateSpread(Turn& turn, float turned) {
    constexpr float airborneAdd = 2.56F;
    PlayerState& state = turn.state;
    const assets::HipSpread& figures = turn.weapon().hipSpread;
    float widening = figures.turnAdd * turned * 0.01F;
    if (turn.command.forward != 0 || turn.command.right != 0)
        widening += figures.moveAdd * glm::length(Vec2{state.velocity}) / turn.tuning.speed * tickSeconds;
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

void updateBreath(Turn& turn) {
    PlayerState& state = turn.state;
    WeaponState& gun = state.weapon;
    const int holdMs = breathTimeMs(state, turn.tuning);
    const int spentMs = holdMs + toMs(turn.tuning.gaspTime);
    const bool asked = turn.holds(button::holdBreath) && gun.aim == 1 && hasScope(turn.weapon());
    // A new breath can be held only once the last is made up for.
    gun.holdingBreath = asked && holdMs > 0 && (gun.holdingBreath || gun.breathMs == 0);
    gun.breathMs = std::max(gun.breathMs + (gun.holdingBreath ? tickMs : -tickMs), 0);
    if (gun.holdingBreath && gun.breathMs > holdMs) {
        gun.holdingBreath = false;
        gun.breathMs = spentMs;
    }
    const float winded =
        std::min(static_cast<float>(gun.breathMs) / static_cast<float>(std::max(spentMs, 1)), 1.0F);
    const float target = gun.holdingBreath ? 0 : glm::mix(1.0F, turn.tuning.gaspScale, winded);
    gun.swayScale = std::min(glm::mix(gun.swayScale, target, (gun.holdingBreath ? 1.0F : 6.0F) * tickSeconds),
                             maxSwayScale);
}

// A scope wanders by hundredths of a degree for each unit of the weapon's idle amount.
void updateSway(Turn& turn) {
    constexpr float degreesInRadian = 57.29578F;
    const PlayerState& state = turn.state;
    WeaponState& gun = turn.state.weapon;
    const assets::GunMotion& motion = turn.weapon().motion;
    const float steadiness =
        glm::dot(stanceShares(state.eyeHeight), Vec3{1, motion.crouchedIdleFactor, motion.proneIdleFactor});
    float degrees = hasScope(turn.weapon()) ? motion.adsSway.idleAmount / 100 * gun.aim * steadiness : 0;
    if (state.bodycam && state.carriage != Carriage::Mounted)
        degrees += bodycamSwayDegrees * (1 - 0.6F * gun.aim);
    degrees = std::min(degrees * gun.swayScale, maxKickDegrees);

    const float speed = motion.adsSway.idleSpeed > 0 ? motion.adsSway.idleSpeed : 1;
    gun.swayPhase += speed * gun.swayScale * degreesInRadian * tickSeconds;
    if (gun.swayPhase >= swayPeriod) gun.swayPhase -= swayPeriod;
    gun.sway =
        degrees > 0 ? Vec2{sinDegrees(gun.swayPhase), sinDegrees(gun.swayPhase * 0.7F)} * degrees : Vec2{0};
}

void updateTuck(Turn& turn) {
    constexpr float shortest = 15;
    PlayerState& state = turn.state;
    float wanted = 0;
    if (state.bodycam && state.carriage == Carriage::Free && isGun(turn.weapon()) &&
        !state.weapon.deployed()) {
        const float length = turn.weapon().weaponClass == assets::WeaponClass::Pistol ? 24 : 36;
        const Vec3 muzzle =
            state.eye() + toAxes({std::min(state.view.pitch, 0.0F), state.view.yaw}).forward * length;
        const float room =
            length * turn.around.level.traceRay(state.eye(), muzzle, assets::contents::solid).fraction;
        wanted = std::min((length - room) / (length - shortest), 1.0F);
    }
    state.weapon.tuck = approach(state.weapon.tuck, wanted, 5);
}

}  // namespace

bool wantsSights(const Turn& turn) {
    using enum WeaponPhase;
    const PlayerState& state = turn.state;
    const WeaponState& gun = state.weapon;
    const assets::Weapon& weapon = turn.weapon();
    if (gun.deployed() || gun.phase == PackingUp) return gun.phase == Ready || gun.phase == Firing;
    const bool asked =
        turn.holds(button::aim) || (weapon.sights.required && (gun.cutShort || gun.phase == Firing));
    if (!asked || !weapon.sights.exist || state.sprinting || state.working || gun.offhand != Offhand::None)
        return false;
    if (state.carriage != Carriage::Free && state.carriage != Carriage::Downed) return false;
    if (weapon.sights.leftWhenEmpty && gun.held().clip == 0) return false;
    if (gun.phase == Rechambering) return weapon.sights.rechambers;
    // The sights may come up during the last moments of a reload.
    if (gun.reloading())
        return !weapon.ammunition.segmentedReload && gun.phaseLeftMs < weapon.sights.reloadTransitionTime;
    return !isDrop(gun.phase) && !isRaise(gun.phase) && !isMelee(gun.phase) && gun.phase != Stowed;
}

void updateAiming(Turn& turn, float turned) {
    WeaponState& gun = turn.state.weapon;
    const assets::Weapon& weapon = turn.weapon();
    updateTuck(turn);
    updateSights(turn);
    updateSpread(turn, turned);
    updateBreath(turn);
    updateSway(turn);
    // A grenade's file has no pull, and a flinch must still come to rest.
    constexpr float usualPull = 1500;
    const float stated = (gun.aim > 0.5F ? weapon.adsKick : weapon.hipKick).centreSpeed;
    const float pull = (stated > 0 ? stated : usualPull) * (turn.state.bodycam ? bodycamPull : 1);
    settleKick(gun.kick.x, gun.kickSpeed.x, pull);
    settleKick(gun.kick.y, gun.kickSpeed.y, pull);
}

void recoil(Turn& turn) {
    WeaponState& gun = turn.state.weapon;
    const assets::Weapon& weapon = turn.weapon();
    const UserCmd& command = turn.command;
    const assets::ViewKick& figures = gun.aim == 1 ? weapon.adsKick : weapon.hipKick;
    // Drawn from the command, not from the World's generator, so that the client can predict it.
    base::Random random{static_cast<uint64_t>(command.number) << 16 | static_cast<uint16_t>(command.yaw)};
    if (const WeaponId mount = mountOf(turn.state, turn.level); mount != noWeapon) {
        const Vec2 jitter = turn.level.weapons[mount].turret.viewJitter;
        gun.kick.x = random.between(-jitter.y, jitter.y);
        gun.kick.y = random.between(-jitter.x, jitter.x);
        gun.kickSpeed = Vec2{0};
        return;
    }
    const float up = random.between(figures.pitchMin, figures.pitchMax) / gun.scale(Quality::Accuracy);
    const float left = random.between(figures.yawMin, figures.yawMax) / gun.scale(Quality::Accuracy);
    gun.kickSpeed = glm::clamp(turn.state.bodycam ? Vec2{-glm::abs(up), left / 2} : Vec2{-up, left},
                               -maxKickSpeed, maxKickSpeed);
    if (gun.aim < 1) gun.spread = std::min(gun.spread + weapon.hipSpread.fireAdd, 1.0F);
}

float spreadDegrees(const PlayerState& state, const assets::Weapon& weapon, const Tuning& tuning) {
    if (state.carriage == Carriage::Mounted) return weapon.turret.playerSpread;
    const auto byStance = [&](const std::array<float, 3>& angles) {
        return glm::dot(stanceShares(state.eyeHeight), Vec3{angles[0], angles[1], angles[2]});
    };
    float hip =
        glm::mix(byStance(weapon.hipSpread.minimum), byStance(weapon.hipSpread.maximum), state.weapon.spread);
    if (state.perks.has(Perk::SteadyAim)) hip *= tuning.steadyAim;
    // Bodycam's bullets leave along the barrel, wherever it is held.
    if (state.bodycam) hip = glm::mix(weapon.adsSpread, hip, bodycamSpread);
    return glm::mix(hip, weapon.adsSpread, state.weapon.aim) / state.weapon.scale(Quality::Accuracy);
}

int breathTimeMs(const PlayerState& state, const Tuning& tuning) {
    return toMs(tuning.breathTime + (state.perks.has(Perk::IronLungs) ? tuning.ironLungs : 0));
}

}  // namespace oiw::sim
