// The geometry of a Scope.
#pragma once

#include "render/draw_list.h"
#include "render/frame.h"

namespace oiw::render {

// The square around a scope's circle, in the view that fills `area`. It may be empty.
VkRect2D scopeArea(const Scope& scope, VkRect2D area);

// Flat shapes square to a camera's line of sight. Lengths are tangents of the angle from that line.
class Pane {
public:
    Pane(const Axes& axes, float distance) : axes_{axes}, distance_{distance} {}

    // As first-person draws.
    void addRing(DrawList& list, const Technique& technique, float inner, float outer) const;
    void addSquare(DrawList& list, const Technique& technique, float halfSize) const;

private:
    Vec3 point(Vec2 rightAndDown) const;

    Axes axes_;
    float distance_;
};

}  // namespace oiw::render
