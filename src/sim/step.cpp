#include <algorithm>

#include "sim/bullets.h"
#include "sim/missiles.h"
#include "sim/orders.h"
#include "sim/pickups.h"
#include "sim/rules.h"
#include "sim/spawning.h"
#include "sim/world.h"

namespace oiw::sim {
namespace {

void reportFootstep(const World& world, Slot slot, Events& events) {
    const PlayerState& state = world.players[slot].state;
    if (!state.alive || state.perks.has(Perk::DeadSilence)) return;
    const auto ground = world.level->collision.traceHull(
        state.origin, state.origin - Vec3{0, 0, 4}, hullOf(state.stance), assets::contents::blocksPlayers);
    if ((ground.surfaceFlags & assets::surface_flags::noSteps) != 0) return;
    events.push_back({.kind = EventKind::Footstep,
                      .actor = slot,
                      .from = state.origin,
                      .surface = assets::surfaceType(ground.surfaceFlags)});
}

void carryOut(World& world, Slot slot, const CommandResult& result, int64_t viewTimeMs, Events& events) {
    if (result.shot && world.level->weapons[result.shot->weapon].type == assets::WeaponType::Bullet) {
        fireBullets(world, slot, *result.shot, viewTimeMs, events);
    } else if (result.shot) {
        launchMissile(world, slot, *result.shot, events);
    }
    if (result.stabs) stab(world, slot, viewTimeMs, events);
    if (result.detonates) detonateCharges(world, slot);
    if (result.steps) reportFootstep(world, slot, events);
    hurt(world, {.target = slot, .from = world.players[slot].state.origin, .cause = DamageCause::Fall},
         static_cast<float>(result.fallDamage), events);
}

void runPlayerCommand(World& world, Slot slot, const UserCmd& command, Events& events) {
    if (slot >= maxPlayers) return;
    Player& player = world.players[slot];
    if (!player.present || command.number <= player.lastCommand || command.number > maxTick) return;
    player.lastCommand = command.number;
    useSurroundings(world, slot, command, events);

    // Farther ones can be neither bumped into nor lunged at.
    constexpr float nearby = 400;
    std::array<Obstacle, maxPlayers> others;
    size_t count = 0;
    for (Slot other = 0; other < maxPlayers && player.state.alive; ++other) {
        const PlayerState& state = world.players[other].state;
        if (!state.alive || other == slot || glm::length(Vec2{state.origin - player.state.origin}) > nearby)
            continue;
        others[count++] = {state.origin, state.stance, world.areEnemies(slot, other)};
    }
    carryOut(world, slot,
             runCommand(player.state, command, *world.level, world.match.tuning, {others.data(), count}),
             command.viewTimeMs, events);

    const bool waitedEnough = !player.state.alive && player.deadMs >= earliestRespawnMs;
    if (waitedEnough && command.holds(button::use) && !world.match.ended()) spawn(world, slot);
}

void advanceLives(World& world, Events& events) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        Player& player = world.players[slot];
        if (!player.present) continue;
        if (player.state.alive) {
            advanceHealth(world, slot, events);
            if (player.state.origin.z < world.level->voidZ) slay(world, slot, DamageCause::Fall, events);
        } else {
            player.deadMs = std::min(player.deadMs + tickMs, forcedRespawnMs);
            if (player.deadMs == forcedRespawnMs) spawn(world, slot);
        }
    }
}

void advanceMatch(World& world) {
    MatchState& match = world.match;
    match.elapsedMs += tickMs;
    match.end = rulesOf(world.level->mode).checkEnd(match);
    if (!match.ended()) return;
    match.restartInMs = intermissionMs;
    world.things = {};
    for (Player& player : world.players) {
        if (!player.present) continue;
        leaveTurret(player.state, *world.level);
        player.state.flashedMs = player.state.stunnedMs = 0;
        player.state.frozen = true;
        player.state.sprinting = false;
        player.state.velocity = Vec3{0};
        ++player.state.epoch;
    }
}

void advanceIntermission(World& world) {
    world.match.restartInMs = std::max(world.match.restartInMs - tickMs, 0);
    if (world.match.restartInMs > 0) return;
    world.match = {.limits = world.match.limits, .tuning = world.match.tuning};
    // All leave the field first, so that nobody's new place is judged by another's old one.
    for (Player& player : world.players) {
        player.score = {};
        player.state.alive = false;
        player.state.frozen = false;
    }
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (world.players[slot].present) spawn(world, slot);
    }
}

void showPlayer(const World& world, Slot slot, PlayerView& view, OwnView& own) {
    const Player& player = world.players[slot];
    static_cast<Body&>(view) = player.history[static_cast<size_t>(world.tick) % historyTicks];
    view.slot = slot;
    view.name = player.name;
    view.bot = player.bot;
    view.team = player.team;
    view.score = player.score;
    view.jammed = player.state.perks.has(Perk::UavJammer);

    const Usable usable = player.bot ? Usable{} : findUsable(world, slot);
    own = {slot,        player.lastCommand, player.state,       player.health, player.deadMs, player.downedMs,
           usable.kind, usable.weapon,      player.classChanges};
}

void show(const World& world, Snapshot& snapshot) {
    snapshot.tick = world.tick;
    snapshot.match = world.match;
    const auto present = static_cast<size_t>(std::ranges::count(world.players, true, &Player::present));
    snapshot.players.resize(present);
    snapshot.own.resize(present);
    size_t index = 0;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (!world.players[slot].present) continue;
        showPlayer(world, slot, snapshot.players[index], snapshot.own[index]);
        ++index;
    }
    snapshot.things.clear();
    for (const LiveThing& thing : world.things) {
        if (thing.present) snapshot.things.push_back(thing);
    }
}

}  // namespace

Snapshot step(World& world, const TickInput& input) {
    Snapshot snapshot;
    step(world, input, snapshot);
    return snapshot;
}

void step(World& world, const TickInput& input, Snapshot& snapshot) {
    Events& events = snapshot.events;
    events.clear();
    ++world.tick;
    applyOrders(world, input, events);
    for (const auto& [slot, command] : input.commands) runPlayerCommand(world, slot, command, events);

    if (world.match.ended()) {
        advanceIntermission(world);
    } else {
        advanceThings(world, events);
        gatherAmmunition(world, events);
        advanceLives(world, events);
        advanceMatch(world);
    }

    for (Event& event : events) {
        event.number = ++world.lastEvent;
        event.tick = world.tick;
    }
    for (Player& player : world.players) {
        if (player.present)
            player.history[static_cast<size_t>(world.tick) % historyTicks] = bodyOf(player.state);
    }
    show(world, snapshot);
}

}  // namespace oiw::sim
