// Damage to entities, and the news of damage to players.
#pragma once

#include "sim/scripts/host.h"

namespace oiw::sim {

// Tells scripts of the blows that entities and players have taken since the last frame.
void tellInjuries(ScriptHost& host);

// Keeps the players' blows among a tick's events for that.
void noteBlows(Backstage& backstage, std::span<const Event> events);

}  // namespace oiw::sim
