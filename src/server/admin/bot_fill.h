// Bots that fill a match, and give way to people.
#pragma once

#include "server/server.h"

namespace oiw::server {

struct BotFill {
    int bots = 0;     // this many, while there is room
    int players = 0;  // or as many as bring the match to this many

    // Bots never take the places of `mostPeople`, nor the last slots, which a party that joins needs at once.
    int wanted(int people, int mostPeople) const;
};

// Call it after each tick. It adds or removes one bot, towards `wanted` of them and even sides.
void keepBots(Server& server, int wanted, base::Jobs& jobs);

}  // namespace oiw::server
