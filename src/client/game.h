// The game from launch to exit: loading, then the frame loop.
#pragma once

#include "assets/asked_name.h"
#include "base/command_text.h"
#include "base/files.h"
#include "base/stopwatch.h"
#include "client/couch/party.h"

namespace oiw::client {

struct Launch {
    GameOptions options;
    std::vector<base::Command> commands;  // run before the script
    bool opensMenus = false;              // in place of `options.match`
    std::vector<Device> devices;          // one for each local player, or none
    std::optional<net::Endpoint> server;  // to join, from the menus
    base::Path script;
    base::Path report;
    base::Path replay;                          // to watch, in place of a match
    std::vector<assets::AskedName> askedNames;  // these two are for the doctor
    std::string version;
    base::Stopwatch sinceStart;
};

// Returns when the player quits. Throws for bad input.
void playGame(Launch launch);

}  // namespace oiw::client
