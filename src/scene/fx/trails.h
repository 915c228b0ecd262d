// Sweeps a trail's cross-section along its points.
#pragma once

#include "scene/fx/painter.h"

namespace oiw::scene {

class TrailPainter {
public:
    TrailPainter(double clock, const render::Frustum& frustum, render::View& view)
        : clock_{clock}, frustum_{frustum}, view_{view}, firstVertex_{view.shapeVertices.size()} {}

    // One trail after another, each from its oldest point to its newest.
    void add(const Particle& point, const Emitter& emitter);
    void finish();

private:
    // The cross-section at one point.
    struct Hoop {
        Vec3 centre{0};
        Vec3 across{0};
        Vec3 down{0};
        Vec4 colour{0};
        float u = 0;
    };

    Hoop hoopAt(const Particle& point) const;
    void reach(const Hoop& hoop);

    double clock_;
    const render::Frustum& frustum_;
    render::View& view_;
    size_t firstVertex_;

    // Of the trail in hand.
    const Emitter* emitter_ = nullptr;
    const Particle* newest_ = nullptr;
    Hoop last_;
    float firstU_ = 0;
};

}  // namespace oiw::scene
