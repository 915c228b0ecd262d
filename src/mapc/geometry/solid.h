// A source's brush, checked and placed in the world.
#pragma once

#include <optional>

#include "formats/map/source.h"
#include "mapc/palette.h"

namespace oiw::mapc {

// Where a prefab's contents go.
struct Placement {
    Transform turned;  // its axes have length one
    float scale = 1;

    base::Point turn(const base::Point& direction) const;
    base::Point apply(const base::Point& point) const;
};

struct Side {
    base::Plane plane;
    base::Winding face;
    uint32_t material = 0;
    std::array<glm::dvec4, 2> uv{};  // each takes (x, y, z, 1) to a texture coordinate
    float texelInches = 32;          // of the lightmap
    bool smooth = false;
};

struct Solid {
    std::vector<Side> sides;
    Bounds bounds;
    uint32_t contents = 0;
    uint32_t model = 0;
    Role role = Role::Drawn;  // of the material that sets its contents
    bool isOpaque = false;    // nothing within it can be seen
};

// Warns of a brush that encloses no space, and gives nothing.
std::optional<Solid> makeSolid(const formats::map::Brush& brush, const Placement& placement, Palette& palette,
                               const Place& place, const Warn& warn);

// What a brush or patch of that material stops.
uint32_t contentsOf(const formats::map::Traits& traits, uint32_t materialContents);

}  // namespace oiw::mapc
