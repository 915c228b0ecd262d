#include "sim/modes/bomb.h"

#include <algorithm>

#include "sim/blasts.h"
#include "sim/hazards.h"
#include "sim/weapon_handling.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

constexpr int bombPoints = 10;

bool isUpright(const PlayerState& state) {
    return state.alive && state.carriage != Carriage::Downed;
}

bool reachesBomb(const Bomb& bomb, const PlayerState& state, float reach) {
    const Vec3 offset = bomb.origin - state.origin;
    return glm::length(Vec2{offset}) <= reach && offset.z > -40 && offset.z < 72;
}

std::optional<size_t> targetAround(const World& world, const Player& player) {
    for (size_t index = 0; index < world.match.siteCount; ++index) {
        const Objective& site = world.match.sites[index];
        if (site.owner != player.team &&
            isInside(site, player.state.origin, hullOf(player.state.stance), *world.level))
            return index;
    }
    return std::nullopt;
}

void offerBomb(World& world, Events& events) {
    constexpr float reach = 40;
    MatchState& match = world.match;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        const Player& player = world.players[slot];
        const bool entitled = match.mode == Mode::Sabotage || player.team == match.attackers;
        if (!entitled || !isUpright(player.state) || !reachesBomb(match.bomb, player.state, reach)) continue;
        match.bomb.state = BombState::Carried;
        match.bomb.carrier = slot;
        events.push_back(notice(Notice::BombTaken, slot));
        return;
    }
}

bool wantsToWork(const World& world, Slot slot) {
    return (world.players[slot].state.heldButtons & button::use) != 0 &&
           bombWorkFor(world, slot) != UseKind::None;
}

void startWork(World& world, Slot slot) {
    PlayerState& state = world.players[slot].state;
    const Level& level = *world.level;
    world.worker = slot;
    world.workMs = 0;
    state.working = true;
    state.sprinting = false;
    state.weapon.wanted = state.weapon.holster;
    if (level.arsenal.briefcase != noWeapon) state.weapon.weapon = level.arsenal.briefcase;
    beginPhase(state.weapon, WeaponPhase::Raising, level.weapons[state.weapon.weapon].raiseTime);
    ++state.nudges;
}

void advanceWork(World& world, Events& events) {
    if (world.worker != nobody && !wantsToWork(world, world.worker)) stopWork(world);
    for (Slot slot = 0; slot < maxPlayers && world.worker == nobody; ++slot) {
        if (wantsToWork(world, slot)) startWork(world, slot);
    }
    if (world.worker == nobody) return;

    Bomb& bomb = world.match.bomb;
    const BombTimes times = bombTimesOf(world.match);
    const bool plants = bomb.state == BombState::Carried;
    world.workMs += tickMs;
    if (world.workMs < (plants ? times.plantMs : times.defuseMs)) return;
    const Slot slot = world.worker;
    stopWork(world);
    if (plants) {
        bomb.site = static_cast<uint8_t>(targetAround(world, world.players[slot]).value_or(0));
        bomb.fuseMs = times.fuseMs;
    }
    bomb.state = plants ? BombState::Planted : BombState::Defused;
    events.push_back(notice(plants ? Notice::Planted : Notice::Defused, slot, bomb.site));
    events.push_back(notice(Notice::Secured, slot, bomb.site));
    award(world, slot, bombPoints, events);
}

}  // namespace

BombTimes bombTimesOf(const MatchState& match) {
    const Tuning& tuning = match.tuning;
    if (match.mode == Mode::Sabotage)
        return {toMs(tuning.sabotagePlantTime), toMs(tuning.sabotageDefuseTime),
                toMs(tuning.sabotageFuseTime)};
    return {toMs(tuning.searchPlantTime), toMs(tuning.searchDefuseTime), toMs(tuning.searchFuseTime)};
}

void resetBomb(World& world) {
    world.match.bomb = world.layout.bomb ? Bomb{BombState::Lying, *world.layout.bomb} : Bomb{};
}

void dropBomb(World& world) {
    constexpr float longestFall = 400;
    Bomb& bomb = world.match.bomb;
    const Vec3 start = world.players[bomb.carrier].state.origin;
    const auto down = world.space().traceHull(start, start - Vec3{0, 0, longestFall}, hullOf(Stance::Prone),
                                              assets::contents::blocksPlayers);
    bomb = {BombState::Lying, down.end};
    if (!down.hit() || isInHazard(*world.level, down.end)) resetBomb(world);
}

UseKind bombWorkFor(const World& world, Slot slot) {
    constexpr float defusingReach = 64;
    const Bomb& bomb = world.match.bomb;
    const Player& player = world.players[slot];
    const PlayerState& state = player.state;
    if (bomb.state != BombState::Carried && bomb.state != BombState::Planted) return UseKind::None;
    const bool free = state.working || (handsAreFree(state) && world.worker == nobody);
    if (!state.alive || state.carriage != Carriage::Free || !state.onGround || !free) return UseKind::None;
    if (bomb.state == BombState::Carried)
        return bomb.carrier == slot && targetAround(world, player) ? UseKind::Plant : UseKind::None;
    const bool defuses =
        world.match.sites[bomb.site].owner == player.team && reachesBomb(bomb, state, defusingReach) &&
        !world.space().blocks(state.eye(), bomb.origin + Vec3{0, 0, 8}, assets::contents::solid);
    return defuses ? UseKind::Defuse : UseKind::None;
}

void stopWork(World& world) {
    if (world.worker == nobody) return;
    PlayerState& state = world.players[world.worker].state;
    world.worker = nobody;
    world.workMs = 0;
    if (!state.working) return;
    state.working = false;
    raiseHeld(state.weapon, *world.level, WeaponPhase::RaisingQuick);
    ++state.nudges;
}

void advanceBomb(World& world, Events& events) {
    Bomb& bomb = world.match.bomb;
    if (bomb.state == BombState::Carried) {
        const Slot carrier = bomb.carrier;
        bomb.origin = world.players[carrier].state.origin;
        if (!isUpright(world.players[carrier].state)) {
            dropBomb(world);
            events.push_back(notice(Notice::BombDropped, carrier));
        }
    }
    if (bomb.state == BombState::Lying) offerBomb(world, events);
    const bool burns = bomb.state == BombState::Planted;
    advanceWork(world, events);
    if (!burns || bomb.state != BombState::Planted) return;

    bomb.fuseMs = std::max(bomb.fuseMs - tickMs, 0);
    if (bomb.fuseMs > 0) return;
    stopWork(world);
    bomb.state = BombState::Exploded;
    world.match.sites[bomb.site].destroyed = true;
    events.push_back(notice(Notice::Exploded, bomb.carrier, bomb.site));
    blastEveryone(world, bomb.origin, {.radius = 512, .innerDamage = 200, .outerDamage = 20}, events);
}

}  // namespace oiw::sim
