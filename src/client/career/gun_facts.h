// What several screens say of a gun.
#pragma once

#include "assets/weapon.h"
#include "client/career/previews.h"
#include "client/career/row_list.h"
#include "sim/variants.h"

namespace oiw::client::career {

struct TunedGun {
    const assets::Weapon* weapon = nullptr;
    sim::VariantId variant = 0;
};

inline constexpr float attributePitch = 19;
inline constexpr float attributesHeight = attributePitch * sim::qualities.size();

// A bar for each quality. What `gun` has more or less of than `before` is green or red.
void paintAttributes(const Easel& easel, Vec2 corner, float width, TunedGun gun, TunedGun before);

// "+10% Damage, -6% Fire Rate"
std::string listOfChanges(sim::VariantId variant);

// Gives the row the outline of one of CoD4's weapons, or the picture of another game's, if it has one.
void takeIcon(Previews& previews, const std::string& reference, const std::string& picture, Row& row);

// With its game, if that is not CoD4: "AK47 (Black Ops)".
std::string titleAndGame(const profile::Item& item);

}  // namespace oiw::client::career
