#include "ui/canvas.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/pad_glyphs.h"
#include "ui/text.h"

namespace oiw::ui {
namespace {

// A small viewport shrinks things less than in proportion, so that they can still be read.
float pixelsPerUnit(Vec2 viewport) {
    const float proportional = viewport.y / 720;
    const float legible = std::max(proportional, std::sqrt(std::max(proportional, 0.0F)));
    return std::max(std::min({legible, viewport.x / 800, viewport.y / 450}), 1e-3F);
}

// Shrinking a font looks better than stretching one.
float misfit(const LoadedFont& loaded, float pixels) {
    const float ratio = pixels / static_cast<float>(loaded.font->pixelHeight);
    return ratio > 1 ? ratio * ratio * ratio : 1 / ratio;
}

}  // namespace

void confine(std::span<render::OverlayQuad> quads, const render::Viewport& viewport) {
    const Vec2 low{viewport.x, viewport.y};
    const Vec2 high = low + viewport.size();
    for (render::OverlayQuad& quad : quads) {
        const std::array<Vec2, 4> was = quad.corners;
        for (Vec2& corner : quad.corners) corner = glm::clamp(corner, low, high);
        const Vec2 span = was[2] - was[0];
        if (quad.corners == was || was[0].y != was[1].y || was[0].x != was[3].x || span.x * span.y == 0)
            continue;
        const Vec2 perPixel = (quad.uvMax - quad.uvMin) / span;
        quad.uvMin += (quad.corners[0] - was[0]) * perPixel;
        quad.uvMax += (quad.corners[2] - was[2]) * perPixel;
    }
}

Canvas::Canvas(const render::Viewport& viewport, std::span<const LoadedFont> fonts,
               std::vector<render::OverlayQuad>& quads)
    : fonts_{fonts},
      quads_{quads},
      origin_{viewport.x, viewport.y},
      scale_{pixelsPerUnit(viewport.size())},
      size_{viewport.size() / scale_} {}

void Canvas::fillPixels(Vec2 topLeft, Vec2 size, Vec4 colour) {
    if (colour.w > 0) quads_.push_back({.corners = render::rectangle(topLeft, size), .colour = colour});
}

void Canvas::fill(Vec2 topLeft, Vec2 size, Vec4 colour) {
    fillPixels(toPixels(topLeft), toPixels(topLeft + size) - toPixels(topLeft), colour);
}

void Canvas::fillOutlined(Vec2 topLeft, Vec2 size, Vec4 colour) {
    const Vec2 pixels = glm::max(glm::floor(size * scale_ + 0.5F), 1.0F);
    fillPixels(toPixels(topLeft) - 1.0F, pixels + 2.0F, {0, 0, 0, colour.w * 0.45F});
    fillPixels(toPixels(topLeft), pixels, colour);
}

void Canvas::framePixels(Vec2 topLeft, Vec2 size, Vec4 colour) {
    const float thick = std::max(std::round(1.5F * scale_), 1.0F);
    const Vec2 corner = glm::round(topLeft);
    const Vec2 end = glm::round(topLeft + size);
    for (const float y : {corner.y - thick, end.y})
        fillPixels({corner.x - thick, y}, {end.x - corner.x + 2 * thick, thick}, colour);
    for (const float x : {corner.x - thick, end.x})
        fillPixels({x, corner.y}, {thick, end.y - corner.y}, colour);
}

void Canvas::picture(render::MaterialHandle material, Vec2 centre, Vec2 size, Vec4 colour, float degrees) {
    if (colour.w <= 0) return;
    const Vec2 middle = origin_ + centre * scale_;
    const Vec2 turn = Vec2{cosDegrees(degrees), sinDegrees(degrees)} * (scale_ / 2);
    const Vec2 right = turn * size.x;
    const Vec2 down = Vec2{-turn.y, turn.x} * size.y;
    quads_.push_back({.corners = {middle - right - down, middle + right - down, middle + right + down,
                                  middle - right + down},
                      .colour = colour,
                      .material = material});
}

void Canvas::quad(render::OverlayQuad quad) {
    for (Vec2& corner : quad.corners) corner = origin_ + corner * scale_;
    quads_.push_back(quad);
}

Canvas::Line Canvas::layOut(std::string_view text, const TextStyle& style) const {
    if (fonts_.empty()) return {};
    // From a handheld's 800 lines up, capitals are at least 12 pixels high.
    const float pixels = std::max(style.size * scale_, scale_ > 1.1F ? 18.0F : 0.0F);
    Line line{.font = &*std::min_element(
                  fonts_.begin(), fonts_.end(),
                  [&](const auto& a, const auto& b) { return misfit(a, pixels) < misfit(b, pixels); }),
              .pieces = {text}};
    const assets::Font& font = *line.font->font;
    line.scale = pixels / static_cast<float>(font.pixelHeight);
    // A font is sharpest at its own size, which is worth a small error.
    if (std::abs(line.scale - 1) < 0.13F) line.scale = 1;

    const auto room = static_cast<int>(style.maxWidth * scale_ / line.scale);
    if (textWidth(font, text) > room) {
        constexpr std::string_view dots = "...";
        line.pieces = {fittingStart(font, text, room - textWidth(font, dots)), dots};
    }
    line.width =
        static_cast<float>(textWidth(font, line.pieces[0]) + textWidth(font, line.pieces[1])) * line.scale;
    return line;
}

void Canvas::drawLine(const Line& line, Vec2 pen, Vec4 colour) {
    for (std::string_view rest : line.pieces) {
        while (!rest.empty()) {
            const assets::Glyph& glyph = glyphFor(*line.font->font, takeCharacter(rest));
            if (glyph.width > 0) {
                quads_.push_back({.corners = render::rectangle(pen + Vec2{glyph.left, glyph.top} * line.scale,
                                                               Vec2{glyph.width, glyph.height} * line.scale),
                                  .colour = colour,
                                  .material = line.font->material,
                                  .uvMin = glyph.uvMin,
                                  .uvMax = glyph.uvMax});
            }
            pen.x += static_cast<float>(glyph.advance) * line.scale;
        }
    }
}

float Canvas::textWithGlyphs(Vec2 at, std::string_view text, TextStyle style) {
    const float whole = width(text, style);
    at.x -= whole * static_cast<float>(std::exchange(style.align, Align::Left)) / 2;
    while (!text.empty() && style.maxWidth > style.size) {
        const size_t plain = std::min(findPadGlyph(text), text.size());
        const float drawn =
            plain > 0 ? this->text(at, text.substr(0, plain), style) : padGlyphWidth(*this, text, style.size);
        if (plain == 0) drawPadGlyph(*this, at, text, style.size, style.colour.w);
        text.remove_prefix(plain > 0 ? plain : padGlyphBytes);
        at.x += drawn;
        style.maxWidth -= drawn;
    }
    return whole;
}

float Canvas::text(Vec2 at, std::string_view text, const TextStyle& style) {
    if (findPadGlyph(text) != std::string_view::npos) return textWithGlyphs(at, text, style);
    const Line line = layOut(text, style);
    if (line.font != nullptr && style.colour.w > 0) {
        const assets::Glyph& capital = glyphFor(*line.font->font, 'H');
        const float middle =
            (static_cast<float>(capital.top) + static_cast<float>(capital.height) / 2) * line.scale;
        const float before = line.width * static_cast<float>(style.align) / 2;
        const Vec2 pen = toPixels(at - Vec2{before, middle} / scale_);
        const float drop = std::max(std::round(style.size * scale_ / 28), 1.0F);
        drawLine(line, pen + drop, {0, 0, 0, style.colour.w * 0.65F});
        drawLine(line, pen, style.colour);
    }
    return line.width / scale_;
}

float Canvas::width(std::string_view text, const TextStyle& style) const {
    float glyphs = 0;
    for (size_t place = findPadGlyph(text); place != std::string_view::npos; place = findPadGlyph(text)) {
        glyphs += layOut(text.substr(0, place), style).width / scale_ +
                  padGlyphWidth(*this, text.substr(place), style.size);
        text.remove_prefix(place + padGlyphBytes);
    }
    const float rest = layOut(text, style).width / scale_;
    return glyphs > 0 ? std::min(glyphs + rest, style.maxWidth) : rest;
}

}  // namespace oiw::ui
