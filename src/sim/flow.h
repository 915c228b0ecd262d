// The course of a match: countdown, play, the pause between rounds, the intermission; and its points. Part
// of `step`.
#pragma once

#include "sim/world.h"

namespace oiw::sim {

using Events = std::vector<Event>;

// For this long after a round begins, players spawn at their side's start.
inline constexpr int64_t openingMs = 15000;

void beginMatch(World& world);

// One tick of whatever is not play.
void advancePause(World& world);

// Gives the round to a side, if any. If that reaches a limit, the match ends for that reason.
void endRound(World& world, RoundEnd how, std::optional<Team> winner, MatchEnd ifLast);

// Whoever leads wins.
void endMatch(World& world, MatchEnd why);

inline bool isTimeUp(const MatchState& match) {
    return match.limits.timeMs > 0 && match.elapsedMs >= match.limits.timeMs;
}

void award(World& world, Slot slot, int points, Events& events);
void scoreForTeam(MatchState& match, Team team, int points);

inline Event notice(Notice what, Slot actor = nobody, size_t site = 0) {
    return {.kind = EventKind::Notice, .actor = actor, .notice = what, .site = static_cast<uint8_t>(site)};
}

// How many of each side live.
std::array<int, 2> countLiving(const World& world);

}  // namespace oiw::sim
