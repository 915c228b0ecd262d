// Made-up collision maps for tests:
//
//     const auto map = MapBuilder{}.floor(512).box({64, -32, 0}, {128, 32, 18}).build();
#pragma once

#include <functional>

#include "assets/clip_map.h"

namespace oiw::test {

struct Surface {
    uint32_t contents = assets::contents::solid;
    uint32_t flags = 0;
};

constexpr uint32_t flagsOf(assets::SurfaceType type) {
    return static_cast<uint32_t>(type) << 20;
}

class MapBuilder {
public:
    MapBuilder();

    MapBuilder& box(Vec3 mins, Vec3 maxs, Surface surface = {});

    // A square slab around the origin, whose top is at z = 0.
    MapBuilder& floor(float halfWidth, Surface surface = {});

    // Six slabs around the space between the two corners.
    MapBuilder& room(Vec3 mins, Vec3 maxs, Surface surface = {});

    // A wedge that climbs from the box's bottom to its top along `rise`, which is +-x or +-y.
    MapBuilder& ramp(Vec3 mins, Vec3 maxs, Vec2 rise = {1, 0}, Surface surface = {});

    // Cuts the last brush: what lies in front of the plane through `point` goes.
    MapBuilder& cut(Vec3 normal, Vec3 point, Surface surface = {});

    // Clockwise when seen from the front.
    MapBuilder& triangle(Vec3 a, Vec3 b, Vec3 c, Surface surface = {});

    // `cells` by `cells` squares of two triangles each, facing up.
    MapBuilder& terrain(Vec2 mins, Vec2 maxs, int cells, const std::function<float(Vec2)>& heightAt,
                        Surface surface = {});

    // What follows goes into a new brush model. The first is model 1.
    MapBuilder& beginModel();

    assets::ClipMap build() const { return map_; }

private:
    uint32_t materialOf(Surface surface);

    assets::ClipMap map_;
};

}  // namespace oiw::test
