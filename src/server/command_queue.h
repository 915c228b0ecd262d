// One player's commands between their arrival and the tick that runs them.
#pragma once

#include "sim/tick_input.h"

namespace oiw::server {

// A player earns one command a tick, and can save up this many to catch up after a stall. So no client
// gains speed by sending faster.
inline constexpr int maxSavedCommands = 32;
inline constexpr size_t maxWaitingCommands = 128;

class CommandQueue {
public:
    // With `evens`, commands run one a tick, from a reserve that is just large enough for how unevenly they
    // come. Others then see the player move smoothly.
    explicit CommandQueue(bool evens);

    // False for one that has come before.
    bool add(const sim::UserCmd& command);
    // Once a tick.
    void take(sim::Slot slot, int64_t nowMs, std::vector<sim::PlayerCommand>& commands);

private:
    size_t dueCount(int64_t nowMs);

    bool evens_;
    std::vector<sim::UserCmd> waiting_;
    int64_t newest_ = 0;
    int saved_ = 0;
    int ticksWithSpare_ = 0;
    int ticksBehind_ = 0;
};

}  // namespace oiw::server
