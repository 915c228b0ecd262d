#include "scene/physics/bullet.h"

#include <algorithm>

#include <BulletCollision/CollisionShapes/btTriangleShape.h>

#include "base/convex.h"

namespace oiw::scene {
namespace {

constexpr float skin = 0.1F * unitsInInch;
constexpr size_t mostBrushSides = 48;

std::unique_ptr<btCollisionShape> brushShape(const BodyPart& part) {
    std::vector<base::Plane> planes;
    for (int side = 0; side < 6; ++side) {
        base::Plane& plane = planes.emplace_back(base::Plane{.distance = part.halfSize[side / 2]});
        plane.normal[side / 2] = side % 2 == 0 ? 1 : -1;
    }
    for (const Vec4 side : part.sides.first(std::min(part.sides.size(), mostBrushSides))) {
        if (std::abs(glm::length(Vec3{side}) - 1) < 0.01F && std::isfinite(side.w))
            planes.push_back({Vec3{side}, side.w});
    }
    auto hull = std::make_unique<btConvexHullShape>();
    std::vector<base::Point> corners;
    for (size_t plane = 0; plane < planes.size(); ++plane) {
        for (const base::Point& corner : base::faceOf(planes, plane)) {
            if (std::ranges::any_of(corners,
                                    [&](const auto& known) { return glm::distance(known, corner) < 0.05; }))
                continue;
            corners.push_back(corner);
            hull->addPoint(bulletPoint(corner), false);
        }
    }
    if (corners.empty()) return nullptr;
    hull->setMargin(skin);
    hull->recalcLocalAabb();
    return hull;
}

}  // namespace

void BulletShape::add(std::unique_ptr<btCollisionShape> part, const Transform& placement) {
    if (part == nullptr) return;
    whole_->addChildShape(bulletTransform(placement), part.get());
    parts_.push_back(std::move(part));
}

void BulletShape::add(const BodyPart& part) {
    using enum BodyPart::Form;
    const btVector3 half = bulletPoint(part.halfSize);
    if (part.form == Cylinder) {
        add(std::make_unique<btCylinderShapeX>(btVector3{half.x(), half.y(), half.y()}), part.placement);
    } else if (part.form == Capsule) {
        add(std::make_unique<btCapsuleShapeX>(half.y(), 2 * half.x()), part.placement);
    } else if (part.sides.empty()) {
        add(std::make_unique<btBoxShape>(half), part.placement);
    } else {
        add(brushShape(part), part.placement);
    }
}

void BulletShape::add(const std::array<Vec3, 3>& triangle) {
    auto shape = std::make_unique<btTriangleShape>(bulletPoint(triangle[0]), bulletPoint(triangle[1]),
                                                   bulletPoint(triangle[2]));
    shape->setMargin(skin);
    add(std::move(shape), {});
}

// A lone part in the middle needs nothing around it.
btCollisionShape* BulletShape::get() const {
    const bool isLone = parts_.size() == 1 && whole_->getChildTransform(0) == btTransform::getIdentity();
    return isLone ? parts_.front().get() : whole_.get();
}

}  // namespace oiw::scene
