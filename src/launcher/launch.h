// The launcher shows the games' folders, fetches a newer release if there is one, and starts the game. No
// failure of an update keeps the game from starting. docs/packages.md describes it.
#pragma once

#include "launcher/system.h"
#include "launcher/update.h"

namespace oiw::launcher {

// What is fixed when the launcher is built and installed.
struct Setup {
    Version version{};
    base::Path home;  // holds bin/, with the launcher and perhaps the game of its version
    Channel channel;
    std::string source;  // for --build
};

// Returns an exit status only if it starts no game.
int launch(const Setup& setup, const CommandWords& arguments);

}  // namespace oiw::launcher
