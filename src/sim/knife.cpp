#include "sim/knife.h"

#include <algorithm>

#include "sim/bullets.h"
#include "sim/capsule.h"
#include "sim/scripts/scripts.h"

namespace oiw::sim {

void stab(World& world, Slot slot, int64_t viewTimeMs, Events& events) {
    // A blade sweeps, so it need not be aimed as a bullet must.
    constexpr float sweep = 10;
    constexpr float bayonetRange = 85;
    const PlayerState& state = world.players[slot].state;
    const bool lunges = state.weapon.phase == WeaponPhase::Lunging;
    const Vec3 eye = state.eye();
    const Vec3 direction = toAxes({state.view.pitch, lunges ? state.facing : state.view.yaw}).forward;
    const bool hasBayonet = world.level->weapons[state.weapon.weapon].bayonet;
    const float range = std::max(world.match.tuning.meleeRange, hasBayonet ? bayonetRange : 0);
    const auto wall = world.space().traceRay(eye, eye + direction * range, assets::contents::blocksBullets);
    Event stroke{.kind = EventKind::Stab,
                 .actor = slot,
                 .weapon = state.weapon.weapon,
                 .from = eye,
                 .to = wall.end,
                 .normal = legalNormal(wall.normal),
                 .impact = impactOf(wall),
                 .surface = assets::surfaceType(wall.surfaceFlags)};

    float nearest = range;
    for (Slot other = 0; other < maxPlayers; ++other) {
        if (!world.players[other].present || other == slot || !canHurt(world, slot, other)) continue;
        const Body body = rewoundBody(world, world.players[other], viewTimeMs);
        const Capsule trunk{body.origin + Vec3{0, 0, 10},
                            body.origin + Vec3{0, 0, hullOf(body.stance).height - 10}, 10};
        const Vec3 point =
            nearestOnAxis(trunk, nearestOnAxis({eye, eye + direction * range}, nearestOnAxis(trunk, eye)));
        const float distance = glm::distance(eye, point) - trunk.radius;
        const bool inFront = glm::dot(point - eye, direction) > 0;
        const bool onLine = lunges || enterCapsule({trunk.a, trunk.b, trunk.radius + sweep}, eye, direction);
        if (!body.alive || distance > nearest || !inFront || !onLine ||
            world.space().blocks(eye, point, assets::contents::blocksBullets))
            continue;
        nearest = distance;
        stroke.target = other;
        stroke.to = point - direction * 5.0F;
        stroke.normal = legalNormal(-direction);
        stroke.impact = Impact::Player;
        stroke.surface = assets::SurfaceType::Flesh;
    }
    events.push_back(stroke);
    const auto damage = static_cast<float>(world.level->weapons[stroke.weapon].meleeDamage);
    if (stroke.target == nobody) {
        strikeEntities(world, {Means::Melee, slot, damage, wall.end, direction}, eye, wall.owner);
        return;
    }
    hurt(world,
         {.actor = slot,
          .target = stroke.target,
          .weapon = stroke.weapon,
          .from = eye,
          .cause = DamageCause::Knife},
         damage, events);
}

}  // namespace oiw::sim
