// Bots beside real players: a table, and plots.
#pragma once

#include <vector>

#include "base/math.h"
#include "learn/measures.h"

namespace oiw::learn {

struct ComparedMeasure {
    Measure measure{};
    std::optional<float> real;  // of all together
    std::optional<float> bots;
    // From the lowest real player's figure to the highest. It takes two.
    std::optional<std::pair<float, float>> span;

    bool isOutside() const { return bots && span && (*bots < span->first || *bots > span->second); }
};

struct Comparison {
    Tally real;
    Tally bots;
    size_t realPlayers = 0;
    std::vector<ComparedMeasure> rows;  // as in `measures`
};

// There is a tally for each real player.
Comparison compare(std::span<const Tally> real, const Tally& bots);

std::string tableOf(const Comparison& comparison);
// An SVG picture.
std::string plotsOf(const Comparison& comparison);

}  // namespace oiw::learn
