// A mod is a folder with a mod.ff, archives or loose files, all of which beat the game's own.
#pragma once

#include <span>
#include <string_view>

#include "install/game_folder.h"

namespace oiw::install {

// `wanted` is NAME or mods/NAME in one of `games`, where a later one wins, or else a folder or its mod.ff,
// in any letter case. Throws if there is no such mod.
base::Path findMod(std::string_view wanted, std::span<const GameFolder> games);

}  // namespace oiw::install
