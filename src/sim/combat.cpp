#include "sim/combat.h"

#include <algorithm>

#include "sim/rules.h"

namespace oiw::sim {
namespace {

constexpr float bulletRange = 8192;
constexpr int regenerationDelayMs = 5000;

// As in CoD4, the distance from the centre is uniform, so bullets gather towards the middle.
Vec3 scatter(const Shot& shot, base::Random& random) {
    const float around = random.between(0, 360);
    const float offset = random.unit() * sinDegrees(shot.spreadDegrees) / cosDegrees(shot.spreadDegrees);
    return glm::normalize(
        toAxes(shot.aim).toWorld({1, offset * cosDegrees(around), offset * sinDegrees(around)}));
}

// The history ends with the tick before this one.
BodyPose rewoundPose(const World& world, const Player& player, int64_t viewTimeMs) {
    const int64_t newestMs = (world.tick - 1) * tickMs;
    const int64_t timeMs = std::clamp(viewTimeMs, std::max<int64_t>(newestMs - maxRewindMs, 0), newestMs);
    const auto index = static_cast<size_t>(timeMs / tickMs);
    BodyPose pose = player.history[index % historyTicks];
    if (timeMs % tickMs != 0) {
        const BodyPose& next = player.history[(index + 1) % historyTicks];
        const float share = static_cast<float>(timeMs % tickMs) / tickMs;
        if (next.epoch == pose.epoch) pose.origin = glm::mix(pose.origin, next.origin, share);
    }
    // Nobody is hit for where they stood in an earlier life.
    pose.alive = pose.alive && player.state.alive && pose.epoch == player.state.epoch;
    return pose;
}

Impact impactOf(const collision::Trace& trace) {
    namespace flags = assets::surface_flags;
    if (!trace.hit() || (trace.surfaceFlags & (flags::sky | flags::noImpact)) != 0) return Impact::None;
    return (trace.surfaceFlags & flags::noMarks) != 0 ? Impact::Surface : Impact::MarkedSurface;
}

void kill(World& world, const Event& blow) {
    Player& victim = world.players[blow.target];
    victim.state.alive = false;
    victim.state.sprinting = false;
    ++victim.state.epoch;
    victim.deadMs = 0;
    victim.score.deaths = std::min(victim.score.deaths + 1, maxScore);
    if (blow.actor == nobody) return;
    Player& killer = world.players[blow.actor];
    killer.score.kills = std::min(killer.score.kills + 1, maxScore);
    rulesOf(world.level->mode).scoreKill(world.match, killer);
}

}  // namespace

BodyPose poseOf(const PlayerState& state) {
    return {state.alive, state.epoch, state.stance, state.origin, state.view.yaw};
}

float damageAtRange(const assets::Weapon& weapon, float distance) {
    if (distance <= weapon.maxDamageRange) return static_cast<float>(weapon.damage);
    if (distance >= weapon.minDamageRange) return static_cast<float>(weapon.minDamage);
    const float share = (distance - weapon.maxDamageRange) / (weapon.minDamageRange - weapon.maxDamageRange);
    return static_cast<float>(weapon.damage) + static_cast<float>(weapon.minDamage - weapon.damage) * share;
}

void fireBullet(World& world, Slot shooter, const Shot& shot, int64_t viewTimeMs,
                std::vector<Event>& events) {
    const Vec3 direction = scatter(shot, world.random);
    const auto wall = world.level->collision.traceRay(shot.from, shot.from + direction * bulletRange,
                                                      assets::contents::blocksBullets);
    BodyHit nearest{.distance = wall.fraction * bulletRange};
    Slot target = nobody;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (slot == shooter || !world.players[slot].present) continue;
        const auto hit = hitBody(rewoundPose(world, world.players[slot], viewTimeMs), shot.from, direction);
        if (!hit || hit->distance >= nearest.distance) continue;
        nearest = *hit;
        target = slot;
    }

    const Player& player = world.players[shooter];
    const uint16_t weaponIndex = player.state.weapon.weapon;
    const bool hitsEnemy =
        target != nobody && rulesOf(world.level->mode).areEnemies(player.team, world.players[target].team);
    const Impact onPlayer = hitsEnemy ? Impact::Player : Impact::None;
    events.push_back(
        {.kind = EventKind::Shot,
         .actor = shooter,
         .target = target,
         .weapon = weaponIndex,
         .from = shot.from,
         .to = shot.from + direction * nearest.distance,
         .normal =
             target == nobody ? glm::clamp(wall.normal, -1.0F, 1.0F) : glm::clamp(-direction, -1.0F, 1.0F),
         .impact = target == nobody ? impactOf(wall) : onPlayer,
         .surface = target == nobody ? assets::surfaceType(wall.surfaceFlags) : assets::SurfaceType::Flesh});
    if (!hitsEnemy) return;

    const assets::Weapon& weapon = world.level->weapons[weaponIndex];
    const float multiplier = weapon.locationMultipliers[static_cast<size_t>(nearest.location)];
    // The small excess keeps 40 * 1.4 from being cut down to 55.
    const auto damage = static_cast<int>(damageAtRange(weapon, nearest.distance) * multiplier + 0.001F);
    hurt(world,
         {.actor = shooter,
          .target = target,
          .weapon = weaponIndex,
          .from = shot.from,
          .location = nearest.location,
          .damage = damage},
         events);
}

void hurt(World& world, Event blow, std::vector<Event>& events) {
    Player& victim = world.players[blow.target];
    if (!victim.state.alive || blow.damage <= 0 || world.match.ended()) return;
    blow.kind = EventKind::Damage;
    blow.damage = std::min(blow.damage, victim.health);
    events.push_back(blow);
    victim.health -= blow.damage;
    victim.unhurtMs = 0;
    if (victim.health > 0) return;
    kill(world, blow);
    blow.kind = EventKind::Kill;
    events.push_back(blow);
}

void hurtSelf(World& world, Slot slot, int damage, DamageCause cause, std::vector<Event>& events) {
    hurt(world, {.target = slot, .from = world.players[slot].state.origin, .cause = cause, .damage = damage},
         events);
}

void regenerate(Player& player) {
    player.unhurtMs = std::min(player.unhurtMs + tickMs, regenerationDelayMs);
    if (player.unhurtMs == regenerationDelayMs) player.health = std::min(player.health + 1, maxHealth);
}

}  // namespace oiw::sim
