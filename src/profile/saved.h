// A profile as it is stored: numbers and texts by their keys, and a list of matches.
#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "sim/match.h"

namespace oiw::profile {

enum class Outcome : uint8_t { Won, Lost, Tied, Left };

struct PlayedMatch {
    int64_t endedAt = 0;  // in seconds since 1970
    std::string map;
    sim::Mode mode = sim::Mode::TeamDeathmatch;
    bool hardcore = false;
    Outcome outcome = Outcome::Left;
    int seconds = 0;
    sim::Score score;
    int headshots = 0;
    int bestStreak = 0;
    int xp = 0;
    int place = 0;       // from 1, on their side or in Free-for-all among everyone
    int ownScore = 0;    // their side's, or in Free-for-all theirs
    int otherScore = 0;  // the other side's, or the best of the others'
    std::string replay;  // a path, or empty

    bool operator==(const PlayedMatch&) const = default;
};

// One part of a profile: what it has in every game, what it has in the plain game, or in one mod.
struct Sheet {
    std::map<std::string, int64_t, std::less<>> numbers;
    std::map<std::string, std::string, std::less<>> texts;

    bool operator==(const Sheet&) const = default;
};

inline constexpr std::string_view commonSheet = "common";
// "game", or "mod/NAME" in lower case.
std::string sheetOfMod(std::string_view mod);

// A number is changed by saying how, so that two games can change it at once and both count.
struct Change {
    enum class How : uint8_t { Set, Add, Raise, SetBits, ClearBits, Text };

    std::string key;
    How how = How::Set;
    int64_t number = 0;
    std::string text;
};

// No number leaves plus or minus this, so none overflows and JSON holds each exactly.
inline constexpr int64_t largestNumber = int64_t{1} << 52;
inline constexpr size_t maxTextBytes = 4096;

// What a number becomes.
int64_t changed(int64_t number, const Change& change);
void apply(Sheet& sheet, const Change& change);

// Something to be saved.
struct Entry {
    std::string sheet;
    std::variant<Change, PlayedMatch> what;
};

struct SavedProfile {
    std::string name;
    std::map<std::string, Sheet, std::less<>> sheets;
    std::map<std::string, std::vector<PlayedMatch>, std::less<>> matches;  // by sheet, oldest first

    bool operator==(const SavedProfile&) const = default;
};

}  // namespace oiw::profile
