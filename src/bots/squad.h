// What the bots of one side tell each other. In Free-for-all nobody listens.
#pragma once

#include "sim/snapshot.h"

namespace oiw::bots {

inline constexpr int64_t longAgoMs = -1'000'000;

// Where an enemy was seen.
struct Callout {
    Vec3 eye{0};
    int64_t timeMs = longAgoMs;
    sim::Slot caller = sim::nobody;
};

// What a bot has said that it will do.
struct Claim {
    static constexpr int none = -1;

    int site = none;  // that it will enter
    int post = none;
};

struct Squad {
    std::array<Callout, sim::maxPlayers> callouts;  // by the enemy's slot
    std::array<Claim, sim::maxPlayers> claims;
    uint32_t whim = 0;  // a seed for what they decide together
};

}  // namespace oiw::bots
