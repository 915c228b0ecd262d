// Loads a multiplayer map of World at War, Black Ops or Modern Warfare 2.
#pragma once

#include "assets/bundle.h"
#include "base/jobs.h"
#include "install/other_games.h"

namespace oiw::install {

// Zones such as localized_mp_makin, which have a map's soldiers and voices.
std::vector<base::Path> findTwinsOfMap(const OtherInstall& install, std::string_view map);

// The map with what it borrows from its game's shared zones, all in the game's namespace, and through
// checkMap. Throws if the map is missing or damaged. A shared zone that is damaged costs a warning.
assets::Bundle readOtherMap(const OtherGames& games, const OtherName& map, base::Jobs& jobs);

}  // namespace oiw::install
