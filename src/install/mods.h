// A mod is a folder with a mod.ff, archives or loose files, all of which beat the game's own.
#pragma once

#include <span>
#include <string_view>

#include "assets/weapon.h"
#include "install/file_system.h"
#include "install/game_folder.h"

namespace oiw::install {

// `wanted` is NAME or mods/NAME in one of `games`, where a later one wins, or else a folder or its mod.ff,
// in any letter case. Throws if there is no such mod.
base::Path findMod(std::string_view wanted, std::span<const GameFolder> games);

// Those in weapons/mp, which under a mod beat the weapons of all zones. A faulty one is left out with a
// warning.
std::vector<assets::Weapon> readWeaponFiles(const FileSystem& files);

}  // namespace oiw::install
