// A folder laid out like a CoD4 install: localization.txt, zone/LANGUAGE/*.ff, main/*.iwd and usermaps/.
// The base pack is one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "assets/library.h"
#include "base/files.h"

namespace oiw::install {

struct GameFolder {
    base::Path root;
    assets::Family family = assets::Family::Game;
    std::string language = "english";

    // `name` is without ".ff".
    std::optional<base::Path> findZone(std::string_view name) const;
};

// Learns the language from localization.txt, or else from which zone folder has common_mp.ff.
GameFolder openGameFolder(const base::Path& root, assets::Family family);

}  // namespace oiw::install
