// The letters of a typeface, as strokes in its own units.
#pragma once

#include <map>

#include "pack/paint/strokes.h"

namespace oiw::pack {

struct Outline {
    std::vector<Stroke> strokes;
    float width = 0;
    float top = 0;
};

// By their Unicode numbers, from 33. A typeface must have a `glyph` for all of ASCII. It gives further
// letters by `glyph`, by `same LETTER MODEL...` and by `accented ACCENT LETTER MODEL...`.
std::map<uint16_t, Outline> outlinesOf(const Statement& typeface);

// The number of the child `name`. Throws unless it is within those bounds.
float boundedMeasure(const Statement& parent, std::string_view name, float lowest, float highest);

}  // namespace oiw::pack
