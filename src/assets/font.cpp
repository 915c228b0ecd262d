#include "assets/font.h"

#include "base/error.h"

namespace oiw::assets {

void validate(const Font& font) {
    constexpr size_t asciiGlyphs = 96;
    if (font.pixelHeight <= 0) base::fail("font '{}': it is {} pixels high", font.name, font.pixelHeight);
    if (font.glyphs.size() < asciiGlyphs) {
        base::fail("font '{}': it has {} glyphs and needs {}", font.name, font.glyphs.size(), asciiGlyphs);
    }
    for (const Glyph& glyph : font.glyphs) {
        if (!isFinite({glyph.uvMin, 0}) || !isFinite({glyph.uvMax, 0})) {
            base::fail("font '{}': glyph {} has no place in the image", font.name, glyph.letter);
        }
    }
}

}  // namespace oiw::assets
