#include "ui/report_prompt.h"

#include "ui/look.h"

namespace oiw::ui {

void drawReportPrompt(Canvas& canvas, const LineEditor& answer, std::string_view failure) {
    constexpr Vec2 box{720, 244};
    constexpr float inset = 24;
    constexpr float inner = box.x - 2 * inset;
    // Low on the screen, so that what is to be described stays in sight.
    const Vec2 corner{canvas.centre().x - box.x / 2, canvas.size().y - box.y - 40};
    canvas.fill({0, 0}, canvas.size(), faded(colours::panel, 0.3F));
    canvas.fill(corner, box, colours::panel);
    canvas.fill(corner, {box.x, 2}, colours::own);
    canvas.text(corner + Vec2{inset, 34}, "What is wrong?", {.size = 30, .colour = colours::plain});
    canvas.fill(corner + Vec2{inset, 62}, {inner, 114}, faded(colours::plain, 0.08F));
    answer.drawWrapped(canvas, corner + Vec2{inset + 10, 81},
                       {.colour = colours::plain, .maxWidth = inner - 20}, 4);
    canvas.text(
        corner + Vec2{inset, 196},
        failure.empty() ? "The picture, everyone's place and the replay are saved with it. Nothing is sent."
                        : failure,
        {.size = 17, .colour = failure.empty() ? colours::quiet : colours::hostile, .maxWidth = inner});
    canvas.text(corner + Vec2{inset, 222}, "Enter saves the report. Esc discards it.",
                {.size = 17, .colour = colours::own});
}

void drawReportReceipt(Canvas& canvas, std::string_view text, float opacity) {
    const TextStyle style{.size = 17,
                          .colour = faded(colours::plain, opacity),
                          .align = Align::Centre,
                          .maxWidth = canvas.size().x - 2 * margin};
    const Vec2 at{canvas.centre().x, canvas.size().y - 13};
    canvas.fill({0, at.y - 13}, {canvas.size().x, 26}, faded(colours::panel, 0.8F * opacity));
    canvas.text(at, text, style);
}

}  // namespace oiw::ui
