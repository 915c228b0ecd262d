// What sets two bots of one skill apart, and what a bot keeps from one life to the next.
#pragma once

#include <string_view>

#include "base/random.h"

namespace oiw::bots {

enum class Style : uint8_t { Rusher, Rifleman, Flanker, Anchor, Sniper };

// The scales average 1 over all bots.
struct Persona {
    Style style = Style::Rifleman;
    std::string_view title = "rifleman";
    float aggression = 1;  // scales pushing, sprinting and following up a clue
    float patience = 1;    // scales holding
    float guile = 1;       // scales flanking, and the liking for cover
};

Persona dealPersona(base::Random random);

// Budgets that make a share of time come out right, however short each life is.
struct Habits {
    float restOwedMs = 0;
    float nextHoldShare = 1;  // of the usual length
    float sprintOwedMs = 0;
    int64_t nextFragMs = 0;
};

}  // namespace oiw::bots
