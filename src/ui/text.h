// UTF-8 text in a bitmap font. Text has no markup: every character is drawn as itself.
#pragma once

#include <string_view>

#include "assets/font.h"

namespace oiw::ui {

inline constexpr char32_t replacementCharacter = 0xFFFD;

// Removes the first character from text that is not empty. A malformed byte is a replacement character.
char32_t takeCharacter(std::string_view& text);

// The font's own glyph, or else the letter without its accent, or else a question mark.
const assets::Glyph& glyphFor(const assets::Font& font, char32_t character);

// In the font's own pixels.
int textWidth(const assets::Font& font, std::string_view text);

// The longest run of whole characters from the start that is no wider than `width`.
std::string_view fittingStart(const assets::Font& font, std::string_view text, int width);

}  // namespace oiw::ui
