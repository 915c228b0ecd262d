#include "ui/pad_tester.h"

#include "ui/look.h"
#include "ui/pad_glyphs.h"

namespace oiw::ui {
namespace {

constexpr Vec2 testCard{390, 240};
constexpr Vec4 unlit{0.17F, 0.19F, 0.21F, 1};

// Lengths are from the card's middle, and grow with `scale`.
struct PadCard {
    Canvas& canvas;
    const TestedPad& pad;
    Vec2 middle;
    float scale;

    bool holds(input::PadButton button) const { return pad.state.held[static_cast<size_t>(button)]; }

    void write(Vec2 at, std::string_view text, Vec4 colour) const {
        canvas.text(middle + at * scale, text,
                    {.size = glm::max(17 * scale, 15.0F),
                     .colour = colour,
                     .align = Align::Centre,
                     .maxWidth = (testCard.x - 20) * scale});
    }

    void button(input::PadButton which, Vec2 at) const {
        const Vec2 centre = middle + at * scale;
        const std::string glyph = padGlyph(which, pad.family);
        const float size = 22 * scale;
        const float width = padGlyphWidth(canvas, glyph, size);
        const Vec2 lit{width + 6 * scale, size + 6 * scale};
        if (holds(which)) canvas.fill(centre - lit / 2.0F, lit, colours::own);
        drawPadGlyph(canvas, centre - Vec2{width / 2, 0}, glyph, size, 1);
    }

    void cross(std::array<input::PadButton, 4> upDownLeftRight, Vec2 at) const {
        constexpr std::array<Vec2, 4> arms{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
        for (size_t arm = 0; arm < arms.size(); ++arm) button(upDownLeftRight[arm], at + arms[arm] * 26.0F);
    }

    void stick(input::PadButton click, Vec2 tilt, float deadZone, Vec2 at) const {
        const Vec2 centre = middle + at * scale;
        const float reach = 38 * scale;
        drawDisc(canvas, centre, reach + 2 * scale, holds(click) ? colours::own : unlit);
        drawDisc(canvas, centre, reach, unlit);
        drawDisc(canvas, centre, reach * deadZone, colours::panel);
        drawDisc(canvas, centre + tilt * reach, 4 * scale,
                 glm::length(tilt) > deadZone ? colours::own : colours::quiet);
        write(at + Vec2{0, 54}, Label{"{:.2f}  {:.2f}", tilt.x, 0 - tilt.y}, colours::quiet);
    }

    void trigger(input::PadButton which, float travel, Vec2 at) const {
        const Vec2 bar = Vec2{76, 5} * scale;
        const Vec2 corner = middle + (at + Vec2{-14, 17}) * scale - Vec2{at.x > 0 ? 48 * scale : 0, 0};
        button(which, at);
        canvas.fill(corner, bar, unlit);
        canvas.fill(corner, bar * Vec2{glm::clamp(travel, 0.0F, 1.0F), 1}, colours::own);
    }

    void draw() const {
        using enum input::PadButton;
        canvas.fill(middle - testCard * scale / 2.0F, testCard * scale, {0.07F, 0.09F, 0.11F, 0.95F});
        write({0, -103}, pad.title, colours::plain);
        trigger(LeftTrigger, pad.state.triggers.x, {-162, -68});
        trigger(RightTrigger, pad.state.triggers.y, {162, -68});
        button(LeftShoulder, {-116, -68});
        button(RightShoulder, {116, -68});
        button(Back, {-36, -68});
        button(Start, {36, -68});
        cross({Up, Down, Left, Right}, {-142, 10});
        cross({Y, A, X, B}, {142, 10});
        stick(LeftStick, pad.state.left, pad.deadZones.x, {-48, 10});
        stick(RightStick, pad.state.right, pad.deadZones.y, {48, 10});
        for (const auto& [paddle, x] :
             {std::pair{Paddle2, -162}, {Paddle4, -122}, {Paddle3, 122}, {Paddle1, 162}}) {
            if (holds(paddle) || pad.family == input::PadFamily::Deck) button(paddle, {x, 96});
        }
        write({0, 96},
              pad.hasGyro ? Label{"Gyro  {:.0f}  {:.0f}", pad.state.gyro.x, pad.state.gyro.y}
                          : Label{"No gyro"},
              colours::quiet);
    }
};

}  // namespace

void drawPadTester(Canvas& canvas, std::span<const TestedPad> pads) {
    if (pads.empty())
        canvas.text(canvas.centre(), "Connect a controller",
                    {.size = 28, .colour = colours::plain, .align = Align::Centre});
    const size_t count = glm::min<size_t>(pads.size(), 4);
    const Vec2 grid{count > 1 ? 2 : 1, count > 2 ? 2 : 1};
    const Vec2 cell = testCard + 8.0F;
    // The menu's own title and buttons take the rest of its 4:3 middle.
    const Vec2 room = glm::min(canvas.size().y, canvas.size().x * 0.75F) * Vec2{1.27F, 0.73F} / (cell * grid);
    const float scale = glm::min(glm::min(room.x, room.y), 1.7F);
    for (size_t index = 0; index < count; ++index) {
        const Vec2 place = Vec2{index % 2, index >> 1} - (grid - 1.0F) / 2.0F;
        PadCard{canvas, pads[index], canvas.centre() + place * cell * scale, scale}.draw();
    }
}

}  // namespace oiw::ui
