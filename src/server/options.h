// What a match is asked to be, by the command line and by settings.
#pragma once

#include <string>
#include <vector>

#include "sim/match.h"

namespace oiw::base {
class Console;
}

namespace oiw::server {

struct MatchOptions {
    std::string map;
    std::string mod;
    sim::Mode mode = sim::Mode::TeamDeathmatch;
    int bots = 0;
    float skill = 0.5F;
    uint64_t seed = 1;
    std::string replayToSave;
    std::vector<std::string> weapons;  // none means all
    std::string startingClass;         // as the `class` command takes it; empty for the starting kit

    // These may change during the match.
    int scoreLimit = 750;
    float timeLimitMinutes = 10;
    sim::Tuning tuning;

    sim::MatchLimits limits() const;
};

void addSettings(base::Console& console, MatchOptions& options);

}  // namespace oiw::server
