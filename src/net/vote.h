// What players can vote on. It is data from end to end, and never the text of a command.
#pragma once

#include <optional>
#include <string>

#include "sim/match.h"

namespace oiw::net {

struct Motion {
    enum class Kind : uint8_t { Restart, NextMap, Change, Kick };

    Kind kind = Kind::Restart;
    // Of a Change: one or both. The map is one that the server has offered.
    std::string map;
    std::optional<sim::Mode> mode;
    sim::Slot target = sim::nobody;  // of a Kick

    bool operator==(const Motion&) const = default;
};

}  // namespace oiw::net
