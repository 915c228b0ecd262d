// What first person asks for by name, beside what a weapon names itself.
#pragma once

#include <array>

#include "assets/asked_name.h"

namespace oiw::scene::names {

// Tags.
inline constexpr std::string_view knifeInHands = "tag_knife_attach";
inline constexpr std::string_view rocketInGun = "tag_clip";

// For a weapon whose own scope picture is missing.
inline constexpr assets::AskedName usualScope{"material", "scope_overlay_m40a3"};

inline constexpr std::array firstPerson{usualScope};

}  // namespace oiw::scene::names
