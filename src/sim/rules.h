// What differs between game modes. Rules hold no state: all of it is in the World.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/events.h"
#include "sim/match.h"

namespace oiw::sim {

struct World;

// What a mode is called, and what it takes from a map.
struct ModeFacts {
    std::string_view name;  // CoD4's short one, as in --mode
    std::string_view title;
    std::string_view aim;    // one sentence, for the start of a match
    std::string_view keeps;  // the words of script_gameobjectname whose entities exist
    std::string_view spawnClass;
    std::array<std::string_view, 2> startClasses;
    std::array<std::string_view, 2> homeClasses;  // for a mode where each team has its own spawns
    MatchLimits limits;
    bool hasTeams = true;
};

class Rules {
public:
    explicit Rules(const ModeFacts& facts) : facts_{facts} {}
    virtual ~Rules() = default;
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;

    const ModeFacts& facts() const { return facts_; }
    std::string_view name() const { return facts_.name; }
    std::string_view title() const { return facts_.title; }
    // Of two different players.
    bool areEnemies(Team a, Team b) const { return !facts_.hasTeams || a != b; }

    // The objectives have just been laid out afresh.
    virtual void beginRound(World& /*world*/) const {}
    // One tick of play. By default it ends the match at its limits.
    virtual void advance(World& world, std::vector<Event>& events) const;
    virtual void scoreKill(World& /*world*/, Slot /*killer*/) const {}
    // Whether a dead player may come back, once their own wait is over.
    virtual bool allowsSpawn(const World& /*world*/, Slot /*slot*/) const { return true; }
    // How much better than another a place is to spawn at, in inches of distance from enemies.
    virtual float favour(const World& /*world*/, Team /*team*/, Vec3 /*place*/) const { return 0; }

private:
    ModeFacts facts_;
};

const Rules& rulesOf(Mode mode);
std::optional<Mode> findMode(std::string_view name);

// Each mode's own, from its file in modes/.
const Rules& teamDeathmatch();
const Rules& freeForAll();
const Rules& domination();
const Rules& searchAndDestroy();
const Rules& headquarters();
const Rules& sabotage();

}  // namespace oiw::sim
