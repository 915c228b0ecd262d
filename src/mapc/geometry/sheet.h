// A source's terrain mesh or curve, as triangles in the world.
#pragma once

#include "mapc/geometry/solid.h"

namespace oiw::mapc {

struct SheetPoint {
    Vec3 position{0};
    Vec2 uv{0};
    Vec4 colour{0};    // blue, green, red and alpha, up to 255
    Vec2 unrolled{0};  // inches along the sheet, as if it were laid flat
};

struct Sheet {
    std::vector<SheetPoint> points;
    std::vector<std::array<uint32_t, 3>> triangles;  // clockwise, and none without area
    uint32_t material = 0;
    uint32_t contents = 0;
    uint32_t model = 0;
    float texelInches = 32;
    bool smooth = true;
};

// A curve is divided where the official compiler divides it, so that both collide alike.
Sheet makeSheet(const formats::map::Patch& patch, const Placement& placement, Palette& palette,
                const Place& place);

}  // namespace oiw::mapc
