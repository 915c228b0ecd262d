// An owner-draw or model item that the game itself paints and works, such as a chart or an emblem's grid.
#pragma once

#include <string_view>
#include <vector>

#include "assets/menu.h"
#include "render/frame.h"

namespace oiw::menu {

struct Painter;
struct Place;

// All that is needed to work any menu without a pointer, whichever device it comes from.
enum class Step : uint8_t { Up, Down, Left, Right, Accept, Back };

// Lengths are the menu's units, from the item's top left corner.
class Easel {
public:
    enum class Align : uint8_t { Left, Centre, Right };

    Easel(const Painter& painter, const Place& place);

    const assets::MenuItem& item() const;
    bool hasFocus() const;
    Vec2 size() const { return pixels_.size() / unit_; }
    render::Viewport pixels() const { return pixels_; }
    Vec2 toPixels(Vec2 point) const { return Vec2{pixels_.x, pixels_.y} + point * unit_; }

    void fill(Vec2 corner, Vec2 size, Vec4 colour) const;
    void picture(const std::string& material, Vec2 corner, Vec2 size, Vec4 colour = Vec4{1}) const;
    // Its corners are in pixels.
    void quad(const render::OverlayQuad& quad) const;
    // `at` is level with the middle of the capitals, and `scale` is as an item's `textscale`. Text that is
    // longer than `room` ends in dots. Returns the width drawn.
    float text(Vec2 at, std::string_view text, float scale, Vec4 colour, Align align = Align::Left,
               float room = 10000) const;
    float width(std::string_view text, float scale) const;

private:
    const Painter& painter_;
    const Place& place_;
    render::Viewport pixels_;
    float unit_;
};

struct Touch {
    enum class Kind : uint8_t {
        Hover,
        Press,  // taking it brings the drags and the release
        Drag,
        Release,
        // These two come while it has the focus. One that is not taken has its usual effect.
        Key,
        Step,
        // The `click` command, with its label in `key`. Taking it gives the item the focus, and works it.
        Label,
    };

    Kind kind = Kind::Hover;
    Vec2 place{0};  // of the pointer, in the menu's units from the item's top left corner
    bool mainButton = true;
    std::string_view key;
    Step step = Step::Accept;
};

}  // namespace oiw::menu
