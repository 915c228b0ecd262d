// Watches the bots as a player is watched, to record them or to keep them true to a profile. With neither
// asked for, it does nothing.
#pragma once

#include "bots/bots.h"
#include "learn/coach.h"
#include "learn/observer.h"
#include "learn/recording.h"
#include "server/options.h"

namespace oiw::server {

class BotWatch {
public:
    BotWatch(const MatchOptions& options, const std::string& map);

    // With each tick's full snapshot.
    void observe(const sim::Level& level, const sim::Snapshot& full, bots::Bots& bots);

private:
    std::array<learn::Observer, sim::maxPlayers> observers_;
    std::optional<learn::Coach> coach_;
    std::optional<learn::Recorder> recorder_;
};

}  // namespace oiw::server
