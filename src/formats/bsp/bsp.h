// Compiled maps: the .d3dbsp files (IBSP version 22) that mappers have before they link a zone.
#pragma once

#include <string_view>

#include "assets/bundle.h"
#include "base/files.h"

namespace oiw::formats {

// Gives what linking would: one validated GfxWorld, ClipMap and MapEntities, all named
// "maps/mp/NAME.d3dbsp", and the images of the lightmaps and probes. The file only names its materials
// and models.
assets::Bundle readBsp(const base::Path& path);

// NAME is the stem of `sourceName`. The lightmaps are views of `file`.
assets::Bundle readBsp(const base::Bytes& file, std::string_view sourceName);

}  // namespace oiw::formats
