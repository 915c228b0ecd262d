#include "sim/feats.h"

#include <algorithm>
#include <utility>

#include "sim/kit.h"

namespace oiw::sim {
namespace {

// Lesser falls are a part of getting about.
constexpr float leastFallTold = 120;

bool isInAir(const PlayerState& state) {
    return !state.onGround && state.carriage == Carriage::Free;
}

uint32_t factIf(bool holds, uint32_t bit) {
    return holds ? bit : 0;
}

uint32_t factsOfActor(const World& world, const Player& actor) {
    constexpr int nearDeathPercent = 55;  // where CoD4's screen turns red
    const PlayerState& state = actor.state;
    if (!state.alive) return 0;
    const bool free = state.carriage == Carriage::Free;
    const int full = actor.maxHealth > 0 ? actor.maxHealth : fullHealth(world.match.tuning);
    return factIf(free && state.stance == Stance::Crouch, fact::crouched) |
           factIf(free && state.stance == Stance::Prone, fact::prone) |
           factIf(state.carriage == Carriage::Downed, fact::downed) |
           factIf(state.carriage == Carriage::Mounted, fact::mounted) |
           factIf(isInAir(state) && actor.feats.killedInAir, fact::secondInAir) |
           factIf(state.flashedMs > 0, fact::flashed) | factIf(state.stunnedMs > 0, fact::stunned) |
           factIf(actor.health * 100 <= full * nearDeathPercent, fact::nearDeath);
}

uint32_t factsOfTarget(const World& world, Slot slot) {
    const PlayerState& state = world.players[slot].state;
    const Bomb& bomb = world.match.bomb;
    const bool planted = bomb.state == BombState::Planted;
    return factIf(isInAir(state), fact::targetInAir) | factIf(state.flashedMs > 0, fact::targetFlashed) |
           factIf(state.stunnedMs > 0, fact::targetStunned) |
           factIf(world.worker == slot, planted ? fact::targetDefusing : fact::targetPlanting) |
           factIf(bomb.state == BombState::Carried && bomb.carrier == slot, fact::targetHasBomb);
}

bool isWithTargetsGun(const Player& actor, const Event& blow) {
    const WeaponState& gun = actor.state.weapon;
    return blow.cause != DamageCause::Knife &&
           std::ranges::any_of(std::array{Holster::Primary, Holster::Secondary}, [&](Holster place) {
               return actor.feats.tookGunFrom[static_cast<size_t>(place)] == blow.target &&
                      (gun[place].weapon == blow.weapon || gun[launcherOf(place)].weapon == blow.weapon);
           });
}

void tellInches(Notice what, Slot slot, float inches, Events& events) {
    events.push_back(notice(what, slot));
    events.back().points = static_cast<int>(std::min<float>(inches, maxNoticePoints));
}

}  // namespace

uint32_t factsOf(const World& world, const Event& blow) {
    constexpr float sameWayDegrees = 30;
    const uint32_t targets = factsOfTarget(world, blow.target);
    if (blow.actor == nobody) return targets;
    const Player& actor = world.players[blow.actor];
    const float turn = wrapDegrees(actor.state.view.yaw - world.players[blow.target].state.view.yaw);
    return targets | factsOfActor(world, actor) | factIf(glm::abs(turn) < sameWayDegrees, fact::fromBehind) |
           factIf(isWithTargetsGun(actor, blow), fact::targetsOwnWeapon) |
           factIf(blow.actor != blow.target && !world.areEnemies(blow.actor, blow.target), fact::friendly);
}

void noteMotion(World& world, Slot slot, Events& events) {
    const PlayerState& state = world.players[slot].state;
    Feats& feats = world.players[slot].feats;
    const bool wasMoved = std::exchange(feats.epoch, state.epoch) != state.epoch;
    if (isInAir(state) && !wasMoved) {
        feats.peakZ = std::max(feats.peakZ, state.origin.z);
    } else {
        const float fallen = feats.peakZ - state.origin.z;
        if (!wasMoved && state.alive && state.onGround && fallen >= leastFallTold)
            tellInches(Notice::Landed, slot, fallen, events);
        feats.peakZ = state.origin.z;
        feats.killedInAir = false;
    }
    if (state.sprinting) feats.sprinted += glm::length(Vec2{state.velocity}) * tickSeconds;
    if (feats.sprinted >= (state.sprinting ? maxNoticePoints / 2 : 1))
        tellInches(Notice::Sprinted, slot, std::exchange(feats.sprinted, 0.0F), events);
}

void noteDeath(World& world, const Event& blow, Events& events) {
    const Player& victim = world.players[blow.target];
    const float fallen = victim.feats.peakZ - victim.state.origin.z;
    const bool byTheMap =
        blow.actor == nobody && (blow.cause == DamageCause::Fall || blow.cause == DamageCause::Hazard);
    if (byTheMap && victim.feats.epoch == victim.state.epoch && fallen >= leastFallTold)
        tellInches(Notice::Plunged, blow.target, fallen, events);
    if (blow.cause != DamageCause::Bullet || !world.areEnemies(blow.actor, blow.target)) return;
    Player& killer = world.players[blow.actor];
    killer.feats.killedInAir = isInAir(killer.state);
}

}  // namespace oiw::sim
