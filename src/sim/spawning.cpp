#include "sim/spawning.h"

#include <algorithm>

#include "sim/kit.h"
#include "sim/missiles.h"
#include "sim/rules.h"

namespace oiw::sim {
namespace {

// Start points count for this long after the match begins.
constexpr int64_t openingMs = 5000;

// In inches of distance from the nearest enemy, which is what a point's worth is measured in.
constexpr float farEnough = 2000;
constexpr float seenPenalty = 700;
constexpr float startBonus = 4000;
constexpr float takenPenalty = 100000;
constexpr float variety = 300;

float worthOf(const World& world, const Player& player, const SpawnPoint& point) {
    const Rules& rules = rulesOf(world.level->mode);
    const Vec3 eye = point.origin + Vec3{0, 0, eyeHeightOf(Stance::Stand)};
    float nearestEnemy = farEnough;
    float nearestFriend = farEnough;
    bool seen = false;
    bool taken = false;
    for (const Player& other : world.players) {
        if (!other.present || !other.state.alive) continue;
        const Vec3 offset = other.state.origin - point.origin;
        const collision::Hull hull = hullOf(Stance::Stand);
        taken =
            taken || (glm::length(Vec2{offset}) < 2 * hull.radius + 2 && glm::abs(offset.z) < hull.height);
        const bool enemy = rules.areEnemies(player.team, other.team);
        float& nearest = enemy ? nearestEnemy : nearestFriend;
        nearest = std::min(nearest, glm::length(offset));
        seen = seen || (enemy && !world.level->collision.blocks(eye, other.state.eye(),
                                                                assets::contents::blocksSight));
    }
    return nearestEnemy - nearestFriend / 4 - (seen ? seenPenalty : 0) - (taken ? takenPenalty : 0);
}

// One pass over the points, so even a crowd on a single point is placed in bounded time.
std::optional<SpawnPoint> chooseSpawn(World& world, const Player& player) {
    std::optional<SpawnPoint> best;
    float bestWorth = 0;
    const auto consider = [&](const std::vector<SpawnPoint>& points, float bonus) {
        for (const SpawnPoint& point : points) {
            const float worth = worthOf(world, player, point) + bonus + world.random.between(0, variety);
            if (best && worth <= bestWorth) continue;
            best = point;
            bestWorth = worth;
        }
    };
    consider(world.level->startSpawns[indexOf(player.team)],
             world.match.elapsedMs < openingMs ? startBonus : 0);
    consider(world.level->spawns, 0);
    consider(world.addedSpawns, 0);
    return best;
}

}  // namespace

void spawn(World& world, Slot slot) {
    Player& player = world.players[slot];
    const auto point = chooseSpawn(world, player);
    if (!point) return;
    player.state = {.epoch = static_cast<uint8_t>(player.state.epoch + 1),
                    .alive = true,
                    .origin = point->origin,
                    .view = {.yaw = point->yaw},
                    .gait = {.legsYaw = point->yaw, .breath = static_cast<float>(slot % 8) / 8}};
    outfit(player.state, player.loadout, *world.level);
    removePlanted(world, slot);
    player.classChanges = false;
    player.downedMs = 0;
    player.health = maxHealth;
    player.unhurtMs = 0;
    player.deadMs = 0;
}

}  // namespace oiw::sim
