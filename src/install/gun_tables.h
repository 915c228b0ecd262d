// Reads what another game offers to a class out of its own tables. docs/other-classes.md has their columns.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "assets/gun_catalogue.h"
#include "install/other_games.h"

namespace oiw::install {

// A gun or an attachment is listed if it has a weapon, in `files` or in a zone. A picture is named if a zone
// has its material. Throws if that leaves no gun.
assets::GunCatalogue readGunTables(const Game& game, std::span<const assets::Bundle> zones,
                                   const FileSystem& files);

}  // namespace oiw::install
