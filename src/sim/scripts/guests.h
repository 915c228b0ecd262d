// Players as scripts know them: their coming, going, sides, spawns and menus. Each is called once a frame.
#pragma once

#include "sim/scripts/host.h"

namespace oiw::sim {

// Before any script runs, so that none meets a player who has gone.
void seeOffGuests(ScriptHost& host);

void tellOfGuests(ScriptHost& host);

// "allies", "axis" or "spectator".
std::string_view sideName(const Player& player);

}  // namespace oiw::sim
