// Bitmap fonts: rectangles in one material's image.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/math.h"

namespace oiw::assets {

// In pixels of the font's own size.
struct Glyph {
    uint16_t letter = 0;
    int8_t left = 0;  // the rectangle's corner, from the pen on the baseline; y is down
    int8_t top = 0;
    uint8_t advance = 0;
    uint8_t width = 0;
    uint8_t height = 0;
    Vec2 uvMin{0};
    Vec2 uvMax{0};
};

struct Font {
    std::string name;
    int pixelHeight = 0;
    std::string material;
    std::vector<Glyph> glyphs;  // characters 32 to 127 first, then the rest by code
    std::string glowMaterial;
};

// Throws unless the font has a height and its first 96 glyphs.
void validate(const Font& font);

}  // namespace oiw::assets
