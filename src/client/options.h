// What the game is asked to be, by the command line and by settings.
#pragma once

#include <string>

#include "net/memory_link.h"
#include "server/options.h"

namespace oiw::client {

struct GameOptions {
    server::MatchOptions match;
    std::string playerName = "Player";
    int width = 1280;
    int height = 720;
    bool headless = false;
    bool fullscreen = false;
    bool vsync = true;
    bool validation = false;
    int samples = 0;
    int anisotropy = 0;

    // These may change during the match.
    float fov = 65;
    float sensitivity = 5;
    float pitchPerCount = 0.022F;  // degrees, before the sensitivity
    float yawPerCount = 0.022F;
    int maxFps = 500;
    bool drawHud = true;
    bool drawGun = true;
    bool bodycam = false;
    bool thirdPerson = false;
    std::string scopeStyle = "classic";
    net::LinkConditions link;
};

void addSettings(base::Console& console, GameOptions& options);

}  // namespace oiw::client
