// Everything under content/, compiled into assets. pack/install.h writes them to files.
#pragma once

#include <vector>

#include "assets/bundle.h"
#include "base/files.h"

namespace oiw::pack {

// The pack divides its assets among zones as the retail game does.
struct PackZones {
    assets::Bundle codePostGfx;           // materials and the stand-in table
    assets::Bundle localizedCodePostGfx;  // fonts
    assets::Bundle common;                // models, animations and weapons
};

// Quick: the zones only name their images.
PackZones compileZones(const base::Path& contentFolder);

// Slow: runs every texture's recipe, on all cores.
std::vector<assets::Image> paintImages(const base::Path& contentFolder);

}  // namespace oiw::pack
