#include "nav/probes.h"

#include <algorithm>

#include "collision/geometry.h"
#include "nav/footing.h"

namespace oiw::nav {
namespace {

constexpr float harmlessDrop = 120;
constexpr collision::Hull crawler{15, 30};

constexpr Vec3 up(float height) {
    return {0, 0, height};
}

float yawOf(Vec3 direction) {
    return atan2Degrees(direction.y, direction.x);
}

collision::Trace push(const collision::World& world, Vec3 from, Vec3 by, collision::Hull hull = walker) {
    return world.traceHull(from, from + by, hull, walkerMask);
}

bool isFloor(const collision::Trace& trace) {
    return trace.hit() && !trace.startSolid && trace.normal.z >= steepestFloor &&
           (trace.surfaceFlags & assets::surface_flags::sky) == 0;
}

// Where one comes down who goes on by `ahead` from `point`, unless something is in the way.
std::optional<Vec3> landingAfter(const collision::World& world, Vec3 point, Vec3 ahead, float depth,
                                 collision::Hull hull = walker) {
    const auto across = push(world, point, ahead, hull);
    if (across.startSolid || across.hit()) return std::nullopt;
    const auto down = push(world, across.end, -up(depth), hull);
    return isFloor(down) ? std::optional{down.end} : std::nullopt;
}

std::optional<Passage> probeMantle(const collision::World& world, Vec3 feet, Vec3 outward) {
    namespace flags = assets::surface_flags;
    const auto face = world.traceHull(feet - outward * 10.0F, feet + outward * 44.0F, {0.1F, walker.height},
                                      assets::contents::mantle);
    if (!face.hit() || face.startSolid || (face.surfaceFlags & (flags::mantleOn | flags::mantleOver)) == 0)
        return std::nullopt;
    const Vec3 inward = normalizeOrZero({-Vec2{face.normal}, 0});
    if (glm::dot(inward, outward) < 0.8F) return std::nullopt;
    const Vec3 atWall = push(world, feet + up(4), inward * 40.0F).end - up(4);
    const float beyond = (face.surfaceFlags & flags::mantleOver) != 0 ? 44 : 24;
    for (const float height : {60.0F, 40.0F, 20.0F}) {
        const auto ledge =
            landingAfter(world, atWall + up(height), inward * 16.0F, height - stepHeight, crawler);
        if (!ledge || push(world, atWall + up(4), up(ledge->z - atWall.z - 4), croucher).hit()) continue;
        const auto end = landingAfter(world, *ledge + up(4), inward * beyond, harmlessDrop, croucher);
        if (end) return Passage{Way::Mantle, feet, *end, atWall, yawOf(inward)};
    }
    return std::nullopt;
}

std::optional<Passage> probeHop(const collision::World& world, Vec3 feet, Vec3 outward) {
    constexpr float highest = 34;
    if (push(world, feet, up(highest + 6)).hit()) return std::nullopt;
    const auto end = landingAfter(world, feet + up(highest), outward * 52.0F, highest - stepHeight);
    return end ? std::optional{Passage{Way::Hop, feet, *end, feet, yawOf(outward)}} : std::nullopt;
}

// Where a running jump from `brink` comes down.
std::optional<Vec3> landingOfJump(const collision::World& world, Vec3 brink, Vec3 velocity) {
    constexpr float gravity = 800;
    constexpr float stepSeconds = 0.08F;
    velocity.z = 245;
    for (Vec3 point = brink + up(1); point.z > brink.z - harmlessDrop + 40;) {
        const auto flight = push(world, point, (velocity - up(gravity * stepSeconds / 2)) * stepSeconds);
        if (flight.hit()) return isFloor(flight) ? std::optional{flight.end} : std::nullopt;
        point = flight.end;
        velocity.z -= gravity * stepSeconds;
    }
    return std::nullopt;
}

std::optional<Passage> probeLeap(const collision::World& world, Vec3 feet, Vec3 outward) {
    const auto hasGround = [&](Vec3 point, float depth) {
        return world.blocks(point + up(stepHeight), point - up(depth), walkerMask);
    };
    Vec3 brink = feet;
    for (int steps = 0; hasGround(brink + outward * 4.0F, stepHeight); ++steps) {
        if (steps == 10) return std::nullopt;
        brink += outward * 4.0F;
    }
    const auto slow = landingOfJump(world, brink, outward * 158.0F);
    if (!slow || hasGround({Vec2{brink + outward * 20.0F}, slow->z}, stepHeight)) return std::nullopt;
    const auto fast = landingOfJump(world, brink, outward * 195.0F);
    if (!fast || glm::abs(fast->z - slow->z) > stepHeight) return std::nullopt;
    return Passage{Way::Leap, feet, *fast, brink, yawOf(outward)};
}

std::optional<Passage> probeDrop(const collision::World& world, Vec3 feet, Vec3 outward) {
    const auto end = landingAfter(world, feet + up(4), outward * 46.0F, harmlessDrop);
    if (!end || end->z > feet.z - stepHeight) return std::nullopt;
    // Whoever walks off an edge drifts on while they fall.
    const Vec3 drifted = push(world, *end + up(stepHeight), outward * 32.0F).end;
    if (!isFloor(push(world, drifted, -up(3 * stepHeight)))) return std::nullopt;
    return Passage{Way::Drop, feet, *end, feet, yawOf(outward)};
}

bool facesLadder(const collision::World& world, Vec3 feet, Vec3 inward) {
    const auto wall = push(world, feet + up(8), inward * 30.0F, {9, 62});
    return wall.hit() && (wall.surfaceFlags & assets::surface_flags::ladder) != 0;
}

// `rung` is any point on the ladder's middle line.
std::optional<Passage> probeLadder(const collision::World& world, Vec3 rung, Vec3 inward) {
    constexpr float tallest = 2048;
    constexpr float rise = 8;
    const auto down = push(world, rung - inward * 20.0F - up(crawler.height / 2), -up(tallest), crawler);
    const Vec3 base = down.startSolid ? rung - inward * 20.0F : down.end;
    const auto foot = findFooting(world, base, 2 * stepHeight);
    if (!foot || !facesLadder(world, *foot, inward)) return std::nullopt;

    for (Vec3 held = *foot; held.z < foot->z + tallest && facesLadder(world, held, inward);) {
        // A ladder may lean.
        const auto climbed = push(world, held, up(rise));
        if (climbed.hit()) break;
        held = push(world, climbed.end, inward * 2.0F).end - inward * 0.5F;
        if (held.z < foot->z + 2 * stepHeight) continue;
        for (const float lift : {0.0F, stepHeight + rise}) {
            if (lift > 0 && (facesLadder(world, held, inward) || push(world, held, up(lift)).hit())) continue;
            // The way off may lie over a parapet.
            const float depth = std::min(64.0F, held.z + lift - foot->z - stepHeight);
            for (const float reach : {44.0F, 64.0F}) {
                if (const auto top = landingAfter(world, held + up(lift), inward * reach, depth))
                    return Passage{Way::Ladder, *foot - inward * 8.0F, *top, *foot, yawOf(inward)};
            }
        }
    }
    return std::nullopt;
}

// Calls `visit` with a point on each face that can be climbed, and the face's normal.
void forEachLadderFace(const collision::Geometry& geometry, auto visit) {
    const auto offer = [&](uint32_t flags, Vec3 point, Vec3 normal) {
        if ((flags & assets::surface_flags::ladder) != 0 && glm::abs(normal.z) < 0.7F && isInReach(point))
            visit(point, normal);
    };
    for (const collision::Brush& brush : geometry.brushes) {
        const Vec3 centre = brush.bounds.centre();
        for (int face = 0; face < 4; ++face) {
            Vec3 normal{0};
            normal[face / 2] = face % 2 == 0 ? -1 : 1;
            offer(brush.boxFlags[face % 2][face / 2], centre + normal * brush.bounds.size() / 2.0F, normal);
        }
        for (const collision::Side& side : geometry.sidesOf(brush)) {
            const float depth = static_cast<float>(side.distance) - glm::dot(side.normal, centre);
            offer(side.surfaceFlags, centre + side.normal * depth, side.normal);
        }
    }
    for (const collision::Triangle& triangle : geometry.triangles)
        offer(triangle.surfaceFlags, triangle.bounds().centre(), Vec3{triangle.normal});
}

}  // namespace

std::vector<Passage> probeRim(const collision::World& world, const Rim& rim) {
    const Vec3 outward{rim.outward, 0};
    const auto feet = findFooting(world, rim.point - outward * 2.0F, stepHeight);
    if (!feet) return {};
    std::vector<Passage> found;
    const auto keep = [&](const std::optional<Passage>& passage) {
        if (passage) found.push_back(*passage);
    };
    if (push(world, *feet + up(4), outward * 44.0F).hit()) {
        keep(probeMantle(world, *feet, outward));
        if (found.empty()) keep(probeHop(world, *feet, outward));
    } else {
        keep(probeDrop(world, *feet, outward));
        keep(probeLeap(world, *feet, outward));
    }
    return found;
}

std::vector<Passage> findLadders(const collision::World& world) {
    constexpr int mostFaces = 4096;
    std::vector<Passage> found;
    int faces = 0;
    forEachLadderFace(world.geometry(), [&](Vec3 point, Vec3 normal) {
        if (++faces > mostFaces) return;
        const auto ladder = probeLadder(world, point, normalizeOrZero({-Vec2{normal}, 0}));
        if (!ladder || std::ranges::any_of(found, [&](const Passage& other) {
                return glm::distance(other.brink, ladder->brink) < walker.radius;
            }))
            return;
        found.push_back(*ladder);
        // Down, one must be able to back off the top.
        const Vec3 top = ladder->to + up(stepHeight);
        if (!push(world, top, {Vec2{ladder->brink - top}, 0}).hit())
            found.push_back({Way::Ladder, ladder->to, ladder->from, ladder->brink, ladder->yaw});
    });
    return found;
}

}  // namespace oiw::nav
