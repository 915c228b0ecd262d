// From what a user types after --map to the file that holds the map.
#pragma once

#include <span>
#include <string_view>

#include "install/game_folder.h"

namespace oiw::install {

struct MapFile {
    base::Path path;  // a .ff or a .d3dbsp
    assets::Family family = assets::Family::Game;
    // False in a game's zone folder, whose maps take their images from main.
    bool hasFilesBesideIt = true;
};

// `wanted` is a name, a folder or a file, in any letter case. A name is looked up in `games`, where a
// later one wins, and then in the working folder. Throws unless that gives exactly one playable map.
MapFile findMap(std::string_view wanted, std::span<const GameFolder> games);

}  // namespace oiw::install
