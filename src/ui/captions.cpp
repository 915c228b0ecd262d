#include "ui/captions.h"

#include "ui/look.h"

namespace oiw::ui {

void drawCaption(Canvas& canvas, std::string_view caption, float lowest, bool besideCard) {
    if (caption.empty()) return;
    const TextStyle style{.size = 20, .align = Align::Centre, .maxWidth = canvas.size().x * 0.6F};
    const float width = canvas.width(caption, style) + 24;
    // It goes between the gauges, below the prompts. If it is too wide for that, it goes in the margin under
    // them.
    constexpr float streakTile = 32;  // as far as that stands out from its gauge
    constexpr float xpBar = 8;        // which a low view has along its edge
    const bool meetsGauges = width / 2 > canvas.centre().x - margin - gaugeSize.x - streakTile;
    const Vec2 plate{width, meetsGauges ? margin - xpBar : 30};
    const float low = meetsGauges ? canvas.size().y - xpBar - plate.y / 2
                                  : glm::max(canvas.size().y - 96, canvas.centre().y + 196);
    // Where the card leaves no room, it goes over the band that names the killer, and the line above that.
    const bool meetsCard = besideCard && plate.x / 2 + 8 > canvas.centre().x - margin - playerCardSize.x;
    const float usual = meetsCard ? canvas.size().y - 246 : low;
    const Vec2 middle{canvas.centre().x, glm::min(usual, lowest - plate.y / 2 - 4)};
    canvas.fill(middle - plate * 0.5F, plate, {0, 0, 0, 0.55F});
    canvas.text(middle, caption, style);
}

}  // namespace oiw::ui
