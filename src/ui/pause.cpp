#include "ui/pause.h"

#include "ui/look.h"

namespace oiw::ui {

void drawPause(Canvas& canvas, std::span<const KeyHint> keys) {
    constexpr float rowHeight = 22;
    constexpr float gutter = 12;
    canvas.fill({0, 0}, canvas.size(), faded(colours::panel, 0.8F));
    Vec2 pen = canvas.centre() - Vec2{0, 40 + rowHeight * static_cast<float>(keys.size()) / 2};
    canvas.text(pen, "PAUSED", {.size = 44, .colour = colours::plain, .align = Align::Centre});
    pen.y += 42;
    canvas.text(pen, "Click to resume, or press Q to quit", {.colour = colours::own, .align = Align::Centre});
    pen.y += 20;
    for (const KeyHint& hint : keys) {
        pen.y += rowHeight;
        canvas.text(pen - Vec2{gutter, 0}, hint.key, {.colour = colours::plain, .align = Align::Right});
        canvas.text(pen + Vec2{gutter, 0}, hint.action, {.colour = colours::quiet});
    }
}

}  // namespace oiw::ui
