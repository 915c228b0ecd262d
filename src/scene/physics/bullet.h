// Our types as Bullet's.
#pragma once

#include <memory>
#include <vector>

#include <btBulletDynamicsCommon.h>

#include "scene/physics/physics.h"

namespace oiw::scene {

// Bullet's tolerances suit things of 0.1 to 10 units.
inline constexpr float unitsInInch = 0.1F;

// Its collision filter.
inline constexpr int mapGroup = 1;
inline constexpr int looseGroup = 2;
inline constexpr int limbGroup = 4;

inline btVector3 bulletDirection(Vec3 direction) {
    return {direction.x, direction.y, direction.z};
}

inline btVector3 bulletPoint(Vec3 inches) {
    return bulletDirection(inches * unitsInInch);
}

inline Vec3 ourDirection(const btVector3& direction) {
    return {direction.x(), direction.y(), direction.z()};
}

inline Vec3 ourPoint(const btVector3& units) {
    return ourDirection(units) / unitsInInch;
}

inline btTransform bulletTransform(const Transform& placement) {
    const auto& [x, y, z] = placement.axes;
    return btTransform{btMatrix3x3{x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z},
                       bulletPoint(placement.origin)};
}

inline Transform ourTransform(const btTransform& placement) {
    const auto column = [&](int index) { return ourDirection(placement.getBasis().getColumn(index)); };
    return {{column(0), column(1), column(2)}, ourPoint(placement.getOrigin())};
}

// Convex shapes, and the one that joins them.
class BulletShape {
public:
    explicit BulletShape(bool hasManyParts = false)
        : whole_{std::make_unique<btCompoundShape>(hasManyParts)} {}

    void add(const BodyPart& part);
    void add(const std::array<Vec3, 3>& triangle);
    size_t size() const { return parts_.size(); }
    btCollisionShape* get() const;

private:
    void add(std::unique_ptr<btCollisionShape> part, const Transform& placement);

    std::vector<std::unique_ptr<btCollisionShape>> parts_;
    std::unique_ptr<btCompoundShape> whole_;
};

}  // namespace oiw::scene
