// Ambient occlusion, for baking into vertex colours. The model is drawn into small depth maps from all
// round, and a point is as open as the share of those views that see it. That costs far less than rays.
#pragma once

#include <span>
#include <vector>

#include "pack/models/mesh.h"

namespace oiw::pack {

class Occlusion {
public:
    // With `onGround`, the plane z = 0 shades what is near it.
    Occlusion(std::span<const Mesh> meshes, bool onGround);

    // From 0, buried, to 1, under the open sky.
    float openness(Vec3 position, Vec3 normal) const;

private:
    struct View {
        Axes axes;                  // `up` points at the viewer
        std::vector<float> height;  // of the surface nearest the viewer, in texels
    };

    Vec3 project(const View& view, Vec3 position) const;
    static void draw(View& view, Vec3 a, Vec3 b, Vec3 c);

    std::vector<View> views_;
    Vec3 centre_{0};
    float texel_ = 1;  // inches
    bool onGround_;
};

}  // namespace oiw::pack
