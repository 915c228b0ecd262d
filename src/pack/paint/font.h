// A `font` statement: a typeface of strokes, rasterised at one size into an atlas.
#pragma once

#include <span>

#include "assets/font.h"
#include "assets/image.h"
#include "pack/source.h"

namespace oiw::pack {

struct PaintedFont {
    assets::Font font;  // its material, which the caller makes, is named as the atlas is
    assets::Image atlas;
};

// `sources` is searched for the typeface, which must draw every character from 33 to 127.
PaintedFont paintFont(const Statement& font, std::span<const Statement> sources);

}  // namespace oiw::pack
