#include "sim/capsule.h"

#include <cmath>

namespace oiw::sim {
namespace {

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

}  // namespace oiw::sim
