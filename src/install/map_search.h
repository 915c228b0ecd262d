// From what a user types after --map to the file that holds the map.
#pragma once

#include <span>
#include <string_view>

#include "install/game_folder.h"

namespace oiw::install {

struct MapFile {
    base::Path path;  // a .ff, a .d3dbsp or a .map
    assets::Family family = assets::Family::Game;
    // In a game's zone folder. Such a map takes its images from main, and others from beside themselves.
    bool isStock = false;
};

// `wanted` is a name, a folder or a file, in any letter case. A name is looked up in the mod, then in
// `games`, where a later one wins, and then in the working folder. Throws unless that gives exactly one
// map.
MapFile findMap(std::string_view wanted, std::span<const GameFolder> games,
                const std::optional<base::Path>& mod = {});

enum class MapForms : uint8_t { Any, Compiled };

// The names by which findMap finds a map of the games or the mod: in lower case, sorted, and each once.
std::vector<std::string> listMaps(std::span<const GameFolder> games, const std::optional<base::Path>& mod,
                                  MapForms forms = MapForms::Any);

}  // namespace oiw::install
