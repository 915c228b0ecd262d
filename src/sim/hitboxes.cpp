#include "sim/hitboxes.h"

#include <cmath>

namespace oiw::sim {
namespace {

using assets::HitLocation;

struct Hitbox {
    HitLocation location;
    Capsule shape;  // x is where the body faces
};
using Hitboxes = std::array<Hitbox, 5>;

constexpr Hitboxes standingBody{{
    {HitLocation::Head, {{2, 0, 62}, {2, 0, 65}, 5.5F}},
    {HitLocation::UpperTorso, {{1, -3, 49}, {1, 3, 49}, 8.5F}},
    {HitLocation::LowerTorso, {{0, 0, 34}, {0, 0, 42}, 8.5F}},
    {HitLocation::LeftUpperLeg, {{1, 4, 30}, {2, 6, 5}, 5}},
    {HitLocation::RightUpperLeg, {{-1, -4, 30}, {-2, -6, 5}, 5}},
}};

constexpr Hitboxes crouchedBody{{
    {HitLocation::Head, {{4, 0, 42}, {4, 0, 45}, 5.5F}},
    {HitLocation::UpperTorso, {{1, -3, 31}, {1, 3, 31}, 8.5F}},
    {HitLocation::LowerTorso, {{-5, 0, 17}, {-2, 0, 24}, 8.5F}},
    {HitLocation::LeftUpperLeg, {{8, 5, 17}, {5, 6, 5}, 6}},
    {HitLocation::RightUpperLeg, {{5, -6, 9}, {-9, -6, 5}, 6}},
}};

constexpr Hitboxes proneBody{{
    {HitLocation::Head, {{11, 0, 10}, {13, 0, 11}, 5.5F}},
    {HitLocation::UpperTorso, {{0, -4, 7}, {0, 4, 7}, 7}},
    {HitLocation::LowerTorso, {{-16, 0, 6}, {-8, 0, 6}, 7}},
    {HitLocation::LeftUpperLeg, {{-20, 4, 4}, {-48, 8, 4}, 4.5F}},
    {HitLocation::RightUpperLeg, {{-20, -4, 4}, {-48, -8, 4}, 4.5F}},
}};

const Hitboxes& hitboxesOf(Stance stance) {
    return stance == Stance::Stand ? standingBody : stance == Stance::Crouch ? crouchedBody : proneBody;
}

// Where |offset + t * direction| first falls to `radius`. Measuring from the closest approach keeps
// precision at long range, where the usual quadratic subtracts two huge, nearly equal numbers.
std::optional<float> enterRadius(Vec3 offset, Vec3 direction, float radius) {
    const float speedSquared = glm::dot(direction, direction);
    if (speedSquared < 1e-10F) return std::nullopt;
    const float closest = -glm::dot(offset, direction) / speedSquared;
    const Vec3 miss = offset + direction * closest;
    const float inside = radius * radius - glm::dot(miss, miss);
    if (inside < 0 || closest < 0) return std::nullopt;
    return glm::max(closest - std::sqrt(inside / speedSquared), 0.0F);
}

}  // namespace

Vec3 nearestOnAxis(const Capsule& capsule, Vec3 point) {
    const Vec3 axis = capsule.b - capsule.a;
    const float lengthSquared = glm::dot(axis, axis);
    if (lengthSquared == 0) return capsule.a;
    return capsule.a + axis * glm::clamp(glm::dot(point - capsule.a, axis) / lengthSquared, 0.0F, 1.0F);
}

std::optional<float> enterCapsule(const Capsule& capsule, Vec3 start, Vec3 direction) {
    if (glm::distance(start, nearestOnAxis(capsule, start)) <= capsule.radius) return 0.0F;

    const Vec3 axis = normalizeOrZero(capsule.b - capsule.a);
    const auto across = [&](Vec3 vector) { return vector - axis * glm::dot(vector, axis); };
    if (const auto side = enterRadius(across(start - capsule.a), across(direction), capsule.radius)) {
        const float along = glm::dot(start + direction * *side - capsule.a, axis);
        if (along >= 0 && along <= glm::distance(capsule.a, capsule.b)) return side;
    }
    const auto first = enterRadius(start - capsule.a, direction, capsule.radius);
    const auto second = enterRadius(start - capsule.b, direction, capsule.radius);
    return first && (!second || *first < *second) ? first : second;
}

std::optional<BodyHit> hitBody(const BodyPose& pose, Vec3 start, Vec3 direction) {
    constexpr float reach = 64;
    if (!pose.alive) return std::nullopt;
    const Vec3 middle = pose.origin + Vec3{0, 0, 30};
    if (!enterCapsule({middle, middle, reach}, start, direction)) return std::nullopt;

    const Axes axes = toAxes({.yaw = pose.yaw});
    std::optional<BodyHit> nearest;
    for (const Hitbox& box : hitboxesOf(pose.stance)) {
        const auto distance =
            enterCapsule(box.shape, axes.toLocal(start - pose.origin), axes.toLocal(direction));
        if (distance && (!nearest || *distance < nearest->distance)) nearest = {*distance, box.location};
    }
    return nearest;
}

float chestHeight(Stance stance) {
    return hitboxesOf(stance)[1].shape.a.z;
}

}  // namespace oiw::sim
