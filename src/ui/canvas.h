// Drawing in two dimensions, in units that grow with the viewport: at 1280x720 a unit is a pixel.
// Edges and letters land on whole pixels, so they stay sharp at any size.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "assets/font.h"
#include "render/frame.h"

namespace oiw::ui {

struct LoadedFont {
    const assets::Font* font = nullptr;
    render::MaterialHandle material = render::MaterialHandle::White;
};

enum class Align : uint8_t { Left, Centre, Right };

struct TextStyle {
    float size = 20;  // the height of a line
    Vec4 colour{1};
    Align align = Align::Left;
    float maxWidth = 10000;  // longer text ends in dots
};

inline Vec4 faded(Vec4 colour, float opacity) {
    return {Vec3{colour}, colour.w * glm::clamp(opacity, 0.0F, 1.0F)};
}

// Cuts upright quads to the viewport, and draws the corners of turned ones into it.
void confine(std::span<render::OverlayQuad> quads, const render::Viewport& viewport);

class Canvas {
public:
    // Without fonts, no text is drawn.
    Canvas(const render::Viewport& viewport, std::span<const LoadedFont> fonts,
           std::vector<render::OverlayQuad>& quads);

    // At least 800 by 450.
    Vec2 size() const { return size_; }
    Vec2 centre() const { return size_ * 0.5F; }

    void fill(Vec2 topLeft, Vec2 size, Vec4 colour);
    // With a dark rim one pixel wide, to be seen on any background.
    void fillOutlined(Vec2 topLeft, Vec2 size, Vec4 colour);
    // Just outside a box that is given in pixels.
    void framePixels(Vec2 topLeft, Vec2 size, Vec4 colour);
    // Positive degrees turn it clockwise. A negative size mirrors it.
    void picture(render::MaterialHandle material, Vec2 centre, Vec2 size, Vec4 colour = Vec4{1},
                 float degrees = 0);
    // Its corners are in the canvas's units.
    void quad(render::OverlayQuad quad);

    // `at` is level with the middle of the capitals. Returns the width drawn. It may hold pad_glyphs.h's.
    float text(Vec2 at, std::string_view text, const TextStyle& style);
    float width(std::string_view text, const TextStyle& style) const;

private:
    // Text fitted to a font and a width. Lengths are pixels.
    struct Line {
        const LoadedFont* font = nullptr;
        float scale = 1;
        std::array<std::string_view, 2> pieces;
        float width = 0;
    };

    Line layOut(std::string_view text, const TextStyle& style) const;
    float textWithGlyphs(Vec2 at, std::string_view text, TextStyle style);
    void drawLine(const Line& line, Vec2 pen, Vec4 colour);
    void fillPixels(Vec2 topLeft, Vec2 size, Vec4 colour);
    Vec2 toPixels(Vec2 point) const { return glm::floor(origin_ + point * scale_ + 0.5F); }

    std::span<const LoadedFont> fonts_;
    std::vector<render::OverlayQuad>& quads_;
    Vec2 origin_;
    float scale_;
    Vec2 size_;
};

}  // namespace oiw::ui
