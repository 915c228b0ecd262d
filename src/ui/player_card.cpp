#include "ui/player_card.h"

#include "assets/stand_ins.h"
#include "assets/tables.h"
#include "profile/identity.h"
#include "ui/look.h"

namespace oiw::ui {

CardArt::CardArt(const assets::Library& library, const render::MaterialSource& materials) {
    const auto iconOf = [&](int rank, size_t prestige) {
        return lookUp(library, names::rankIconTable, 0, std::to_string(rank), 1 + prestige);
    };
    const auto load = [&](std::string_view name) {
        return assets::findDrawable(library, name) != nullptr ? std::optional{materials(name)} : std::nullopt;
    };
    for (int rank = 0; rank <= UINT8_MAX && !iconOf(rank, 0).empty(); ++rank)
        ranks_.push_back(load(iconOf(rank, 0)));
    for (size_t prestige = 1; prestige <= sim::maxPrestige; ++prestige)
        prestiges_.push_back(load(iconOf(0, prestige)));
    for (size_t card = 0; card < backdrops_.size(); ++card)
        backdrops_[card] = materials(profile::callingCards[card].material);
}

std::optional<render::MaterialHandle> CardArt::badge(const sim::Card& card) const {
    if (card.prestige > 0 && card.prestige <= prestiges_.size() && prestiges_[card.prestige - 1])
        return prestiges_[card.prestige - 1];
    return ranks_.empty() ? std::nullopt : ranks_[std::min<size_t>(card.rank, ranks_.size() - 1)];
}

Vec4 emblemColour(int number) {
    const uint32_t bytes = sim::emblemPalette.at(static_cast<size_t>(number));
    return Vec4{bytes >> 24, bytes >> 16 & 0xFF, bytes >> 8 & 0xFF, bytes & 0xFF} / 255.0F;
}

// Each run of one colour is one quad.
void drawEmblem(Canvas& canvas, const sim::Emblem& emblem, Vec2 corner, float side) {
    const float cell = side / sim::Emblem::side;
    for (int y = 0; y < sim::Emblem::side; ++y) {
        for (int start = 0, x = 1; x <= sim::Emblem::side; ++x) {
            if (x < sim::Emblem::side && emblem.at(x, y) == emblem.at(start, y)) continue;
            canvas.fill(corner + Vec2{start, y} * cell, Vec2{x - start, 1} * cell,
                        emblemColour(emblem.at(start, y)));
            start = x;
        }
    }
}

void drawPlayerCard(Canvas& canvas, const CardArt& art, Vec2 corner, std::string_view name,
                    const sim::Card& card) {
    constexpr Vec2 size = playerCardSize;
    constexpr float textLeft = 86;
    const profile::CallingCard& kind = profile::callingCards[card.callingCard % sim::callingCardCount];
    const Vec4 plate = faded(colours::panel, 0.82F);
    canvas.fill(corner - 1.5F, size + 3.0F, {0.55F, 0.57F, 0.58F, 1});
    canvas.fill(corner, size, colours::panel);
    canvas.quad({.corners = render::rectangle(corner, size),
                 .colour = {0.8F, 0.8F, 0.8F, 1},
                 .material = art.backdrop(card),
                 .uvMax = {1, size.y / size.x}});
    canvas.fill(corner + 6.0F, Vec2{68}, plate);
    drawEmblem(canvas, card.emblem, corner + 8.0F, 64);

    const Label tagged = taggedName(name, card);
    TextStyle style{.size = 26, .colour = colours::plain, .maxWidth = size.x - textLeft - 10};
    if (canvas.width(tagged, {.size = style.size}) > style.maxWidth) style.size = 20;
    canvas.fill(corner + Vec2{textLeft - 6, 6}, {canvas.width(tagged, style) + 12, 36}, plate);
    canvas.text(corner + Vec2{textLeft, 24}, tagged, style);
    const TextStyle titled{.size = 20, .colour = colours::own};
    canvas.fill(corner + Vec2{textLeft - 6, 45}, {canvas.width(kind.title, titled) + 12, 29}, plate);
    canvas.text(corner + Vec2{textLeft, 59}, kind.title, titled);
    canvas.fill(corner + Vec2{size.x - 76, 45}, {70, 29}, plate);
    if (const auto badge = art.badge(card))
        canvas.picture(*badge, corner + Vec2{size.x - 58, 59.5F}, Vec2{27});
    canvas.text(corner + Vec2{size.x - 25, 59}, Label{"{}", card.rank + 1},
                {.size = 20, .colour = colours::plain, .align = Align::Centre});
}

}  // namespace oiw::ui
