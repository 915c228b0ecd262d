#include "ui/captions.h"

#include "ui/look.h"

namespace oiw::ui {

void drawCaption(Canvas& canvas, std::string_view caption, float lowest, bool besideCard) {
    if (caption.empty()) return;
    const TextStyle style{.size = 20, .align = Align::Centre, .maxWidth = canvas.size().x * 0.6F};
    const Vec2 plate{canvas.width(caption, style) + 24, 30};
    // In a small view it keeps below the prompts.
    const float low = glm::max(canvas.size().y - 96, canvas.centre().y + 196);
    // Where the card leaves no room, it goes over the band that names the killer, and the line above that.
    const bool meetsCard = besideCard && plate.x / 2 + 8 > canvas.centre().x - margin - playerCardSize.x;
    const float usual = meetsCard ? canvas.size().y - 246 : low;
    const Vec2 middle{canvas.centre().x, glm::min(usual, lowest - plate.y / 2 - 4)};
    canvas.fill(middle - plate * 0.5F, plate, {0, 0, 0, 0.55F});
    canvas.text(middle, caption, style);
}

}  // namespace oiw::ui
