// What a match is asked to be, by the command line and by settings.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "net/other_gun.h"
#include "sim/match.h"

namespace oiw::assets {
class Library;
}

namespace oiw::base {
class Console;
}

namespace oiw::bots {
struct AimNetwork;
class Profile;
}  // namespace oiw::bots

namespace oiw::server {

// A mode's own settings, in CoD4's units.
struct ModeOptions {
    int scoreLimit = 0;
    float timeLimitMinutes = 0;
    int roundLimit = 0;
    int roundSwitch = 0;
    float respawnDelaySeconds = 0;
    int killPoints = 0;
};

std::array<ModeOptions, sim::modeCount> usualModeOptions();

struct ListedBot {
    std::string name;
    sim::Team team = sim::Team::Allies;
};

struct MatchOptions {
    std::string map;
    std::string mod;
    sim::Mode mode = sim::Mode::TeamDeathmatch;
    int bots = 0;
    std::vector<ListedBot> listedBots;  // the first bots; the others join the smaller team
    float skill = 0.5F;
    float skillSpread = 0.25F;
    std::shared_ptr<const bots::Profile> botProfile;
    std::shared_ptr<const bots::AimNetwork> aimNetwork;
    bool botsLearn = true;  // from demos
    bool recordsBots = false;
    uint64_t seed = 1;
    std::string replayToSave;
    std::vector<std::string> weapons;  // none means all
    std::string otherGames = "all";    // as parseAllowedGames takes them
    // A server's or a replay's. Without a number, there are places if one of those games is installed.
    std::optional<size_t> spareWeapons;
    std::vector<net::OtherGun> otherGuns;  // that a replay has in them
    std::string startingClass;             // as the `class` command takes it; empty for the starting kit
    bool spectate = false;                 // people join as spectators
    int developer = 0;  // above 0, loose scripts come before a zone's, and their developer blocks run

    // These may change during the match.
    std::array<ModeOptions, sim::modeCount> modes = usualModeOptions();
    sim::Tuning tuning;
    // What `set` was given that is no setting, in order. A map's scripts may ask for it.
    std::vector<std::pair<std::string, std::string>> variables;
    std::string gameType;      // the mode of the next map that is loaded; empty to keep it
    std::string rotation;      // such as "gametype dom map mp_a map mp_b gametype sd map mp_a"
    size_t rotationPlace = 0;  // the words of it that have been played

    sim::MatchLimits limits() const;
};

// Adds the settings, and `exec`.
void addSettings(base::Console& console, MatchOptions& options);

// Sets the mode to `gameType`, if that is set, and empties it. Throws if it names no mode.
void takeGameType(MatchOptions& options);

// Takes what the game's own default_mp_gamesettings.cfg says of each setting that nobody has set.
void applyGameDefaults(const base::Console& console, const assets::Library& library);

// Sets the next map and mode of the rotation, which starts over at its end. False if it names no map.
bool advanceRotation(MatchOptions& options);

}  // namespace oiw::server
