// How a player's career shows to others: their badge of rank, and their calling card with its emblem.
#pragma once

#include <optional>

#include "assets/library.h"
#include "render/renderer.h"
#include "sim/card.h"
#include "ui/canvas.h"

namespace oiw::ui {

class CardArt {
public:
    CardArt(const assets::Library& library, const render::MaterialSource& materials);

    // Nothing where no layer can draw it.
    std::optional<render::MaterialHandle> badge(const sim::Card& card) const;
    render::MaterialHandle backdrop(const sim::Card& card) const {
        return backdrops_[card.callingCard % backdrops_.size()];
    }

private:
    std::vector<std::optional<render::MaterialHandle>> ranks_;
    std::vector<std::optional<render::MaterialHandle>> prestiges_;  // from the first
    std::array<render::MaterialHandle, sim::callingCardCount> backdrops_{};
};

inline constexpr Vec2 playerCardSize{340, 80};

Vec4 emblemColour(int number);
void drawEmblem(Canvas& canvas, const sim::Emblem& emblem, Vec2 corner, float side);
void drawPlayerCard(Canvas& canvas, const CardArt& art, Vec2 corner, std::string_view name,
                    const sim::Card& card);

}  // namespace oiw::ui
