// Draws the HUD's player card in a menu.
#pragma once

#include "client/career/sketch.h"
#include "ui/player_card.h"

namespace oiw::client {
class Shell;
}

namespace oiw::client::career {

class CardPainter {
public:
    explicit CardPainter(Shell& shell) : shell_{shell} {}

    // Across the top of the easel. Returns its height.
    float paint(const Easel& easel, std::string_view name, const sim::Card& card);
    // The renderer's handles have ended.
    void forget() { art_.reset(); }

private:
    Shell& shell_;
    std::optional<ui::CardArt> art_;
    std::vector<ui::LoadedFont> fonts_;
};

}  // namespace oiw::client::career
