// The other games whose guns and characters a match lets in, as `sv_otherGames` names them.
#pragma once

#include <string>
#include <vector>

#include "install/games.h"

namespace oiw::server {

// "all", "none", or any of "waw", "blackops" and "mw2" between spaces or commas. Another word costs a
// warning.
std::vector<const install::Game*> parseAllowedGames(std::string_view text);

// As that takes them.
std::string spellGames(const std::vector<const install::Game*>& games);

}  // namespace oiw::server
