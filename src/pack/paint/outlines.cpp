#include "pack/paint/outlines.h"

#include <algorithm>
#include <bit>
#include <optional>

#include <fmt/format.h>

namespace oiw::pack {
namespace {

const Statement& findGlyph(const Statement& typeface, const std::string& name, const Statement& user) {
    for (const Statement& child : typeface.children) {
        if (child.keyword == "glyph" && child.word(0) == name) return child;
    }
    user.fail(fmt::format("this typeface has no glyph '{}'", name));
}

std::string asciiGlyphName(char letter) {
    return letter == '"' ? "double_quote" : letter == '\x7F' ? "delete" : std::string(1, letter);
}

// Of a name that is one character of two or three bytes in UTF-8. Other names are ASCII's, or accents'.
std::optional<uint16_t> letterBeyondAscii(const std::string& name) {
    const auto length = static_cast<size_t>(std::countl_one(static_cast<uint8_t>(name[0])));
    if (length != name.size() || length < 2 || length > 3) return std::nullopt;
    int letter = name[0] & (0x7F >> length);
    for (const char byte : name.substr(1)) letter = letter << 6 | (byte & 0x3F);
    return letter;
}

Outline outlineOf(const Statement& glyph) {
    Outline outline{
        .width = glyph.find("width") != nullptr ? boundedMeasure(glyph, "width", 0, maxStrokeCoordinate) : 0};
    for (const Statement& child : glyph.children) {
        if (child.keyword == "width") continue;
        if (child.keyword != "stroke") child.fail("a glyph holds only 'stroke' and 'width'");
        outline.strokes.push_back(readStroke(child));
        for (const StrokePoint& point : outline.strokes.back().points) {
            outline.width = std::max(outline.width, point.at.x);
            outline.top = std::max(outline.top, point.at.y);
        }
    }
    return outline;
}

// An accent is centred on its letter. One that rises above the baseline is drawn from the letter's top.
Outline withAccent(Outline letter, const Outline& accent) {
    const float width = std::max(letter.width, accent.width);
    const auto shift = [](std::span<Stroke> strokes, Vec2 by) {
        for (Stroke& stroke : strokes) {
            for (StrokePoint& point : stroke.points) point.at += by;
        }
    };
    shift(letter.strokes, {(width - letter.width) / 2, 0});
    letter.strokes.insert(letter.strokes.end(), accent.strokes.begin(), accent.strokes.end());
    shift(std::span{letter.strokes}.last(accent.strokes.size()),
          {(width - accent.width) / 2, accent.top > 0 ? letter.top : 0});
    letter.width = width;
    return letter;
}

}  // namespace

float boundedMeasure(const Statement& parent, std::string_view name, float lowest, float highest) {
    const Statement& statement = parent.child(name);
    const float value = statement.number(0);
    if (value < lowest || value > highest)
        statement.fail(fmt::format("'{}' must be from {} to {}", name, lowest, highest));
    return value;
}

std::map<uint16_t, Outline> outlinesOf(const Statement& typeface) {
    std::map<uint16_t, Outline> outlines;
    for (uint16_t letter = 33; letter < 128; ++letter)
        outlines[letter] =
            outlineOf(findGlyph(typeface, asciiGlyphName(static_cast<char>(letter)), typeface));
    for (const Statement& child : typeface.children) {
        if (child.keyword == "glyph") {
            if (const auto letter = letterBeyondAscii(child.word(0))) outlines[*letter] = outlineOf(child);
        }
        if (child.keyword != "same" && child.keyword != "accented") continue;
        const bool accented = child.keyword == "accented";
        const Outline accent = accented ? outlineOf(findGlyph(typeface, child.word(0), child)) : Outline{};
        for (size_t index = accented ? 1 : 0; index < child.arguments.size(); index += 2) {
            const auto letter = letterBeyondAscii(child.word(index));
            if (!letter) child.fail(fmt::format("'{}' is not one letter beyond ASCII", child.word(index)));
            outlines[*letter] =
                withAccent(outlineOf(findGlyph(typeface, child.word(index + 1), child)), accent);
        }
    }
    return outlines;
}

}  // namespace oiw::pack
