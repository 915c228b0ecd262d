// Assets that are lists of figures, as tables with a row of headings.
#pragma once

#include <span>

#include "assets/font.h"
#include "assets/material.h"
#include "assets/sound.h"
#include "assets/text_assets.h"

namespace oiw::extract {

// A row for each variant.
assets::StringTable tableOfAliases(std::span<const assets::SoundAlias> aliases);
// A row for each glyph.
assets::StringTable tableOfFont(const assets::Font& font);
// Which images each has.
assets::StringTable tableOfMaterials(std::span<const assets::Material> materials);

}  // namespace oiw::extract
