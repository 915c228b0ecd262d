// What a tick shows of the world. Clients, bots and reports know nothing else.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/card.h"
#include "sim/events.h"
#include "sim/lock.h"
#include "sim/match.h"
#include "sim/player_state.h"
#include "sim/staging.h"
#include "sim/things.h"

namespace oiw::sim {

// What anyone may know of a player.
struct PlayerView : Body {
    Slot slot = 0;
    std::string name;
    bool bot = false;
    Team team = Team::Allies;
    Score score;
    bool spectator = false;  // never alive, and on neither side
    bool unseen = false;     // a script has hidden them
    Card card;
};

// What the use button would do, or for ThrowBack the frag button.
enum class UseKind : uint8_t { None, PickUp, Mount, ThrowBack, Plant, Defuse, Trigger };

// What only that player knows.
struct OwnView {
    Slot slot = 0;
    int64_t lastCommand = 0;  // the number of the newest command that `state` includes
    PlayerState state;
    int health = 0;
    int deadMs = 0;    // how long ago they died
    int downedMs = 0;  // what is left of Last Stand
    UseKind use = UseKind::None;
    WeaponId useWeapon = 0;
    bool classChanges = false;  // at the next spawn
    float workDone = 0;         // of planting or defusing, from 0 to 1
    Streak streak = Streak::None;
    int uavMs = 0;  // what is left of their side's
    Lock lock;

    // While dead.
    int respawnInMs = 0;      // -1 while the rules keep them dead
    bool mayRespawn = false;  // by the use button
    Slot killer = nobody;     // if a killcam is due
};

// A dead player may ask to respawn after the first of these, and is respawned after the second.
inline constexpr int earliestRespawnMs = 1500;
inline constexpr int forcedRespawnMs = 4000;
// A killcam starts this long after a death, and shows so much before and after it. A respawn waits for it.
inline constexpr int killcamDelayMs = 1500;
inline constexpr int killcamLeadMs = 5000;
inline constexpr int killcamTailMs = 750;

struct Snapshot {
    Tick tick = 0;
    MatchState match;
    std::vector<PlayerView> players;  // by rising slot
    std::vector<OwnView> own;         // everyone's in a full snapshot, and the viewer's in a cut one
    std::vector<Thing> things;
    std::vector<Event> events;  // by rising number
    Staging staging;

    // Makes room for the most that a tick commonly shows.
    void reserve();

    int64_t timeMs() const { return tick * tickMs; }
    // Null where the slot is not in the snapshot.
    const PlayerView* player(Slot slot) const;
    const OwnView* ownView(Slot slot) const;
    // Nobody is their own enemy, or a spectator's.
    bool areEnemies(Slot a, Slot b) const;
};

// Whether that player may hear of it.
bool isTold(const Event& event, const Snapshot& full, Slot viewer);

// What a client whose players are `viewers` may see of a full snapshot. `own` is in their order.
Snapshot cutFor(const Snapshot& full, std::span<const Slot> viewers);
// The same, into memory that `cut` already has.
void cutFor(const Snapshot& full, std::span<const Slot> viewers, Snapshot& cut);

}  // namespace oiw::sim
