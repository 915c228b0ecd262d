// The language of content/maps. docs/pack-maps.md is its manual.
#pragma once

#include "mapc/compile.h"
#include "pack/maps/site.h"

namespace oiw::pack {

// `sources` are the kit's statements and then the map's own, with their templates not yet expanded. A mistake
// throws base::Error, with its file and line.
mapc::Design designMap(const std::string& name, std::span<const Statement> sources, Catalogue catalogue);

}  // namespace oiw::pack
