// The whole state of a match, and the one function that changes it.
//
// A World is plain data: no clock, no I/O, no pointer but the one to its Level. Copy it to branch a
// match. Equal inputs give equal worlds on every compiler and system.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/bulk.h"
#include "base/random.h"
#include "sim/hitboxes.h"
#include "sim/level.h"
#include "sim/snapshot.h"
#include "sim/tick_input.h"

namespace oiw::sim {

// A shot may be judged against where its targets were up to this long ago.
inline constexpr int maxRewindMs = 250;
inline constexpr size_t historyTicks = maxRewindMs / tickMs + 2;

struct Player {
    bool present = false;
    std::string name;
    bool bot = false;
    Team team = Team::Allies;
    Score score;

    PlayerState state;
    int64_t lastCommand = 0;
    int health = 0;
    int unhurtMs = 0;  // since the last damage
    int deadMs = 0;
    std::array<BodyPose, historyTicks> history{};  // the pose after tick T is at T % historyTicks
};

struct World {
    World(const Level& playedOn, uint64_t seed) : level{&playedOn}, random{seed} {}

    const Level* level;
    base::Random random;
    Tick tick = 0;
    int64_t lastEvent = 0;
    MatchState match;
    std::vector<SpawnPoint> addedSpawns;
    std::array<Player, maxPlayers> players;
};

// Advances the world by one tick and returns the full snapshot, with that tick's events.
Snapshot step(World& world, const TickInput& input);

std::vector<uint8_t> serialise(const World& world);
// Throws for bytes that `serialise` could not have made with this level.
World deserialise(base::ByteSpan bytes, const Level& level);

// Covers all that `serialise` writes.
uint64_t stateHash(const World& world);

}  // namespace oiw::sim
