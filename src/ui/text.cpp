#include "ui/text.h"

#include <algorithm>
#include <bit>

#include "base/letters.h"

namespace oiw::ui {
namespace {

// The nearest plain letter for each character from U+00C0 to U+017F.
constexpr char32_t firstAccented = 0xC0;
constexpr std::string_view unaccented = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                        "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

}  // namespace

char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<uint8_t>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const int length = std::countl_one(lead);
    if (length < 2 || length > 4) return replacementCharacter;

    char32_t character = lead & (0x7F >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || !base::continuesCharacter(text.front())) return replacementCharacter;
        character = character << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 5> smallestOfLength{0, 0, 0x80, 0x800, 0x10000};
    return character >= smallestOfLength[length] && character <= 0x10FFFF ? character : replacementCharacter;
}

const assets::Glyph& glyphFor(const assets::Font& font, char32_t character) {
    constexpr char32_t first = ' ';
    constexpr char32_t end = 128;
    if (character >= first && character < end) return font.glyphs[character - first];
    // Our fonts number their other glyphs by Unicode. So, from U+00A0, does the western code page of
    // retail's.
    if (character >= 0xA0) {
        const auto own = std::lower_bound(
            font.glyphs.begin() + (end - first), font.glyphs.end(), character,
            [](const assets::Glyph& glyph, char32_t wanted) { return glyph.letter < wanted; });
        if (own != font.glyphs.end() && own->letter == character) return *own;
    }
    const bool accented = character >= firstAccented && character < firstAccented + unaccented.size();
    return font.glyphs[(accented ? unaccented[character - firstAccented] : '?') - first];
}

int textWidth(const assets::Font& font, std::string_view text) {
    int width = 0;
    while (!text.empty()) width += glyphFor(font, takeCharacter(text)).advance;
    return width;
}

std::string_view fittingStart(const assets::Font& font, std::string_view text, int width) {
    for (std::string_view rest = text; !rest.empty();) {
        const size_t taken = text.size() - rest.size();
        width -= glyphFor(font, takeCharacter(rest)).advance;
        if (width < 0) return text.substr(0, taken);
    }
    return text;
}

}  // namespace oiw::ui
