// The state of a match as a whole, and the settings that it runs by.
#pragma once

#include <array>
#include <string_view>

#include "sim/limits.h"
#include "sim/tuning.h"

namespace oiw::sim {

enum class Team : uint8_t { Allies, Axis };

constexpr size_t indexOf(Team team) {
    return static_cast<size_t>(team);
}

constexpr Team opposing(Team team) {
    return team == Team::Allies ? Team::Axis : Team::Allies;
}

constexpr std::string_view nameOf(Team team) {
    return team == Team::Allies ? "allies" : "axis";
}

enum class Mode : uint8_t { TeamDeathmatch };

inline constexpr int maxTimeLimitMs = 24 * 60 * 60 * 1000;
inline constexpr int intermissionMs = 12000;

// A limit of 0 is none.
struct MatchLimits {
    int score = 750;
    int timeMs = 10 * 60 * 1000;

    bool operator==(const MatchLimits&) const = default;
};

enum class MatchEnd : uint8_t { None, Score, Time };

struct MatchState {
    MatchLimits limits;
    Tuning tuning;
    int64_t elapsedMs = 0;
    std::array<int, 2> teamScores{};
    MatchEnd end = MatchEnd::None;
    int restartInMs = 0;  // counts down once the match has ended

    bool ended() const { return end != MatchEnd::None; }
    bool operator==(const MatchState&) const = default;
};

struct Score {
    int points = 0;
    int kills = 0;
    int deaths = 0;

    bool operator==(const Score&) const = default;
};

}  // namespace oiw::sim
