#include <algorithm>

#include "sim/bullets.h"
#include "sim/feats.h"
#include "sim/flames.h"
#include "sim/hazards.h"
#include "sim/heartbeat.h"
#include "sim/knife.h"
#include "sim/locking.h"
#include "sim/missiles.h"
#include "sim/modes/bomb.h"
#include "sim/orders.h"
#include "sim/pickups.h"
#include "sim/riding.h"
#include "sim/rules.h"
#include "sim/scripts/scripts.h"
#include "sim/spawning.h"
#include "sim/streaks.h"
#include "sim/teams.h"

namespace oiw::sim {
namespace {

void reportFootstep(const World& world, Slot slot, Events& events) {
    const PlayerState& state = world.players[slot].state;
    if (!state.alive || state.perks.has(Perk::DeadSilence)) return;
    const auto ground = world.space().traceHull(state.origin, state.origin - Vec3{0, 0, 4},
                                                hullOf(state.stance), assets::contents::blocksPlayers);
    if ((ground.surfaceFlags & assets::surface_flags::noSteps) != 0) return;
    events.push_back({.kind = EventKind::Footstep,
                      .actor = slot,
                      .from = state.origin,
                      .surface = assets::surfaceType(ground.surfaceFlags)});
}

void carryOut(World& world, Slot slot, const CommandResult& result, int64_t viewTimeMs, Events& events) {
    if (result.shot && world.level->weapons[result.shot->weapon].flamethrower) {
        throwFlame(world, slot, *result.shot, viewTimeMs, events);
    } else if (result.shot && world.level->weapons[result.shot->weapon].type == assets::WeaponType::Bullet) {
        fireBullets(world, slot, *result.shot, viewTimeMs, events);
    } else if (result.shot) {
        launchMissile(world, slot, *result.shot, events);
    }
    if (result.stabs) stab(world, slot, viewTimeMs, events);
    if (result.detonates) detonateCharges(world, slot);
    if (result.steps) reportFootstep(world, slot, events);
    hurt(world, {.target = slot, .from = world.players[slot].state.origin, .cause = DamageCause::Fall},
         static_cast<float>(result.fallDamage * fullHealth(world.match.tuning)) / 100, events);
}

void runPlayerCommand(World& world, Slot slot, const UserCmd& command, Events& events) {
    if (slot >= maxPlayers) return;
    Player& player = world.players[slot];
    if (!player.present || command.number <= player.lastCommand || command.number > maxTick) return;
    player.lastCommand = command.number;
    useSurroundings(world, slot, command, events);
    noteButtons(world, slot, command.buttons);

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
             runCommand(player.state, command, *world.level,
                        {world.match.tuning, world.staging, {others.data(), count}, world.nearShifts}),
             command.viewTimeMs, events);
    noteMotion(world, slot, events);

    if (player.state.alive || !command.holds(button::use)) return;
    if (const auto times = respawnTimes(world, slot); times && player.deadMs >= times->earliestMs)
        spawn(world, slot);
}

void advanceLiving(World& world, Slot slot, Events& events) {
    Player& player = world.players[slot];
    player.lifeMs = std::min(player.lifeMs + tickMs, maxTimerMs);
    advanceHealth(world, slot, events);
    sufferHazards(world, slot, events);
    sufferBurn(world, slot, events);
    senseHeartbeats(world, slot, events);
    if (player.state.origin.z < world.level->voidZ) slay(world, slot, DamageCause::Fall, events);
}

void advanceDead(World& world) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        Player& player = world.players[slot];
        if (!player.present || player.state.alive) continue;
        player.deadMs = std::min(player.deadMs + tickMs, maxTimerMs);
        if (const auto times = respawnTimes(world, slot); times && player.deadMs >= times->forcedMs)
            spawn(world, slot);
    }
}

void advancePlay(World& world, Events& events) {
    world.match.elapsedMs += tickMs;
    advanceThings(world, events);
    advanceSupport(world, events);
    gatherAmmunition(world, events);
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (world.players[slot].state.alive) advanceLiving(world, slot, events);
    }
    // Where there are no respawns, sides are evened out between rounds.
    if (world.match.mode != Mode::SearchAndDestroy) balanceTeams(world, events);
    rulesOf(world.match.mode).advance(world, events);
}

// What is left of each side's UAV. In Free-for-all, nobody shares one.
std::array<int, 2> sharedUavMs(const World& world) {
    std::array<int, 2> leftMs{};
    for (const Player& player : world.players)
        leftMs[indexOf(player.team)] = std::max(leftMs[indexOf(player.team)], player.uavMs);
    return rulesOf(world.match.mode).facts().hasTeams ? leftMs : std::array<int, 2>{};
}

OwnView ownViewOf(const World& world, Slot slot) {
    const Player& player = world.players[slot];
    Usable usable = player.bot ? Usable{bombWorkFor(world, slot)} : findUsable(world, slot);
    if (usable.kind == UseKind::None && isAtTrigger(world, slot)) usable.kind = UseKind::Trigger;
    OwnView own{.slot = slot,
                .lastCommand = player.lastCommand,
                .state = player.state,
                .health = player.health,
                .deadMs = player.deadMs,
                .downedMs = player.downedMs,
                .use = usable.kind,
                .useWeapon = usable.weapon,
                .classChanges = player.classChanges,
                .streak = player.streak,
                .uavMs = player.uavMs,
                .lock = player.lock,
                .killer = player.killer};
    if (world.worker == slot) {
        const BombTimes times = bombTimesOf(world.match);
        const int wholeMs = world.match.bomb.state == BombState::Planted ? times.defuseMs : times.plantMs;
        own.workDone =
            std::min(static_cast<float>(world.workMs) / static_cast<float>(std::max(wholeMs, 1)), 1.0F);
    }
    if (player.state.alive) return own;
    const auto times = respawnTimes(world, slot);
    own.respawnInMs = times ? std::max(times->forcedMs - player.deadMs, 0) : -1;
    own.mayRespawn = times && player.deadMs >= times->earliestMs;
    return own;
}

void showPlayer(const World& world, Slot slot, PlayerView& view, OwnView& own) {
    const Player& player = world.players[slot];
    static_cast<Body&>(view) = player.history[static_cast<size_t>(world.tick) % historyTicks];
    view.slot = slot;
    view.name = player.name;
    view.bot = player.bot;
    view.team = player.team;
    view.score = player.score;
    view.spectator = player.spectator;
    view.unseen = player.state.isHeld(restraint::unseen);
    view.card = player.card;
    own = ownViewOf(world, slot);
}

void show(const World& world, Snapshot& snapshot) {
    snapshot.tick = world.tick;
    snapshot.match = world.match;
    snapshot.staging = world.staging;
    const auto present = static_cast<size_t>(std::ranges::count(world.players, true, &Player::present));
    snapshot.players.resize(present);
    snapshot.own.resize(present);
    const std::array<int, 2> uavs = sharedUavMs(world);
    size_t index = 0;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (!world.players[slot].present) continue;
        showPlayer(world, slot, snapshot.players[index], snapshot.own[index]);
        int& leftMs = snapshot.own[index++].uavMs;
        leftMs = std::max(leftMs, uavs[indexOf(world.players[slot].team)]);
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

    world.match.inPlay() ? advancePlay(world, events) : advancePause(world);
    advanceDead(world);
    advanceScripts(world, events);
    advanceLocks(world);

    for (Event& event : events) {
        event.number = ++world.lastEvent;
        event.tick = world.tick;
    }
    for (Player& player : world.players) {
        if (!player.present) continue;
        Body& body = player.history[static_cast<size_t>(world.tick) % historyTicks];
        body = bodyOf(player.state);
        // Their own commands meet a lift where it was, but others must see them where it is.
        body.origin = carriedTo(world.staging.nowMs, player.state, world.stage());
    }
    show(world, snapshot);
}

}  // namespace oiw::sim
