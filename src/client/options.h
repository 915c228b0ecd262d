// What the game is asked to be, by the command line and by settings.
#pragma once

#include <string>

#include "audio/settings.h"
#include "client/picture_options.h"
#include "net/memory_link.h"
#include "server/options.h"
#include "ui/hud_choices.h"

namespace oiw::client {

struct GameOptions {
    server::MatchOptions match;
    std::string playerName = "Player";
    int width = 1280;
    int height = 720;
    bool sizeIsGiven = false;  // by --size, which outranks `windowSize`
    std::string windowSize = "1280x720";
    bool headless = false;
    bool fullscreen = false;
    bool vsync = true;
    bool validation = false;
    int samples = 0;
    int anisotropy = 0;
    PictureOptions picture;

    // These may change during the match.
    float fov = 65;
    float fovScale = 1;
    float sensitivity = 5;
    float pitchPerCount = 0.022F;  // degrees, before the sensitivity
    float yawPerCount = 0.022F;
    int maxFps = 500;
    bool drawHud = true;
    bool drawGun = true;
    bool ownMenus = false;
    bool bodycam = false;
    bool thirdPerson = false;
    std::string scopeStyle = "classic";
    ui::HudChoices hud;
    audio::Settings sound;
    net::LinkConditions link;

    float scaledFov() const;
};

// Those settings that are a matter of the player's taste or machine, and so are always saved.
void addPreferences(base::Console& console, GameOptions& options);
// All of them.
void addSettings(base::Console& console, GameOptions& options);

// Reads "1280x720" into `width` and `height`. Returns false, changing nothing, for what is no size.
inline constexpr int smallestSide = 64;
inline constexpr int largestSide = 8192;
bool readSize(std::string_view text, GameOptions& options);
// Applies `r_mode`, unless --size was given.
void takeWindowSize(GameOptions& options);

}  // namespace oiw::client
