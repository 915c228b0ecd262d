// A map's fog, read from the text of its scripts without running them.
#pragma once

#include <optional>
#include <string_view>

#include "assets/fog.h"
#include "assets/library.h"

namespace oiw::formats {

// The first `setExpFog(start, halfway, r, g, b, time)` whose arguments are numbers or quotients such as
// 128/255. Comments, strings and developer blocks are passed over.
std::optional<assets::Fog> readFog(std::string_view script);

// From maps/createart/NAME_art.gsc, or else maps/mp/NAME.gsc, or else none.
assets::Fog findFog(const assets::Library& library, std::string_view mapName);

}  // namespace oiw::formats
