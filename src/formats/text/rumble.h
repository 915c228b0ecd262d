// The files in rumble/: a rumble, which has no extension, and the .rmb graphs that it names.
#pragma once

#include <string_view>

#include "assets/rumble.h"

namespace oiw::formats {

assets::Rumble readRumble(std::string_view file, std::string_view sourceName);
assets::RumbleGraph readRumbleGraph(std::string_view file, std::string_view sourceName);

}  // namespace oiw::formats
