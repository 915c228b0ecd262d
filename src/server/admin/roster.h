// Who is on a server, as its admin, its log and its queries name them.
#pragma once

#include <span>

#include "server/online/host.h"
#include "sim/snapshot.h"

namespace oiw::server {

struct Attendee {
    sim::Slot slot = sim::nobody;  // none while a person downloads or loads the map
    std::string name;              // as `listedName` gives it
    std::string guid;
    bool bot = false;
    int score = 0;
    int pingMs = 0;
    std::optional<Peer> peer;  // none for a bot, or a player at the host's own machine
};

// What stands for the GUID of a player who has no connection.
inline constexpr std::string_view noGuid = "00000000000000000000000000000000";

// Fit for a field of a log line or a reply, and never blank. A bot's starts with "[BOT]", and no other does.
std::string listedName(std::string_view name, bool bot);

// Without the colour codes ^0 to ^9.
std::string uncoloured(std::string_view name);

// By slot, and then those who have none yet.
std::vector<Attendee> rosterOf(const sim::Snapshot& full, std::span<const Peer> peers);

// Those in the match, and those who are on their way into it.
int peopleIn(const sim::Snapshot& full, std::span<const Peer> peers);

}  // namespace oiw::server
