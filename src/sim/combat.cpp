#include "sim/combat.h"

#include <algorithm>
#include <cmath>

#include "sim/gait.h"
#include "sim/kit.h"
#include "sim/missiles.h"
#include "sim/pickups.h"
#include "sim/rules.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

// As in CoD4, Juggernaut cancels Stopping Power and Sonic Boom exactly, and does nothing against a fall.
float perkScale(const World& world, const Event& blow) {
    if (blow.actor == nobody) return 1;
    const Tuning& tuning = world.match.tuning;
    const Perks perks = world.players[blow.actor].state.perks;
    const bool armoured = world.players[blow.target].state.perks.has(Perk::Juggernaut);
    if (blow.cause == DamageCause::Bullet && perks.has(Perk::StoppingPower))
        return armoured ? 1 : 1 + tuning.stoppingPower / 100;
    if (blow.cause == DamageCause::Blast && perks.has(Perk::SonicBoom))
        return armoured ? 1 : 1 + tuning.sonicBoom / 100;
    return armoured ? tuning.juggernaut / 100 : 1;
}

void jolt(PlayerState& state, const Event& blow, const Tuning& tuning) {
    constexpr float speedForEachPoint = 10;
    if (tuning.flinchScale > 0) {
        const float points = std::clamp(static_cast<float>(blow.damage) * tuning.flinchScale, 5.0F, 20.0F);
        state.weapon.kickSpeed.x = -points * speedForEachPoint;
    }
    flinch(state, blow.from);
    ++state.nudges;
}

// A grenade whose pin is out falls where its holder does.
void dropLiveGrenade(World& world, Slot slot) {
    const WeaponState& gun = world.players[slot].state.weapon;
    const bool primed =
        gun.phase == WeaponPhase::Holding || (gun.phase == WeaponPhase::Throwing && !gun.acted);
    if (gun.offhand == Offhand::Found && gun.fuseMs > 0) {
        dropMissile(world, slot, gun.found, gun.fuseMs);
    } else if (gun.offhand != Offhand::None && primed) {
        dropMissile(world, slot, gun.weapon, gun.fuseMs);
    }
}

void die(World& world, Event blow, Events& events) {
    Player& victim = world.players[blow.target];
    const Level& level = *world.level;
    dropLiveGrenade(world, blow.target);
    if (victim.state.perks.has(Perk::Martyrdom) && level.arsenal.martyrdom != noWeapon)
        dropMissile(world, blow.target, level.arsenal.martyrdom, 0);
    dropGun(world, blow.target);
    retire(world, blow.target);
    victim.score.deaths = std::min(victim.score.deaths + 1, maxScore);
    if (world.areEnemies(blow.actor, blow.target)) {
        Player& killer = world.players[blow.actor];
        killer.score.kills = std::min(killer.score.kills + 1, maxScore);
        rulesOf(level.mode).scoreKill(world.match, killer);
    }
    blow.kind = EventKind::Kill;
    events.push_back(blow);
}

// Their own pistol if they have one.
WeaponId lastStandPistol(const WeaponState& gun, const Level& level) {
    for (const Holster holster : {Holster::Secondary, Holster::Primary}) {
        const Carried& carried = gun[holster];
        if (carried.exists() && level.weapons[carried.weapon].weaponClass == assets::WeaponClass::Pistol)
            return carried.weapon;
    }
    return level.arsenal.lastStandPistol;
}

bool takeLastStand(World& world, Event blow, Events& events) {
    Player& victim = world.players[blow.target];
    PlayerState& state = victim.state;
    const Level& level = *world.level;
    const bool survivable =
        blow.cause == DamageCause::Fall || (blow.cause == DamageCause::Bullet && !blow.isHeadshot());
    const WeaponId pistol = lastStandPistol(state.weapon, level);
    if (!state.perks.has(Perk::LastStand) || state.carriage == Carriage::Downed || !survivable ||
        pistol == noWeapon)
        return false;

    dropLiveGrenade(world, blow.target);
    WeaponState& gun = state.weapon;
    if (gun.offhand == Offhand::Frag || gun.offhand == Offhand::Special) {
        int& count = gun[gun.offhand == Offhand::Frag ? Holster::Frag : Holster::Special].clip;
        if (gun.phase == WeaponPhase::Holding || (gun.phase == WeaponPhase::Throwing && !gun.acted))
            count = std::max(count - 1, 0);
    }
    if (gun[gun.lastGun].weapon != pistol) dropGun(world, blow.target);
    leaveTurret(state, level);
    for (const Holster holster : {Holster::Secondary, Holster::Equipment}) stow(gun, holster, {}, level);
    stow(gun, Holster::Primary, freshWeapon(pistol, level, true), level);
    gun.holster = Holster::Primary;
    raiseHeld(gun, level, WeaponPhase::Raising);
    state.carriage = Carriage::Downed;
    state.mantle = {};
    state.sprinting = false;

    blow.kind = EventKind::Downed;
    events.push_back(blow);
    victim.downing = blow;
    victim.downedMs = toMs(world.match.tuning.lastStandTime);
    victim.useHeldMs = 0;
    victim.health = 1;
    return true;
}

}  // namespace

void retire(World& world, Slot slot) {
    Player& player = world.players[slot];
    PlayerState& state = player.state;
    leaveTurret(state, *world.level);
    raiseHeld(state.weapon, *world.level, WeaponPhase::Ready);
    if (state.carriage != Carriage::Downed) state.carriage = Carriage::Free;
    state.mantle = {};
    state.alive = false;
    state.sprinting = false;
    state.flashedMs = state.stunnedMs = state.lungeMs = 0;
    ++state.epoch;
    player.health = player.deadMs = player.downedMs = 0;
}

void hurt(World& world, Event blow, float damage, Events& events) {
    Player& victim = world.players[blow.target];
    const bool friendly =
        blow.actor != nobody && blow.actor != blow.target && !world.areEnemies(blow.actor, blow.target);
    if (!victim.state.alive || damage <= 0 || friendly || world.match.ended()) return;
    // The small excess keeps 40 * 1.4 from being cut down to 55.
    const float scaled = std::floor(damage + 0.001F) * perkScale(world, blow) + 0.001F;
    blow.kind = EventKind::Damage;
    blow.damage = static_cast<int>(std::clamp(scaled, 1.0F, static_cast<float>(std::max(victim.health, 1))));
    events.push_back(blow);
    victim.health -= blow.damage;
    victim.unhurtMs = 0;
    jolt(victim.state, blow, world.match.tuning);
    if (victim.health <= 0 && !takeLastStand(world, blow, events)) die(world, blow, events);
}

void slay(World& world, Slot slot, DamageCause cause, Events& events) {
    const Player& player = world.players[slot];
    if (!player.state.alive || world.match.ended()) return;
    const bool downed = player.state.carriage == Carriage::Downed;
    const Event own{.target = slot, .from = player.state.origin, .cause = cause, .damage = player.health};
    die(world, downed ? player.downing : own, events);
}

void advanceHealth(World& world, Slot slot, Events& events) {
    constexpr int givingUpMs = 700;
    Player& player = world.players[slot];
    if (player.state.carriage == Carriage::Downed) {
        player.downedMs = std::max(player.downedMs - tickMs, 0);
        if (player.downedMs == 0 || player.useHeldMs >= givingUpMs)
            slay(world, slot, DamageCause::Suicide, events);
        return;
    }
    const int delayMs = toMs(world.match.tuning.regenerationDelay);
    player.unhurtMs = std::min(player.unhurtMs + tickMs, delayMs);
    if (delayMs > 0 && player.unhurtMs == delayMs) player.health = std::min(player.health + 1, maxHealth);
}

// The history ends with the tick before this one.
Body rewoundBody(const World& world, const Player& player, int64_t viewTimeMs) {
    const int64_t newestMs = (world.tick - 1) * tickMs;
    const int64_t timeMs = std::clamp(viewTimeMs, std::max<int64_t>(newestMs - maxRewindMs, 0), newestMs);
    const auto index = static_cast<size_t>(timeMs / tickMs);
    Body body = player.history[index % historyTicks];
    const Body& next = player.history[(index + 1) % historyTicks];
    if (timeMs % tickMs != 0 && next.epoch == body.epoch)
        body = between(body, next, static_cast<float>(timeMs % tickMs) / tickMs);
    body.alive = body.alive && player.present && player.state.alive && body.epoch == player.state.epoch;
    return body;
}

Impact impactOf(const collision::Trace& trace) {
    namespace flags = assets::surface_flags;
    if (!trace.hit() || (trace.surfaceFlags & (flags::sky | flags::noImpact)) != 0) return Impact::None;
    return (trace.surfaceFlags & flags::noMarks) != 0 ? Impact::Surface : Impact::MarkedSurface;
}

}  // namespace oiw::sim
