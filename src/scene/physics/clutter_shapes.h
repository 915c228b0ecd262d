// The solid shape that a model has as clutter.
#pragma once

#include "assets/model.h"
#include "scene/physics/physics.h"

namespace oiw::scene {

struct ClutterShape {
    Vec3 centre{0};                        // of its mass, in the model's space
    std::vector<BodyPart> parts;           // about that
    std::vector<std::vector<Vec4>> sides;  // of the parts that are brushes
};

// The model's own shapes or, without any, its box or the upright cylinder in that.
ClutterShape clutterShapeOf(const Bounds& bounds, std::span<const assets::PhysicsShape> shapes,
                            bool isCylinder);

}  // namespace oiw::scene
