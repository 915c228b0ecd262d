// One command applied to one player. The server and a client's prediction both call this, which is why
// they agree.
#pragma once

#include <optional>

#include "sim/level.h"
#include "sim/player_state.h"
#include "sim/surroundings.h"

namespace oiw::sim {

struct Shot {
    Vec3 from{0};
    Angles aim;
    float spreadDegrees = 0;
};

// What is left for the server to do.
struct CommandResult {
    std::optional<Shot> shot;
    int fallDamage = 0;
};

CommandResult runCommand(PlayerState& state, UserCmd command, const Level& level,
                         std::span<const Obstacle> others);

}  // namespace oiw::sim
