// What a hand did about one enemy. A sighting is a run of samples in which that enemy stays in sight.
#pragma once

#include <optional>
#include <span>

#include "learn/play.h"

namespace oiw::learn {

// Only the start of a longer sighting counts.
inline constexpr size_t longestSighting = 384;

// The first quick stroke towards the enemy.
struct Flick {
    size_t start = 0;       // an index into the sighting
    float waitMs = 0;       // from the sighting's start
    bool fromRest = false;  // the view had hardly moved until then
    float length = 0;       // the degrees that there were to go
    float ms = 0;
    float miss = 0;  // the share of `length` by which it went too far; negative if it fell short
};

// Nothing if the enemy showed at the crosshair, or the hand never went for them.
std::optional<Flick> findFlick(std::span<const Sample> sighting);

// The time until the player first answered an enemy who was not far off: with that flick, with the sights or
// with the trigger. Nothing if they had begun before, or seem not to have noticed.
std::optional<float> findReaction(std::span<const Sample> sighting, const std::optional<Flick>& flick);

// How the crosshair came on to a target.
struct Approach {
    std::optional<float> reachMs;  // until it first touched the body
    float overshoot = 0;           // the farthest that it went past, as a share of the way
    float trackingError = 0;       // the mean degrees off, after it had touched
};

// From the start of a flick.
Approach judgeApproach(std::span<const Sample> sighting);

std::vector<std::span<const Sample>> sightingsIn(const Track& track);

}  // namespace oiw::learn
