#include "sim/surroundings.h"

#include "sim/capsule.h"
#include "sim/player_state.h"

namespace oiw::sim {

collision::Trace Surroundings::trace(Vec3 start, Vec3 end, Stance stance) const {
    const collision::Hull hull = hullOf(stance);
    collision::Trace nearest = level.traceHull(start, end, hull, assets::contents::blocksPlayers);
    const float length = glm::distance(start, end);
    if (length == 0) return nearest;

    const Vec3 direction = (end - start) / length;
    const float reach = length + 2 * hull.radius + 1;
    for (const Obstacle& other : others) {
        const Vec3 offset = other.origin - start;
        if (glm::abs(offset.x) > reach || glm::abs(offset.y) > reach) continue;
        // The places where our origin would put the two capsules in touch form a capsule too.
        const float radius = 2 * hull.radius;
        const Capsule contact{offset + Vec3{0, 0, radius - hull.height},
                              offset + Vec3{0, 0, hullOf(other.stance).height - radius}, radius};
        const auto distance = enterCapsule(contact, Vec3{0}, direction);
        if (!distance || *distance == 0 || *distance >= length * nearest.fraction + collision::surfaceGap)
            continue;

        const Vec3 touch = direction * *distance;
        const Vec3 normal = normalizeOrZero(touch - nearestOnAxis(contact, touch));
        const float travel = glm::max(*distance - collision::surfaceGap, 0.0F);
        nearest = {.fraction = travel / length,
                   .end = start + direction * travel,
                   .normal = normal,
                   .contents = assets::contents::body};
    }
    return nearest;
}

bool isWalkable(const collision::Trace& trace) {
    constexpr float steepestFloor = 0.7F;  // the normal's z: about 45 degrees
    return trace.hit() && trace.normal.z >= steepestFloor && (trace.contents & assets::contents::body) == 0;
}

}  // namespace oiw::sim
