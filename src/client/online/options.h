// What the player has chosen about playing with others.
#pragma once

#include "server/online/host.h"

namespace oiw::client {

// Who can find a match that is hosted here. Each includes the one before.
enum class Reach : uint8_t { Nobody, ByAddress, LocalNetwork, Internet };

struct OnlineOptions {
    std::string password;  // to join with
    bool drawsNetGraph = false;

    int reach = 0;  // a Reach
    std::string bind = "0.0.0.0";
    int port = net::gamePort;
    server::HostSettings host{.name = "Private Match", .maxPlayers = 18};
};

void addOnlinePreferences(base::Console& console, OnlineOptions& options);
// The rest.
void addOnlineSettings(base::Console& console, OnlineOptions& options);

// Whether a setting must be kept from strangers' menus, and out of bug reports.
bool isSecret(std::string_view setting);

}  // namespace oiw::client
