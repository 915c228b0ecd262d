#include "scene/physics/clutter_shapes.h"

#include "scene/fx/particle.h"

namespace oiw::scene {

ClutterShape clutterShapeOf(const Bounds& bounds, std::span<const assets::PhysicsShape> shapes,
                            bool isCylinder) {
    constexpr int cylinderType = 4;
    constexpr int capsuleType = 5;
    using enum BodyPart::Form;
    ClutterShape shape{.centre = bounds.centre()};
    for (const assets::PhysicsShape& own : shapes) {
        if (own.brush.empty()) {
            const BodyPart::Form form = own.type == cylinderType  ? Cylinder
                                        : own.type == capsuleType ? Capsule
                                                                  : Box;
            shape.parts.push_back(
                {form, {own.placement.axes, own.placement.origin - shape.centre}, own.halfLengths});
            continue;
        }
        // Moving a vector leaves its elements where they are.
        std::vector<Vec4>& sides = shape.sides.emplace_back(own.brushSides);
        for (Vec4& side : sides) side.w -= glm::dot(Vec3{side}, own.brush.centre());
        shape.parts.push_back(
            {Brush, {{}, own.brush.centre() - shape.centre}, own.brush.size() / 2.0F, sides});
    }
    const Vec3 half = bounds.size() / 2.0F;
    if (shape.parts.empty()) {
        shape.parts.push_back(isCylinder
                                  ? BodyPart{Cylinder, {pointingUp}, {half.z, Vec2{glm::max(half.x, half.y)}}}
                                  : BodyPart{.halfSize = half});
    }
    return shape;
}

}  // namespace oiw::scene
