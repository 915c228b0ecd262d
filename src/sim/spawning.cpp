#include "sim/spawning.h"

#include <algorithm>

#include "sim/flow.h"
#include "sim/kit.h"
#include "sim/missiles.h"
#include "sim/rules.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

// A point's worth is in inches. Each of these outweighs all that follow it.
constexpr float takenPenalty = 6400000;
constexpr float seenPenalty = 3200000;
constexpr float dangerPenalty = 1600000;
constexpr float startBonus = 800000;
constexpr float reusePenalty = 400000;
constexpr float homeBonus = 200000;
constexpr float mostWorth = 50000;
constexpr float variety = 200;

// As in CoD4: near friends and far from enemies, or in Free-for-all about 1600 from everyone.
float companyWorth(const World& world, Slot slot, Vec3 place) {
    constexpr float idealDistance = 1600;
    constexpr float tooNear = 1000;
    const bool hasTeams = rulesOf(world.match.mode).facts().hasTeams;
    float sum = 0;
    float count = 0;
    float nearestEnemy = tooNear;
    for (Slot other = 0; other < maxPlayers; ++other) {
        if (!world.players[other].state.alive || other == slot) continue;
        const float distance = glm::distance(world.players[other].state.origin, place);
        const bool enemy = world.areEnemies(slot, other);
        sum += !hasTeams ? -glm::abs(distance - idealDistance) : enemy ? distance : -2 * distance;
        ++count;
        if (enemy) nearestEnemy = std::min(nearestEnemy, distance);
    }
    return (count > 0 ? sum / count : 0) - 8 * (tooNear - nearestEnemy);
}

bool isDangerous(const World& world, Vec3 place) {
    return std::ranges::any_of(world.things, [&](const LiveThing& thing) {
        if (!thing.present || thing.kind != ThingKind::Missile || thing.dud) return false;
        const assets::Explosion& blast = world.level->weapons[thing.weapon].projectile.explosion;
        return blast.innerDamage > 1 && glm::distance(thing.origin, place) < static_cast<float>(blast.radius);
    });
}

float penaltyOf(const World& world, Slot slot, Vec3 place) {
    constexpr int freshMs = 10000;
    constexpr collision::Hull hull = hullOf(Stance::Stand);
    bool taken = false;
    bool reused = false;
    for (Slot other = 0; other < maxPlayers; ++other) {
        const Player& player = world.players[other];
        const Vec3 offset = player.state.origin - place;
        taken = taken || (player.state.alive && glm::length(Vec2{offset}) < 2 * hull.radius + 2 &&
                          glm::abs(offset.z) < hull.height);
        const bool justUsed = player.state.alive && player.lifeMs < freshMs && world.areEnemies(slot, other);
        reused = reused || (player.hasSpawned && player.spawnedAt == place && (other == slot || justUsed));
    }
    return (taken ? takenPenalty : 0) + (reused ? reusePenalty : 0) +
           (isDangerous(world, place) ? dangerPenalty : 0);
}

bool isSeen(const World& world, Slot slot, Vec3 place) {
    for (Slot other = 0; other < maxPlayers; ++other) {
        const PlayerState& state = world.players[other].state;
        if (!state.alive || !world.areEnemies(slot, other)) continue;
        for (const float height : {eyeHeightOf(Stance::Stand), 30.0F}) {
            if (!world.space().blocks(state.eye(), place + Vec3{0, 0, height}, assets::contents::blocksSight))
                return true;
        }
    }
    return false;
}

// One pass over the points, so even a crowd on a single point is placed in bounded time.
std::optional<SpawnPoint> chooseSpawn(World& world, Slot slot) {
    const MatchState& match = world.match;
    const Rules& rules = rulesOf(match.mode);
    const Team team = world.players[slot].team;
    std::optional<SpawnPoint> best;
    float bestWorth = 0;
    const auto consider = [&](const std::vector<SpawnPoint>& points, float bonus) {
        for (const SpawnPoint& point : points) {
            const float liking =
                companyWorth(world, slot, point.origin) + rules.favour(world, team, point.origin);
            float worth =
                std::clamp(liking, -mostWorth, mostWorth) + bonus + world.random.between(0, variety);
            // Each step costs more than the last, and can only lower the worth.
            if (!best || worth > bestWorth) worth -= penaltyOf(world, slot, point.origin);
            if ((!best || worth > bestWorth) && isSeen(world, slot, point.origin)) worth -= seenPenalty;
            if (best && worth <= bestWorth) continue;
            best = point;
            bestWorth = worth;
        }
    };
    if (rules.facts().hasTeams) {
        const size_t side = team == match.attackers ? 0 : 1;
        consider(world.layout.starts[side], match.elapsedMs < openingMs ? startBonus : 0);
        // With one life, nobody may begin behind the other side.
        if (best && match.mode == Mode::SearchAndDestroy) return best;
        consider(world.level->homeSpawns[side], homeBonus);
    }
    consider(world.level->spawns, 0);
    consider(world.addedSpawns, 0);
    for (const std::vector<SpawnPoint>& points : world.layout.starts) {
        if (!best) consider(points, 0);
    }
    return best;
}

}  // namespace

std::optional<RespawnTimes> respawnTimes(const World& world, Slot slot) {
    constexpr int hardcoreDelayMs = 10000;
    const Player& player = world.players[slot];
    const MatchState& match = world.match;
    if (!player.plays() || match.ended() || match.roundOver() ||
        !rulesOf(match.mode).allowsSpawn(world, slot))
        return std::nullopt;
    const int delayMs = match.limits.respawnDelayMs == 0 && match.tuning.hardcore != 0
                            ? hardcoreDelayMs
                            : match.limits.respawnDelayMs;
    const bool watches = player.killer != nobody && !player.bot;
    return RespawnTimes{
        std::max(earliestRespawnMs, delayMs),
        std::max(watches ? killcamDelayMs + killcamLeadMs + killcamTailMs : forcedRespawnMs, delayMs)};
}

void spawn(World& world, Slot slot) {
    Player& player = world.players[slot];
    const auto point = chooseSpawn(world, slot);
    if (!point) return;
    const bool waits = world.match.countdownMs > 0;
    player.state = {.epoch = static_cast<uint8_t>(player.state.epoch + 1),
                    .alive = true,
                    .frozen = waits,
                    .origin = point->origin,
                    .view = {.yaw = point->yaw},
                    .gait = {.legsYaw = point->yaw, .breath = static_cast<float>(slot % 8) / 8},
                    .moverTimeMs = world.staging.nowMs};
    outfit(player.state, player.loadout, *world.level);
    if (waits) beginPhase(player.state.weapon, WeaponPhase::Ready, 0);
    removePlanted(world, slot);
    world.fielded[indexOf(player.team)] = true;
    player.hasSpawned = player.spawnIsNews = true;
    player.spawnedAt = point->origin;
    player.classChanges = false;
    player.health = fullHealth(world.match.tuning);
    player.maxHealth = player.spareHealth = 0;
    player.killer = nobody;
    player.attackers = 0;
    player.feats = {.epoch = player.state.epoch, .peakZ = point->origin.z, .sprinted = player.feats.sprinted};
    player.killsInLife = player.lifeMs = player.downedMs = player.unhurtMs = player.deadMs = player.minedMs =
        0;
}

}  // namespace oiw::sim
