// The state of a match as a whole, and the settings that it runs by.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "base/math.h"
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

enum class Mode : uint8_t {
    TeamDeathmatch,
    FreeForAll,
    Domination,
    SearchAndDestroy,
    Headquarters,
    Sabotage
};
inline constexpr size_t modeCount = 6;

inline constexpr int maxTimeLimitMs = 24 * 60 * 60 * 1000;
inline constexpr int maxRespawnDelayMs = 60000;
inline constexpr int maxRound = 1023;
inline constexpr int maxKillPoints = 1000;
inline constexpr int intermissionMs = 12000;
inline constexpr int roundPauseMs = 7000;

// The settings that each mode has its own of. A limit of 0 is none.
struct MatchLimits {
    int score = 750;
    int timeMs = 10 * 60 * 1000;  // of a round, where there are rounds
    int rounds = 0;
    int roundsPerSide = 0;
    int respawnDelayMs = 0;
    int killPoints = 10;

    bool operator==(const MatchLimits&) const = default;
};

enum class MatchEnd : uint8_t { None, Score, Time, Objective };
enum class RoundEnd : uint8_t { None, Time, Eliminated, Exploded, Defused };

// A place that a mode is about: a flag, a bomb's target or a headquarters.
struct Site {
    static constexpr uint8_t noVolume = 255;

    Vec3 origin{0};  // on the ground
    float yaw = 0;
    // One of Level::volumes, or else a cylinder. The radius roughly holds a volume too.
    uint8_t volume = noVolume;
    float radius = 0;
    float height = 0;

    bool operator==(const Site&) const = default;
};

// In Domination and Search and Destroy the first is A. In Sabotage the first is the allies' own.
struct Objective : Site {
    bool active = true;  // only one headquarters is at a time
    bool destroyed = false;
    std::optional<Team> owner;  // a target's is the side that defends it
    std::optional<Team> taker;  // of a flag or headquarters that is being taken or destroyed
    bool contested = false;
    int takenMs = 0;  // of `takingMs`
    int takingMs = 0;

    float progress() const {
        return takingMs > 0 ? static_cast<float>(takenMs) / static_cast<float>(takingMs) : 0;
    }
    bool operator==(const Objective&) const = default;
};

inline constexpr size_t maxSites = 15;

enum class BombState : uint8_t { None, Lying, Carried, Planted, Defused, Exploded };

struct Bomb {
    BombState state = BombState::None;
    Vec3 origin{0};
    Slot carrier = nobody;  // or whoever planted it
    uint8_t site = 0;       // once planted
    int fuseMs = 0;

    bool operator==(const Bomb&) const = default;
};

enum class FlightPhase : uint8_t { Approaching, Circling, Leaving, Crashing };

struct Helicopter {
    Slot owner = nobody;
    Team team = Team::Allies;
    FlightPhase phase = FlightPhase::Approaching;
    Vec3 origin{0};
    Vec3 velocity{0};
    Angles angles;
    Angles aim;  // of its cannon
    bool smoking = false;

    bool operator==(const Helicopter&) const = default;
};

struct MatchState {
    Mode mode = Mode::TeamDeathmatch;
    MatchLimits limits;
    Tuning tuning;
    bool placed = false;  // the map lacks this mode's spawns or objectives, so they were placed for it

    int countdownMs = 0;    // before play; players are frozen
    int64_t elapsedMs = 0;  // of play, in this round
    std::array<int, 2> teamScores{};
    int round = 1;
    Team attackers = Team::Allies;
    bool suddenDeath = false;

    std::array<Objective, maxSites> sites{};
    uint8_t siteCount = 0;
    Bomb bomb;
    int headquartersMs = 0;  // until a held one goes offline, or the next comes up
    std::optional<Helicopter> helicopter;

    RoundEnd roundEnd = RoundEnd::None;
    MatchEnd end = MatchEnd::None;
    // Of the match if that has ended, and else of the round. Neither for a draw.
    std::optional<Team> winner;
    Slot champion = nobody;  // in Free-for-all
    int restartInMs = 0;     // counts down to the next round or match

    std::span<Objective> objectives() { return {sites.data(), siteCount}; }
    std::span<const Objective> objectives() const { return {sites.data(), siteCount}; }
    bool ended() const { return end != MatchEnd::None; }
    // With more rounds to come.
    bool roundOver() const { return roundEnd != RoundEnd::None && !ended(); }
    bool inPlay() const { return countdownMs == 0 && !ended() && !roundOver(); }
    // Whether the next round is played from the other side.
    bool sidesSwitch() const {
        return roundOver() && limits.roundsPerSide > 0 && round % limits.roundsPerSide == 0;
    }
    bool operator==(const MatchState&) const = default;
};

struct Score {
    int points = 0;
    int kills = 0;
    int deaths = 0;
    int assists = 0;

    bool operator==(const Score&) const = default;
};

// Earned at 3, 5 and 7 kills in one life.
enum class Streak : uint8_t { None, Uav, Airstrike, Helicopter };

}  // namespace oiw::sim
