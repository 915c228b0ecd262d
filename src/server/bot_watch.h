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
    BotWatch(const MatchOptions& options, const sim::Level& level);
    BotWatch(const BotWatch&) = delete;
    BotWatch& operator=(const BotWatch&) = delete;

    // With each tick's full snapshot.
    void observe(const sim::Level& level, const sim::Snapshot& full, bots::Bots& bots);

private:
    std::optional<collision::World> foliage_;
    std::vector<learn::Observer> observers_;  // by slot
    std::optional<learn::Coach> coach_;
    std::optional<learn::Recorder> recorder_;
};

}  // namespace oiw::server
