// Reads what another game offers to a class out of its own tables. docs/other-classes.md has their columns.
#pragma once

#include <functional>
#include <span>

#include "assets/bundle.h"
#include "assets/gun_catalogue.h"
#include "install/other_games.h"

namespace oiw::install {

// Hears of a listed weapon that is damaged, or a gun that is missing, by a name such as "ak47".
using LeftOutListener = std::function<void(const std::string& reference)>;

// A gun or an attachment is listed if it has a weapon, in `files` or in a zone. A picture is named if a zone
// has its material. Throws if that leaves no gun.
assets::GunCatalogue readGunTables(const Game& game, std::span<const assets::Bundle> zones,
                                   const FileSystem& files, const LeftOutListener& onLeftOut = {});

}  // namespace oiw::install
