// What the game is asked to be, by the command line and by settings.
#pragma once

#include <optional>
#include <string>

#include "audio/settings.h"
#include "client/online/options.h"
#include "client/picture_options.h"
#include "input/pad.h"
#include "net/memory_link.h"
#include "server/options.h"
#include "ui/hud_choices.h"

namespace oiw::client {

// What each local player has for themselves. It may change during a match.
struct PlayerOptions {
    std::string playerName = "Player";
    float fov = 65;
    float fovScale = 1;
    float sensitivity = 5;
    float pitchPerCount = 0.022F;  // degrees, before the sensitivity
    float yawPerCount = 0.022F;
    bool bodycam = false;
    bool thirdPerson = false;
    std::string scopeStyle = "classic";
    ui::HudChoices hud;
    input::PadSettings pad;

    float scaledFov() const;
};

// The machine's, and player 1's own.
struct GameOptions : PlayerOptions {
    server::MatchOptions match;
    int width = 1280;
    int height = 720;
    bool sizeIsGiven = false;  // by --size, which outranks `windowSize`
    std::string windowSize = "1280x720";
    bool headless = false;
    bool fullscreen = false;
    bool vsync = true;
    bool validation = false;
    std::optional<bool> recordsThisRun;  // outranks `recordsPlay`
    int samples = 0;
    int anisotropy = 0;
    PictureOptions picture;

    // These may change during the match.
    int maxFps = 500;
    bool drawHud = true;
    bool drawGun = true;
    bool ownMenus = false;
    int splitLayout = 0;  // 1 for side by side
    bool recordsPlay = true;
    std::string masters;  // that the server browser asks
    audio::Settings sound;
    net::LinkConditions link;
    OnlineOptions online;
};

// Those settings that are a matter of the player's taste or machine, and so are always saved.
void addPreferences(base::Console& console, GameOptions& options);
// Those of them that each local player has.
void addPlayerPreferences(base::Console& console, PlayerOptions& options);
// All of them. `player` may be another than the first.
void addSettings(base::Console& console, GameOptions& options, PlayerOptions& player);

// Reads "1280x720" into `width` and `height`. Returns false, changing nothing, for what is no size.
inline constexpr int smallestSide = 64;
inline constexpr int largestSide = 8192;
bool readSize(std::string_view text, GameOptions& options);
// Applies `r_mode`, unless --size was given.
void takeWindowSize(GameOptions& options);

}  // namespace oiw::client
