#include "sim/streaks.h"

#include <algorithm>

#include "sim/helicopter.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

// A jet crosses the mark halfway through its flight, and its bomb bursts short of the mark, below it.
constexpr float jetSpeed = 7000;
constexpr int jetFlightMs = 6000;
constexpr float jetHeight = 850;
constexpr int releaseMs = 2200;
constexpr int casingMs = 1100;
constexpr float burstHeight = 520;
constexpr float burstLead = 750;
constexpr int bomblets = 12;

bool isAllowed(const World& world, Streak streak) {
    const Tuning& tuning = world.match.tuning;
    const Level& level = *world.level;
    if (tuning.allowsStreaks == 0) return false;
    if (streak == Streak::Uav) return tuning.allowsUav != 0;
    if (streak == Streak::Airstrike) return tuning.allowsAirstrike != 0 && level.arsenal.bomblet != noWeapon;
    return tuning.allowsHelicopter != 0 && level.flightPaths.exist() && level.arsenal.cannon != noWeapon;
}

Event streakNotice(Notice what, Slot slot, Streak streak) {
    Event event = notice(what, slot);
    event.streak = streak;
    return event;
}

// The highest thing there that is not the sky, or failing that the caller's own height.
Vec3 groundAt(const World& world, Vec2 mark, float callersZ) {
    constexpr float reach = 4096;
    constexpr uint32_t mask = assets::contents::solid;
    auto down = world.space().traceRay({mark, callersZ + reach}, {mark, callersZ - reach}, mask);
    if (down.hit() && (down.surfaceFlags & assets::surface_flags::sky) != 0)
        down = world.space().traceRay(down.end - Vec3{0, 0, 1}, {mark, callersZ - reach}, mask);
    return down.hit() ? down.end : Vec3{mark, callersZ};
}

void sweep(World& world, Slot caller, Events& events) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        const PlayerState& state = world.players[slot].state;
        if (state.alive && world.areEnemies(caller, slot) && !state.perks.has(Perk::UavJammer))
            events.push_back(
                {.kind = EventKind::Sweep, .actor = caller, .target = slot, .from = state.origin});
    }
}

void sendJet(World& world) {
    constexpr float scatter = 130;
    Support& support = world.support;
    const Vec3 forward = flatForward(support.strikeYaw);
    const Vec3 aside = flatForward(support.strikeYaw + 90) * world.random.between(-scatter, scatter);
    world.add(
        {.kind = ThingKind::Jet,
         .weapon = world.level->arsenal.bomblet,
         .owner = support.striker,
         .origin = support.mark + aside + Vec3{0, 0, jetHeight} - forward * (jetSpeed * jetFlightMs / 2000),
         .velocity = forward * jetSpeed,
         .angles = {.yaw = support.strikeYaw}});
    --support.jetsLeft;
    support.nextJetMs =
        support.jetsLeft > 0 ? static_cast<int>(world.random.between(1500, 2500)) : jetFlightMs;
}

void releaseBomb(World& world, const Thing& jet) {
    const Vec3 forward = flatForward(jet.angles.yaw);
    const float toMark = jetSpeed * (jetFlightMs / 2.0F - releaseMs) / 1000;
    const Vec3 way = forward * (toMark - burstLead) - Vec3{0, 0, jetHeight - burstHeight};
    Thing casing = jet;
    casing.kind = ThingKind::ClusterBomb;
    casing.velocity = way * (1000.0F / casingMs);
    casing.ageMs = 0;
    world.add(casing);
}

// They fall in a line, about as far beyond the mark as before it.
void scatterBomblets(World& world, const Thing& casing) {
    constexpr float fallSeconds = 0.5F;
    constexpr float halfLength = 600;
    const Axes axes = toAxes({.yaw = casing.angles.yaw});
    const float sink = burstHeight / fallSeconds - world.match.tuning.gravity * fallSeconds / 2;
    for (int index = 0; index < bomblets; ++index) {
        const float along = burstLead + halfLength * (2 * static_cast<float>(index) / (bomblets - 1) - 1);
        const float hurry = 1.3F - 0.05F * static_cast<float>(index);
        const Vec3 velocity = Vec3{along / fallSeconds, world.random.between(-260, 260), -sink} * hurry;
        LiveThing& bomblet = world.add({.weapon = casing.weapon,
                                        .owner = casing.owner,
                                        .origin = casing.origin,
                                        .velocity = axes.toWorld(velocity),
                                        .angles = casing.angles});
        bomblet.fuseMs = 3000;
    }
}

}  // namespace

void countKill(World& world, Slot killer, Events& events) {
    Player& player = world.players[killer];
    if (!player.state.alive) return;
    player.killsInLife = std::min(player.killsInLife + 1, maxRounds);
    const int kills = player.killsInLife;
    const Streak earned = kills == 3   ? Streak::Uav
                          : kills == 5 ? Streak::Airstrike
                          : kills == 7 ? Streak::Helicopter
                                       : Streak::None;
    if (earned == Streak::None || earned < player.streak || !isAllowed(world, earned)) return;
    player.streak = earned;
    events.push_back(streakNotice(Notice::StreakEarned, killer, earned));
}

void callStreak(World& world, Slot slot, Vec2 mark, Events& events) {
    constexpr int callingPoints = 10;
    constexpr int warningMs = 1000;
    Player& player = world.players[slot];
    const Streak streak = player.streak;
    if (streak == Streak::None) return;
    const bool busy = streak == Streak::Airstrike ? world.support.nextJetMs > 0
                                                  : streak == Streak::Helicopter && world.match.helicopter;
    if (busy || !isAllowed(world, streak)) {
        events.push_back(streakNotice(Notice::StreakUnavailable, slot, streak));
        return;
    }
    player.streak = Streak::None;
    Event called = streakNotice(Notice::StreakCalled, slot, streak);
    if (streak == Streak::Uav) {
        // A side has one, so a second takes over from the first.
        for (Slot other = 0; other < maxPlayers; ++other) {
            if (!world.areEnemies(slot, other)) world.players[other].uavMs = other == slot ? uavMs : 0;
        }
    } else if (streak == Streak::Airstrike) {
        Support& support = world.support;
        support.striker = slot;
        support.mark = called.from =
            glm::clamp(groundAt(world, mark, player.state.origin.z), -maxCoordinate, maxCoordinate);
        support.strikeYaw = world.random.between(-180, 180);
        support.jetsLeft = 3;
        support.nextJetMs = warningMs;
    } else {
        callHelicopter(world, slot);
    }
    events.push_back(called);
    award(world, slot, callingPoints, events);
}

void advanceSupport(World& world, Events& events) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        int& leftMs = world.players[slot].uavMs;
        if (leftMs > 0 && (uavMs - leftMs) % sweepMs == 0) sweep(world, slot, events);
        countDown(leftMs);
    }
    Support& support = world.support;
    countDown(support.nextJetMs);
    if (support.striker == nobody) support.jetsLeft = 0;
    if (support.jetsLeft > 0 && support.nextJetMs == 0) sendJet(world);
    advanceHelicopter(world, events);
}

void advanceStrikeThing(World& world, LiveThing& thing, Events& events) {
    thing.origin = glm::clamp(thing.origin + thing.velocity * tickSeconds, -maxCoordinate, maxCoordinate);
    const Thing now = thing;
    if (now.kind == ThingKind::Jet) {
        thing.present = now.ageMs < jetFlightMs;
        if (now.ageMs == releaseMs) releaseBomb(world, now);
    } else if (now.ageMs >= casingMs) {
        thing.present = false;
        events.push_back(notice(Notice::ClusterBurst, now.owner));
        events.back().from = now.origin;
        scatterBomblets(world, now);
    }
}

}  // namespace oiw::sim
