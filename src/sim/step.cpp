#include <algorithm>

#include "base/text.h"
#include "sim/combat.h"
#include "sim/rules.h"
#include "sim/spawning.h"
#include "sim/weapon_handling.h"
#include "sim/world.h"

namespace oiw::sim {
namespace {

Player* findPlayer(World& world, Slot slot) {
    return slot < maxPlayers && world.players[slot].present ? &world.players[slot] : nullptr;
}

bool isInWorld(Vec3 point) {
    return isFinite(point) && point == glm::clamp(point, -maxCoordinate, maxCoordinate);
}

Angles legalView(Angles view) {
    if (!isFinite({view.pitch, view.yaw, 0})) return {};
    return {glm::clamp(view.pitch, -maxPitch, maxPitch), glm::clamp(wrapDegrees(view.yaw), -180.0F, 180.0F)};
}

Team smallerTeam(const World& world) {
    std::array<int, 2> sizes{};
    for (const Player& player : world.players) sizes[indexOf(player.team)] += player.present ? 1 : 0;
    return sizes[indexOf(Team::Axis)] < sizes[indexOf(Team::Allies)] ? Team::Axis : Team::Allies;
}

void admit(World& world, const Join& join) {
    if (join.slot >= maxPlayers || world.players[join.slot].present) return;
    world.players[join.slot] = {.present = true,
                                .name = cleanName(join.name),
                                .bot = join.bot,
                                .team = join.team.value_or(smallerTeam(world)),
                                .state = {.frozen = world.match.ended()},
                                .deadMs = forcedRespawnMs};
    if (!world.match.ended()) spawn(world, join.slot);
}

void teleport(World& world, const Teleport& order) {
    Player* player = findPlayer(world, order.slot);
    if (player == nullptr) return;
    PlayerState& state = player->state;
    const Vec3 origin = order.eye - Vec3{0, 0, state.eyeHeight};
    if (!isInWorld(origin)) return;
    state.origin = origin;
    state.velocity = Vec3{0};
    state.view = legalView(order.view);
    state.onGround = false;
    state.jumping = false;
    ++state.epoch;
}

void give(World& world, const Give& order) {
    Player* player = findPlayer(world, order.slot);
    if (player == nullptr || order.weapon >= world.level->weapons.size()) return;
    player->state.weapon = freshWeapon(order.weapon, world.level->weapons[order.weapon]);
    ++player->state.epoch;
}

void applyOrders(World& world, const TickInput& input, std::vector<Event>& events) {
    if (input.limits) {
        world.match.limits = {std::clamp(input.limits->score, 0, maxScore),
                              std::clamp(input.limits->timeMs, 0, maxTimeLimitMs)};
    }
    for (const SpawnPoint& point : input.addedSpawns) {
        if (world.addedSpawns.size() == maxAddedSpawns || !isInWorld(point.origin)) continue;
        world.addedSpawns.push_back({point.origin, legalView({.yaw = point.yaw}).yaw});
    }
    for (const Slot slot : input.leaves) {
        if (Player* player = findPlayer(world, slot)) *player = {};
    }
    for (const Join& join : input.joins) admit(world, join);
    for (const Teleport& order : input.teleports) teleport(world, order);
    for (const Give& order : input.gives) give(world, order);
    for (const Slot slot : input.suicides) {
        if (findPlayer(world, slot) != nullptr)
            hurtSelf(world, slot, maxHealth, DamageCause::Suicide, events);
    }
}

void runPlayerCommand(World& world, Slot slot, const UserCmd& command, std::vector<Obstacle>& others,
                      std::vector<Event>& events) {
    Player* player = findPlayer(world, slot);
    if (player == nullptr || command.number <= player->lastCommand || command.number > maxTick) return;
    player->lastCommand = command.number;

    others.clear();
    for (const Player& other : world.players) {
        const bool blocks = other.present && other.state.alive && player->state.alive && &other != player;
        if (blocks) others.push_back({other.state.origin, other.state.stance});
    }
    const CommandResult result = runCommand(player->state, command, *world.level, others);
    if (result.shot) fireBullet(world, slot, *result.shot, command.viewTimeMs, events);
    hurtSelf(world, slot, result.fallDamage, DamageCause::Fall, events);

    const bool waitedEnough = !player->state.alive && player->deadMs >= earliestRespawnMs;
    if (waitedEnough && command.holds(button::use) && !world.match.ended()) spawn(world, slot);
}

void advanceLives(World& world, std::vector<Event>& events) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        Player& player = world.players[slot];
        if (!player.present) continue;
        if (player.state.alive) {
            regenerate(player);
            if (player.state.origin.z < world.level->voidZ)
                hurtSelf(world, slot, maxHealth, DamageCause::Fall, events);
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
    for (Player& player : world.players) {
        if (!player.present) continue;
        player.state.frozen = true;
        player.state.sprinting = false;
        player.state.velocity = Vec3{0};
        ++player.state.epoch;
    }
}

void advanceIntermission(World& world) {
    world.match.restartInMs = std::max(world.match.restartInMs - tickMs, 0);
    if (world.match.restartInMs > 0) return;
    world.match = {.limits = world.match.limits};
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

PlayerView publicViewOf(Slot slot, const Player& player) {
    PlayerView view{
        .slot = slot, .name = player.name, .bot = player.bot, .team = player.team, .score = player.score};
    showState(player.state, view);
    return view;
}

}  // namespace

std::string cleanName(std::string_view wanted) {
    std::string name = base::printable(base::trim(wanted));
    if (name.size() > maxNameBytes) {
        size_t end = maxNameBytes;
        while (end > 0 && (name[end] & 0xC0) == 0x80) --end;  // not in the middle of a UTF-8 character
        name = std::string{base::trim(std::string_view{name}.substr(0, end))};
    }
    return name.empty() ? "Player" : name;
}

Snapshot step(World& world, const TickInput& input) {
    Snapshot snapshot{.tick = ++world.tick};
    applyOrders(world, input, snapshot.events);

    std::vector<Obstacle> others;
    others.reserve(maxPlayers);
    for (const auto& [slot, command] : input.commands)
        runPlayerCommand(world, slot, command, others, snapshot.events);

    if (world.match.ended()) {
        advanceIntermission(world);
    } else {
        advanceLives(world, snapshot.events);
        advanceMatch(world);
    }

    for (Event& event : snapshot.events) {
        event.number = ++world.lastEvent;
        event.tick = world.tick;
    }
    snapshot.match = world.match;
    const auto present = static_cast<size_t>(std::count_if(
        world.players.begin(), world.players.end(), [](const Player& player) { return player.present; }));
    snapshot.players.reserve(present);
    snapshot.own.reserve(present);
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        Player& player = world.players[slot];
        if (!player.present) continue;
        player.history[static_cast<size_t>(world.tick) % historyTicks] = poseOf(player.state);
        snapshot.players.push_back(publicViewOf(slot, player));
        snapshot.own.push_back({slot, player.lastCommand, player.state, player.health, player.deadMs});
    }
    return snapshot;
}

}  // namespace oiw::sim
