// A pad's buttons as small pictures. Each has a character of Unicode's private range, so that it can stand in
// any of the HUD's text, whichever font draws the rest.
#pragma once

#include <string>

#include "input/pad.h"
#include "ui/canvas.h"

namespace oiw::ui {

inline constexpr size_t padGlyphBytes = 3;

std::string padGlyph(input::PadButton button, input::PadFamily family);
// Where the first one is, or npos.
size_t findPadGlyph(std::string_view text);

// These take text that starts with one. `size` is the height of a line.
float padGlyphWidth(const Canvas& canvas, std::string_view text, float size);
void drawPadGlyph(Canvas& canvas, Vec2 left, std::string_view text, float size, float opacity);

// With a soft edge.
void drawDisc(Canvas& canvas, Vec2 centre, float radius, Vec4 colour);

}  // namespace oiw::ui
