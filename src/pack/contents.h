// Everything under content/, compiled into assets. pack/install.h writes them to files.
#pragma once

#include <vector>

#include "assets/bundle.h"
#include "base/files.h"

namespace oiw::pack {

// The pack divides its assets among zones as the retail game does.
struct PackZones {
    assets::Bundle codePostGfx;           // materials, tables and default assets
    assets::Bundle localizedCodePostGfx;  // fonts and strings
    assets::Bundle ui;                    // what only the menus need
    assets::Bundle common;                // models, animations, weapons, effects and raw files
    assets::Bundle localizedCommon;       // the HUD's materials
};

// The zones only name the textures' images.
PackZones compileZones(const base::Path& contentFolder);

// Slow: runs every texture's recipe, on all cores.
std::vector<assets::Image> paintImages(const base::Path& contentFolder);

}  // namespace oiw::pack
