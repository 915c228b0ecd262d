// The whole state of a match, and the one function that changes it.
//
// A World is plain data: no clock, no I/O, no pointer but into its Level. Copy it to branch a
// match. Equal inputs give equal worlds on every compiler and system.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/bulk.h"
#include "base/random.h"
#include "sim/level.h"
#include "sim/scripts/backstage_box.h"
#include "sim/snapshot.h"
#include "sim/tick_input.h"

namespace oiw::sim {

// A shot may be judged against where its targets were up to this long ago.
inline constexpr int maxRewindMs = 250;
inline constexpr size_t historyTicks = maxRewindMs / tickMs + 2;

// What it takes to tell a player of their feats.
struct Feats {
    uint8_t epoch = 0;   // of their last command
    float peakZ = 0;     // since they left the ground
    float sprinted = 0;  // inches, not yet told
    bool killedInAir = false;
    bool holdsEnemysGrenade = false;
    std::array<Slot, 2> tookGunFrom{nobody, nobody};  // by holster
};

// Of a player who is on fire.
struct Burn {
    int leftMs = 0;
    int sinceHurtMs = 0;
    Slot kindler = nobody;
    WeaponId weapon = 0;

    bool operator==(const Burn&) const = default;
};

struct Player {
    bool present = false;
    std::string name;
    bool bot = false;
    Team team = Team::Allies;
    Score score;
    bool spectator = false;
    Streak streak = Streak::None;
    int uavMs = 0;  // what is left of the one that they called

    std::optional<Loadout> loadout;  // for the next spawn
    bool classChanges = false;

    PlayerState state;
    int64_t lastCommand = 0;
    int health = 0;
    int maxHealth = 0;    // where a script has set one
    int spareHealth = 0;  // what a script has given them beyond the most there can be; it goes first
    int unhurtMs = 0;     // since the last damage
    int deadMs = 0;
    int downedMs = 0;  // what is left of Last Stand
    Event downing;     // the blow that began it
    int lifeMs = 0;    // stops at maxTimerMs
    int killsInLife = 0;
    uint64_t attackers = 0;   // a bit for each enemy who has hurt them since they were whole
    Slot killer = nobody;     // while a killcam is due
    bool hasSpawned = false;  // in this round
    Vec3 spawnedAt{0};
    int minedMs = 0;  // until the mine that they stepped on goes off
    int useHeldMs = 0;
    int useTapMs = 0;         // what is left of the time for a second tap
    bool introduced = false;  // to the map's scripts
    bool spawnIsNews = false;
    Card card;
    Feats feats;
    Burn burn;
    Lock lock;
    std::array<Body, historyTicks> history{};  // the body after tick T is at T % historyTicks

    bool plays() const { return present && !spectator; }
};

// Where a missile is being steered.
enum class Homing : uint8_t { None, Helicopter, AbovePlace, Place };

// A Thing with what only the server knows of it.
struct LiveThing : Thing {
    bool present = false;
    int fuseMs = 0;  // what is left, or 0 for one that waits
    float flown = 0;
    Vec3 normal{0, 0, 1};  // of what it rests on
    // A gun's ammunition.
    int clip = 0;
    int reserve = 0;
    int launcherRounds = 0;
    VariantId variant = 0;

    Slot formerOwner = nobody;  // who dropped a gun, or set a charge that an enemy has set off
    uint32_t facts = 0;         // for the blows of its blast
    Slot stuckTo = nobody;
    Vec3 stuckAt{0};  // from their feet, and as they face
    Homing homing = Homing::None;
    Vec3 place{0};
};

// What only the server knows of the helicopter.
struct Pilot {
    uint16_t node = 0;  // of Level::flightPaths, that it flies to
    uint16_t firstNode = 0;
    bool lapped = false;
    float speed = 0;
    int phaseMs = 0;
    int hoverMs = 0;
    float damage = 0;
    Slot attacker = nobody;
    Slot target = nobody;
    int cannonMs = 0;  // until each may fire
    int rocketMs = 0;
    int rounds = 0;  // of this burst
};

// The kill streaks that are under way.
struct Support {
    Slot striker = nobody;
    Vec3 mark{0};
    float strikeYaw = 0;
    int jetsLeft = 0;
    int nextJetMs = 0;  // or until the sky is free
    Pilot pilot;
};

struct World {
    World(const Level& playedOn, uint64_t seed)
        : level{&playedOn}, random{seed}, match{.mode = playedOn.mode} {
        staging.reserve();
    }

    const Level* level;
    base::Random random;
    Tick tick = 0;
    int64_t lastEvent = 0;
    MatchState match;
    bool begun = false;
    Layout layout;
    std::vector<SpawnPoint> addedSpawns;
    std::array<Player, maxPlayers> players;
    std::array<LiveThing, maxThings> things;
    uint16_t lastThing = 0;
    Support support;

    // The modes' own.
    std::array<bool, 2> fielded{};  // whether each side has had a player in this round
    Slot worker = nobody;           // at the bomb
    int workMs = 0;
    uint8_t lastSite = 0;  // of a headquarters
    int heldMs = 0;        // since its holders' last point

    // The map's scripts' own.
    Tuning askedTuning;  // by the server; scripts may have changed the match's since
    BackstageBox backstage;
    Staging staging;
    // These follow from `staging`.
    Shifts shifts;
    Shifts nearShifts;  // scratch

    Stage stage() const { return {level->set, staging}; }
    // What there is to bump into now.
    collision::Space space() const { return shifts.over(level->collision); }

    // Whether the two may hurt each other. Nobody is their own enemy.
    bool areEnemies(Slot a, Slot b) const;

    // Where there is no room, it takes the place of the oldest.
    LiveThing& add(const Thing& thing);
};

// Changes with each change to the rules that gives a match another hash. A replay's input can be run again
// only by the same rules.
inline constexpr int rulesVersion = 5;

// Advances the world by one tick and returns the full snapshot, with that tick's events.
Snapshot step(World& world, const TickInput& input);
// The same, into memory that `snapshot` already has. Once it has enough, a tick allocates nothing.
void step(World& world, const TickInput& input, Snapshot& snapshot);

std::vector<uint8_t> serialise(const World& world);
// Throws for bytes that `serialise` could not have made with this level.
World deserialise(base::ByteSpan bytes, const Level& level);

// Covers all that `serialise` writes.
uint64_t stateHash(const World& world);

}  // namespace oiw::sim
