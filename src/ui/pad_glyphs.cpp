#include "ui/pad_glyphs.h"

#include <algorithm>

namespace oiw::ui {
namespace {

using input::PadButton;
using input::PadFamily;

// In UTF-8 the characters from U+E000 are this byte, and then two that hold six bits each.
constexpr char glyphLead = '\xEE';
constexpr int glyphTrail = 0x80;
constexpr Vec3 capColour{0.16F, 0.17F, 0.19F};
constexpr Vec3 markColour{0.96F};
// Of A, B, X and Y.
constexpr std::array<Vec3, 4> xboxColours{
    {{0.45F, 0.9F, 0.35F}, {1, 0.4F, 0.35F}, {0.4F, 0.7F, 1}, {1, 0.85F, 0.25F}}};
constexpr std::array<Vec3, 4> sonyColours{
    {{0.55F, 0.72F, 1}, {1, 0.45F, 0.45F}, {1, 0.6F, 0.85F}, {0.3F, 0.9F, 0.75F}}};

struct PadGlyph {
    PadFamily family;
    PadButton button;

    bool isFace() const { return button <= PadButton::Y; }
    bool isArrow() const { return button >= PadButton::Up && button <= PadButton::Right; }
    std::string_view label() const { return input::labelOf(button, family); }
};

PadGlyph readGlyph(std::string_view text) {
    return {static_cast<PadFamily>(text[1] & 0x3F), static_cast<PadButton>(text[2] & 0x3F)};
}

TextStyle letteringFor(float size, Vec4 colour) {
    return {.size = size * 0.72F, .colour = colour, .align = Align::Centre};
}

// A ring's piece, or with no inner radius a disc's.
void drawRound(Canvas& canvas, Vec2 centre, float inner, float outer, Vec4 colour, int sides = 20,
               float turn = 0) {
    for (int side = 0; side < sides; ++side) {
        const auto towards = [&](int corner) {
            const float degrees = turn + 360.0F * static_cast<float>(corner) / static_cast<float>(sides);
            return Vec2{sinDegrees(degrees), -cosDegrees(degrees)};
        };
        const Vec2 from = towards(side);
        const Vec2 to = towards(side + 1);
        canvas.quad({.corners = {centre + from * inner, centre + from * outer, centre + to * outer,
                                 centre + to * inner},
                     .colour = colour});
    }
}

void drawOutline(Canvas& canvas, Vec2 centre, float radius, float thick, Vec4 colour, int sides,
                 float turn = 0) {
    drawRound(canvas, centre, radius - thick - 0.4F, radius + 0.4F, faded(colour, 0.4F), sides, turn);
    drawRound(canvas, centre, radius - thick, radius, colour, sides, turn);
}

void drawSonyMark(Canvas& canvas, Vec2 centre, float size, PadButton button, Vec4 colour) {
    const float thick = size * 0.075F;
    if (button == PadButton::B) drawOutline(canvas, centre, size * 0.29F, thick, colour, 20);
    if (button == PadButton::X) drawOutline(canvas, centre, size * 0.35F, thick * 1.4F, colour, 4, 45);
    if (button == PadButton::Y) drawOutline(canvas, centre, size * 0.35F, thick * 2, colour, 3);
    if (button != PadButton::A) return;
    for (const float degrees : {45.0F, -45.0F})
        canvas.picture(render::MaterialHandle::White, centre, {size * 0.62F, thick * 1.3F}, colour, degrees);
}

void drawCross(Canvas& canvas, Vec2 centre, float size, PadButton button, float opacity) {
    constexpr std::array<Vec2, 4> arms{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const float arm = size * 0.34F;
    for (const Vec2 bar : {Vec2{3 * arm, arm}, Vec2{arm, 3 * arm}})
        canvas.fill(centre - bar / 2.0F - 1.0F, bar + 2.0F, {Vec3{0.6F}, opacity});
    for (const Vec2 bar : {Vec2{3 * arm, arm}, Vec2{arm, 3 * arm}})
        canvas.fill(centre - bar / 2.0F, bar, {capColour, opacity});
    const Vec2 lit = arms[static_cast<size_t>(button) - static_cast<size_t>(PadButton::Up)];
    canvas.fill(centre + lit * arm - arm / 2, Vec2{arm}, {markColour, opacity});
}

}  // namespace

std::string padGlyph(PadButton button, PadFamily family) {
    return {glyphLead, static_cast<char>(glyphTrail + static_cast<int>(family)),
            static_cast<char>(glyphTrail + static_cast<int>(button))};
}

size_t findPadGlyph(std::string_view text) {
    for (size_t place = text.find(glyphLead); place != std::string_view::npos && place + 2 < text.size();
         place = text.find(glyphLead, place + 1)) {
        const auto trail = [&](size_t offset) {
            return static_cast<size_t>(static_cast<uint8_t>(text[place + offset]) ^ glyphTrail);
        };
        if (trail(1) < input::padFamilyCount && trail(2) < input::bindablePadButtons) return place;
    }
    return std::string_view::npos;
}

void drawDisc(Canvas& canvas, Vec2 centre, float radius, Vec4 colour) {
    const int sides = std::clamp(static_cast<int>(radius * 1.5F), 16, 48);
    drawRound(canvas, centre, radius, radius + 0.6F, faded(colour, 0.4F), sides);
    drawRound(canvas, centre, 0, radius, colour, sides);
}

float padGlyphWidth(const Canvas& canvas, std::string_view text, float size) {
    const PadGlyph glyph = readGlyph(text);
    const float label =
        glyph.isFace() || glyph.isArrow() ? 0 : canvas.width(glyph.label(), letteringFor(size, {}));
    return std::max(label + size * 0.6F, size * 1.2F);
}

void drawPadGlyph(Canvas& canvas, Vec2 left, std::string_view text, float size, float opacity) {
    const PadGlyph glyph = readGlyph(text);
    const float width = padGlyphWidth(canvas, text, size);
    const Vec2 centre = left + Vec2{width / 2, 0};
    if (glyph.isArrow()) {
        drawCross(canvas, centre, size, glyph.button, opacity);
        return;
    }
    Vec4 ink{markColour, opacity};
    if (glyph.isFace()) {
        drawDisc(canvas, centre, size * 0.55F, {Vec3{0.6F}, opacity});
        drawDisc(canvas, centre, size * 0.55F - 1.2F, {capColour, opacity});
        const auto index = static_cast<size_t>(glyph.button);
        if (glyph.family == PadFamily::PlayStation) {
            drawSonyMark(canvas, centre, size, glyph.button, {sonyColours[index], opacity});
            return;
        }
        if (glyph.family == PadFamily::Xbox) ink = {xboxColours[index], opacity};
    } else {
        const Vec2 cap{width - size * 0.2F, size * 0.9F};
        canvas.fill(centre - cap / 2.0F - 1.0F, cap + 2.0F, {Vec3{0.6F}, opacity});
        canvas.fill(centre - cap / 2.0F, cap, {capColour, opacity});
    }
    canvas.text(centre, glyph.label(), letteringFor(size, ink));
}

}  // namespace oiw::ui
