// Black Ops' camouflages, as models of their own like CoD4's. That game keeps one model of a gun, and a table
// of which of its materials take which detail image. Names here have no namespace.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "install/games.h"

namespace oiw::install {

// Gives a gun of Black Ops the names of its camouflaged models, whether or not it turns out to have them.
void nameCamouflages(const Game& game, assets::Weapon& weapon);

// Adds those models and their materials, and gives the plain models their metal and wood. `guns` holds the
// weapons with their models and materials. Nothing happens unless one of `zones` has the table.
void paintCamouflages(std::span<const assets::Bundle> zones, assets::Bundle& guns);

// Whether the table gives the gun, such as "ak47", any material to paint.
bool takesCamouflage(std::span<const assets::Bundle> zones, std::string_view gun);

}  // namespace oiw::install
