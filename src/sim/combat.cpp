#include "sim/combat.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/feats.h"
#include "sim/gait.h"
#include "sim/kit.h"
#include "sim/missiles.h"
#include "sim/pickups.h"
#include "sim/rules.h"
#include "sim/streaks.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

// As in CoD4, Juggernaut cancels Stopping Power and Sonic Boom exactly, and does nothing against a fall.
float perkScale(const World& world, const Event& blow) {
    if (blow.actor == nobody || blow.cause == DamageCause::Helicopter || blow.cause == DamageCause::Hazard)
        return 1;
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

void creditKill(World& world, const Event& blow, Events& events) {
    constexpr int assistPoints = 2;
    const Rules& rules = rulesOf(world.match.mode);
    Score& score = world.players[blow.actor].score;
    score.kills = std::min(score.kills + 1, maxScore);
    award(world, blow.actor, world.match.limits.killPoints, events);
    rules.scoreKill(world, blow.actor);
    countKill(world, blow.actor, events);
    for (Slot slot = 0; slot < maxPlayers && rules.facts().hasTeams; ++slot) {
        if (slot == blow.actor || (world.players[blow.target].attackers >> slot & 1) == 0) continue;
        int& assists = world.players[slot].score.assists;
        assists = std::min(assists + 1, maxScore);
        events.push_back(notice(Notice::Assist, slot));
        award(world, slot, assistPoints, events);
    }
}

void die(World& world, Event blow, Events& events) {
    Player& victim = world.players[blow.target];
    const Level& level = *world.level;
    noteDeath(world, blow, events);
    dropLiveGrenade(world, blow.target);
    if (victim.state.perks.has(Perk::Martyrdom) && level.arsenal.martyrdom != noWeapon)
        dropMissile(world, blow.target, level.arsenal.martyrdom, 0);
    dropGun(world, blow.target);
    retire(world, blow.target);
    victim.score.deaths = std::min(victim.score.deaths + 1, maxScore);
    const bool byAnother = blow.actor != nobody && blow.actor != blow.target;
    if (byAnother && allowsKillcam(world.match.tuning)) victim.killer = blow.actor;
    blow.kind = EventKind::Kill;
    events.push_back(blow);
    if (world.areEnemies(blow.actor, blow.target)) {
        creditKill(world, blow, events);
    } else if (byAnother && world.match.tuning.punishesTeamKills != 0) {
        int& points = world.players[blow.actor].score.points;
        points = std::max(points - world.match.limits.killPoints, 0);
    }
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
    if (gun[gun.lastGun].weapon != pistol) dropGun(world, blow.target);
    leaveTurret(state, level);
    for (const Holster holster : {Holster::Secondary, Holster::Equipment, Holster::Frag, Holster::Special})
        stow(gun, holster, {}, level);
    stow(gun, Holster::Primary, freshWeapon(pistol, level, true), level);
    gun.holster = Holster::Primary;
    raiseHeld(gun, level, WeaponPhase::Raising);
    state.carriage = Carriage::Downed;
    state.working = false;
    state.mantle = {};
    state.sprinting = false;

    blow.kind = EventKind::Downed;
    events.push_back(blow);
    victim.downing = blow;
    victim.feats.tookGunFrom.fill(nobody);
    victim.downedMs = toMs(world.match.tuning.lastStandTime);
    victim.useHeldMs = 0;
    victim.health = 1;
    return true;
}

void wound(World& world, Event blow, float damage, Events& events) {
    Player& victim = world.players[blow.target];
    if (!victim.state.alive || damage <= 0) return;
    // The small excess keeps 40 * 1.4 from being cut down to 55.
    float scaled = std::floor(damage + 0.001F) * perkScale(world, blow) + 0.001F;
    if (victim.spareHealth > 0) {
        const auto spent = static_cast<int>(std::min<double>(scaled, victim.spareHealth));
        victim.spareHealth -= spent;
        scaled -= static_cast<float>(spent);
        if (scaled < 1) return;
    }
    blow.kind = EventKind::Damage;
    blow.damage = static_cast<int>(std::clamp(scaled, 1.0F, static_cast<float>(std::max(victim.health, 1))));
    const uint32_t missilesFacts = std::exchange(blow.facts, 0);
    events.push_back(blow);
    if (blow.damage >= victim.health) blow.facts = missilesFacts | factsOf(world, blow);
    victim.health -= blow.damage;
    victim.unhurtMs = 0;
    if (world.areEnemies(blow.actor, blow.target)) victim.attackers |= uint64_t{1} << blow.actor;
    jolt(victim.state, blow, world.match.tuning);
    if (victim.health <= 0 && !takeLastStand(world, blow, events)) die(world, blow, events);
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
    state.working = false;
    state.sprinting = state.burning = false;
    player.burn = {};
    state.flashedMs = state.stunnedMs = state.lungeMs = 0;
    ++state.epoch;
    player.health = player.spareHealth = player.deadMs = player.downedMs = 0;
}

bool canHurt(const World& world, Slot attacker, Slot victim) {
    return attacker == nobody || attacker == victim || world.areEnemies(attacker, victim) ||
           friendlyFire(world.match.tuning) != FriendlyFire::Nothing;
}

void hurt(World& world, Event blow, float damage, Events& events) {
    if (!world.match.inPlay() || !world.players[blow.target].state.alive) return;
    const bool friendly =
        blow.actor != nobody && blow.actor != blow.target && !world.areEnemies(blow.actor, blow.target);
    const FriendlyFire rule = friendly ? friendlyFire(world.match.tuning) : FriendlyFire::Hurts;
    if (rule == FriendlyFire::HurtsBothByHalf) damage /= 2;
    if (rule == FriendlyFire::Hurts || rule == FriendlyFire::HurtsBothByHalf)
        wound(world, blow, damage, events);
    blow.target = blow.actor;
    if (rule >= FriendlyFire::HurtsAttacker) wound(world, blow, damage, events);
}

void slay(World& world, Slot slot, DamageCause cause, Events& events) {
    const Player& player = world.players[slot];
    if (!player.state.alive || !world.match.inPlay()) return;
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
    const int delayMs = regenerationDelayMs(world.match.tuning);
    const int full = player.maxHealth > 0 ? player.maxHealth : fullHealth(world.match.tuning);
    player.unhurtMs = std::min(player.unhurtMs + tickMs, delayMs);
    if (delayMs > 0 && player.unhurtMs == delayMs) player.health = player.health + 1;
    player.health = std::min(player.health, full);
    if (full < maxHealth) player.spareHealth = 0;
    if (player.health == full && std::exchange(player.attackers, 0) != 0)
        events.push_back(notice(Notice::Recovered, slot));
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
    // A mark would stay behind when an entity moves or breaks.
    const bool takesMarks = (trace.surfaceFlags & flags::noMarks) == 0 && trace.owner == noEntity;
    return takesMarks ? Impact::MarkedSurface : Impact::Surface;
}

}  // namespace oiw::sim
