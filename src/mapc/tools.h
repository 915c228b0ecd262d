// Tool materials, such as caulk and the clips. They are known by name, since their files are the retail
// game's.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace oiw::mapc {

enum class Role : uint8_t {
    Drawn,
    Sky,
    Caulk,         // a solid's unseen faces
    NoDraw,        // the same, but it leaves the solid open to sight and light
    Clip,          // collides, and nothing else
    ShadowCaster,  // blocks light
    Origin,        // marks a brush entity's origin
    GridVolume,    // asks for light grid points
    Ignored,       // portals and hints, which a map of one cell has no use for
};

struct Tool {
    Role role = Role::Drawn;
    uint32_t surfaceFlags = 0;
    uint32_t contents = 0;
};

inline constexpr uint32_t weaponClipContents = 0x2080;
inline constexpr uint32_t detailContents = 0x8000000;
inline constexpr uint32_t surfaceTypeShift = 20;

// `name` is in lower case.
std::optional<Tool> findTool(std::string_view name);

}  // namespace oiw::mapc
