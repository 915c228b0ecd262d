// Where one view's sun shadow maps lie, and which parts of them are due to be drawn.
//
// A cascade is a square around the camera, as the sun sees it, each three times as wide as the one before.
// It does not follow the camera's turning, and moves by whole tiles of a grid that is fixed in the world, so
// shadows never shimmer. It holds what never moves, and is kept: it wraps around at its edges, and only the
// tiles that come into the square are drawn.
#pragma once

#include <optional>
#include <vector>

#include "render/frustum.h"
#include "render/shader_data.h"
#include "render/vulkan.h"

namespace oiw::render {

// A rectangle of a shadow map, and what the sun sees of the world through it.
struct SunWindow {
    VkRect2D texels{};
    Frustum frustum;
    std::array<Vec4, 3> clip{};  // the rows of the projection, for positions relative to the camera
};

class Cascades {
public:
    // `casters` bounds the map. `size` is the texels across a cascade.
    Cascades(Vec3 towardsSun, const Bounds& casters, uint32_t size);

    static float widthOf(size_t cascade);
    // The sun's own axes: forward is towards it.
    static Axes axesOf(Vec3 towardsSun);

    // Centres a cascade on `camera`, and appends the parts of its kept map that this outdates.
    void follow(size_t cascade, Vec3 camera, std::vector<SunWindow>& outdated);

    // These are for the camera that was last followed.
    Vec4 depthPlane() const;
    void describe(ViewData& data, uint32_t firstLayer) const;

    // Where the sun sees a point, in inches to the left and up.
    glm::dvec2 across(Vec3 point) const;

private:
    using Tile = glm::ivec2;

    SunWindow window(size_t cascade, Tile first, Tile count, Tile drawnAt) const;
    void addWrapped(size_t cascade, Tile first, Tile count, std::vector<SunWindow>& windows) const;

    Axes axes_;
    uint32_t size_;
    double deepest_ = 0;  // along the way to the sun
    double depthSpan_ = 0;
    Vec3 camera_{0};
    std::array<std::optional<Tile>, cascadeCount> corners_;
};

}  // namespace oiw::render
