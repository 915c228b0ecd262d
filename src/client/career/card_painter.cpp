#include "client/career/card_painter.h"

#include "client/shell/shell.h"
#include "ui/look.h"

namespace oiw::client::career {

float CardPainter::paint(const Easel& easel, std::string_view name, const sim::Card& card) {
    if (!art_) {
        const assets::Library& library = shell_.content().library();
        art_.emplace(library,
                     [&](std::string_view material) { return shell_.renderer().material(material); });
        fonts_ = ui::loadFonts(library, shell_.renderer());
    }
    // A canvas of this shape is 800 units wide.
    constexpr float rim = 1.5F;
    const render::Viewport box = easel.pixels();
    const auto side =
        static_cast<int>(static_cast<float>(box.width) * 800 / (ui::playerCardSize.x + 2 * rim));
    std::vector<render::OverlayQuad> quads;
    ui::Canvas canvas{{box.x, box.y, side, side}, fonts_, quads};
    ui::drawPlayerCard(canvas, *art_, Vec2{rim}, name, card);
    for (const render::OverlayQuad& quad : quads) easel.quad(quad);
    return easel.size().x * ui::playerCardSize.y / ui::playerCardSize.x;
}

}  // namespace oiw::client::career
