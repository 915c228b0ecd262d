#include "sim/flames.h"

#include <algorithm>
#include <utility>

#include "sim/bullets.h"
#include "sim/capsule.h"
#include "sim/missiles.h"
#include "sim/scripts/scripts.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

// The part of a body's axis that the flame touches.
std::optional<Vec3> findScorch(const Body& body, Vec3 from, Vec3 tip) {
    constexpr float bodyRadius = 12;
    constexpr float widening = 0.09F;  // of the flame's radius, for each inch that it goes
    const Capsule trunk{body.origin + Vec3{0, 0, bodyRadius},
                        body.origin + Vec3{0, 0, hullOf(body.stance).height - bodyRadius}, bodyRadius};
    const Vec3 flame = nearestOnAxis({from, tip}, nearestOnAxis(trunk, nearestOnAxis({from, tip}, trunk.b)));
    const Vec3 point = nearestOnAxis(trunk, flame);
    if (glm::distance(flame, point) > bodyRadius + glm::distance(from, flame) * widening) return std::nullopt;
    return point;
}

}  // namespace

void throwFlame(World& world, Slot shooter, const Shot& shot, int64_t viewTimeMs, Events& events) {
    constexpr float inchesInMs = 1;
    const assets::Weapon& weapon = world.level->weapons[shot.weapon];
    const Vec3 direction = toAxes(shot.aim).forward;
    // The fuel takes time to get there.
    const float flown = static_cast<float>((shot.burst + 1) * std::max(weapon.fireTime, tickMs)) * inchesInMs;
    const auto wall =
        world.space().traceRay(shot.from, shot.from + direction * std::min(weapon.minDamageRange, flown),
                               assets::contents::blocksBullets);
    events.push_back({.kind = EventKind::Launch, .actor = shooter, .weapon = shot.weapon, .from = shot.from});
    shootPlanted(world, shooter, shot.from, wall.end, false, events);
    strikeEntities(world, {Means::Impact, shooter, static_cast<float>(weapon.damage), wall.end, direction},
                   shot.from, wall.owner);
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (slot == shooter || !world.players[slot].present) continue;
        const Body body = rewoundBody(world, world.players[slot], viewTimeMs);
        const std::optional<Vec3> point = body.alive ? findScorch(body, shot.from, wall.end) : std::nullopt;
        if (!point || world.space().blocks(shot.from, *point, assets::contents::blocksBullets)) continue;
        setAlight(world, slot, shooter, shot.weapon);
        hurt(world,
             {.actor = shooter,
              .target = slot,
              .weapon = shot.weapon,
              .from = shot.from,
              .cause = DamageCause::Fire},
             damageAtRange(weapon, glm::distance(shot.from, *point)), events);
    }
}

void setAlight(World& world, Slot slot, Slot kindler, WeaponId weapon) {
    constexpr int burnMs = 1500;
    Player& player = world.players[slot];
    if (!player.state.alive || !world.match.inPlay() || !canHurt(world, kindler, slot)) return;
    player.burn = {burnMs, player.burn.sinceHurtMs, kindler, weapon};
    if (!std::exchange(player.state.burning, true)) ++player.state.nudges;
}

void sufferBurn(World& world, Slot slot, Events& events) {
    constexpr int hurtsEveryMs = 1000;
    constexpr float damage = 15;
    Player& player = world.players[slot];
    Burn& burn = player.burn;
    countDown(burn.leftMs);
    if (burn.leftMs == 0 || !player.state.burning) {
        burn = {};
        if (std::exchange(player.state.burning, false)) ++player.state.nudges;
        return;
    }
    burn.sinceHurtMs += tickMs;
    if (burn.sinceHurtMs < hurtsEveryMs) return;
    burn.sinceHurtMs = 0;
    hurt(world,
         {.actor = burn.kindler,
          .target = slot,
          .weapon = burn.weapon,
          .from = player.state.origin,
          .cause = DamageCause::Fire},
         damage, events);
}

}  // namespace oiw::sim
