#include "pack/paint/font.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/text.h"
#include "pack/paint/encode.h"
#include "pack/paint/outlines.h"

namespace oiw::pack {
namespace {

// Clear texels between glyphs, so that the first mips do not mix neighbours.
constexpr int atlasPadding = 3;

// In pixels, but for `scale`, which is pixels for each unit of the typeface.
struct FontMeasures {
    float scale = 1;
    float weight = 1;
    float corner = 0;
    float gap = 0;
    float space = 0;
};

struct GlyphPicture {
    assets::Glyph glyph;
    std::vector<float> coverage;  // row by row
    int atlasX = 0;
    int atlasY = 0;
};

// A glyph in pixels, with y up. Its outer stems and its level strokes are moved onto whole pixels,
// which is what keeps small text crisp.
struct FittedGlyph {
    std::vector<StrokeSegment> segments;
    float width = 0;  // between the middles of the outermost strokes
    float lowest = 0;
    float highest = 0;
};

FittedGlyph fitGlyph(Outline outline, const FontMeasures& measures) {
    const float width = outline.width;
    FittedGlyph fitted{.width = std::round(width * measures.scale)};
    for (Stroke& stroke : outline.strokes) {
        for (StrokePoint& point : stroke.points) {
            point.at = {width > 0 ? point.at.x * fitted.width / width : 0,
                        std::round(point.at.y * measures.scale)};
            fitted.lowest = std::min(fitted.lowest, point.at.y);
            fitted.highest = std::max(fitted.highest, point.at.y);
        }
        for (const StrokeSegment& segment : flattenStroke(stroke, measures.corner))
            fitted.segments.push_back(segment);
    }
    return fitted;
}

GlyphPicture rasteriseGlyph(const Statement& source, const Outline& outline, const FontMeasures& measures) {
    const FittedGlyph fitted = fitGlyph(outline, measures);
    const float halfWeight = measures.weight / 2;
    // One clear pixel surrounds the ink, so that filtering fades it out and does not cut it off.
    const float inkTop = fitted.highest + std::ceil(measures.weight);
    const float width = fitted.width + std::ceil(measures.weight) + 2;
    const float height = inkTop - fitted.lowest + 2;
    const float advance = std::round(fitted.width + measures.weight + measures.gap);
    if (std::max({width, height, advance}) > 127) source.fail("a glyph is larger than 127 pixels");

    GlyphPicture picture{.glyph = {.left = static_cast<int8_t>(std::floor(measures.gap / 2) - 1),
                                   .top = static_cast<int8_t>(-inkTop - 1),
                                   .advance = static_cast<uint8_t>(advance),
                                   .width = static_cast<uint8_t>(width),
                                   .height = static_cast<uint8_t>(height)}};
    for (int y = 0; y < picture.glyph.height; ++y) {
        for (int x = 0; x < picture.glyph.width; ++x) {
            const Vec2 point{static_cast<float>(x) - 0.5F - halfWeight,
                             inkTop + 0.5F - static_cast<float>(y) - halfWeight};
            // The tips of slanted strokes are trimmed to the glyph's width.
            const float outside = std::max(-point.x, point.x - fitted.width) - halfWeight;
            const float distance = std::max(distanceToInk(fitted.segments, halfWeight, point), outside);
            picture.coverage.push_back(clampTo(0.5F - distance, 0, 1));
        }
    }
    return picture;
}

// Places the glyphs in rows, and gives the size of atlas that they need.
Size layOutAtlas(std::span<GlyphPicture> pictures, int pixelHeight) {
    const auto width =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(pixelHeight * 12, 256))));
    int x = atlasPadding;
    int y = atlasPadding;
    int bottom = 0;
    for (GlyphPicture& picture : pictures) {
        if (x + picture.glyph.width + atlasPadding > width) {
            x = atlasPadding;
            y = bottom;
        }
        picture.atlasX = x;
        picture.atlasY = y;
        x += picture.glyph.width + atlasPadding;
        bottom = std::max(bottom, y + picture.glyph.height + atlasPadding);
    }
    return {.width = width, .height = static_cast<int>(std::bit_ceil(static_cast<unsigned>(bottom)))};
}

const Statement& findTypeface(const Statement& use, std::span<const Statement> sources) {
    for (const Statement& source : sources) {
        if (source.keyword == "typeface" && source.word(0) == use.word(0)) return source;
    }
    use.fail(fmt::format("there is no typeface '{}'", use.word(0)));
}

}  // namespace

PaintedFont paintFont(const Statement& font, std::span<const Statement> sources) {
    const Statement& typeface = findTypeface(font.child("typeface"), sources);
    const int pixelHeight = font.child("height").integer(0, 8, 96);
    const float scale = static_cast<float>(pixelHeight) / boundedMeasure(typeface, "line", 8, 64);
    const FontMeasures measures{.scale = scale,
                                .weight = boundedMeasure(font, "weight", 0.5F, 8) * scale,
                                .corner = boundedMeasure(typeface, "corner", 0, 16) * scale,
                                .gap = boundedMeasure(typeface, "gap", 0, 8) * scale,
                                .space = boundedMeasure(typeface, "space", 0, 16) * scale};

    std::vector<GlyphPicture> pictures(1);
    pictures[0].glyph = {.letter = ' ', .advance = static_cast<uint8_t>(std::round(measures.space))};
    for (const auto& [letter, outline] : outlinesOf(typeface)) {
        pictures.push_back(rasteriseGlyph(typeface, outline, measures));
        pictures.back().glyph.letter = letter;
    }

    const Size size = layOutAtlas(pictures, pixelHeight);
    const Vec2 extent{size.width, size.height};
    const std::string atlasName = "oiw_" + base::toLower(font.word(0).substr(font.word(0).rfind('/') + 1));
    assets::Font result{.name = font.word(0), .pixelHeight = pixelHeight, .material = atlasName};
    Plane coverage = Plane::filled(size, 0);
    for (GlyphPicture& picture : pictures) {
        assets::Glyph& glyph = picture.glyph;
        for (int y = 0; y < glyph.height; ++y) {
            std::copy_n(&picture.coverage[static_cast<size_t>(y) * glyph.width], glyph.width,
                        coverage.row(picture.atlasY + y) + picture.atlasX);
        }
        glyph.uvMin = Vec2{picture.atlasX, picture.atlasY} / extent;
        glyph.uvMax = Vec2{picture.atlasX + glyph.width, picture.atlasY + glyph.height} / extent;
        result.glyphs.push_back(glyph);
    }
    const Plane white = Plane::constant(size, 1);
    return {
        result,
        {atlasName, encodeWithMips({white, white, white, coverage}, assets::PixelFormat::LuminanceAlpha8)}};
}

}  // namespace oiw::pack
