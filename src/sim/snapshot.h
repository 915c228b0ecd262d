// What a tick shows of the world. Clients, bots and reports know nothing else.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "assets/surface.h"
#include "assets/weapon.h"
#include "sim/match.h"
#include "sim/player_state.h"

namespace oiw::sim {

enum class EventKind : uint8_t {
    Shot,    // `actor` fired a bullet that flew `from` the eye `to` where it stopped
    Damage,  // `actor`, who stood at `from`, hurt `target`
    Kill,    // `actor` killed `target`; for a fall, `actor` is nobody
};

enum class DamageCause : uint8_t { Bullet, Fall, Suicide };
enum class Impact : uint8_t { None, Surface, MarkedSurface, Player };

struct Event {
    int64_t number = 0;  // rises from 1 through the life of a World
    Tick tick = 0;
    EventKind kind = EventKind::Shot;
    Slot actor = nobody;
    Slot target = nobody;
    uint16_t weapon = 0;
    Vec3 from{0};

    // Shots only.
    Vec3 to{0};
    Vec3 normal{0};
    Impact impact = Impact::None;
    assets::SurfaceType surface = assets::SurfaceType::Default;

    // Damage and kills only.
    DamageCause cause = DamageCause::Bullet;
    assets::HitLocation location = assets::HitLocation::None;
    int damage = 0;
};

// What anyone may know of a player.
struct PlayerView {
    Slot slot = 0;
    std::string name;
    bool bot = false;
    Team team = Team::Allies;
    Score score;

    uint8_t epoch = 0;
    bool alive = false;
    Vec3 origin{0};
    Vec3 velocity{0};
    Angles view;
    Stance stance = Stance::Stand;
    bool onGround = false;
    bool sprinting = false;
    uint16_t weapon = 0;
    WeaponPhase weaponPhase = WeaponPhase::Ready;
    float aim = 0;
    uint8_t shots = 0;
};

// Fills in all of `view` that follows from a player's state.
void showState(const PlayerState& state, PlayerView& view);

// What only that player knows.
struct OwnView {
    Slot slot = 0;
    int64_t lastCommand = 0;  // the number of the newest command that `state` includes
    PlayerState state;
    int health = 0;
    int deadMs = 0;  // how long ago they died
};

// A dead player may ask to respawn after the first of these, and is respawned after the second.
inline constexpr int earliestRespawnMs = 1500;
inline constexpr int forcedRespawnMs = 4000;

struct Snapshot {
    Tick tick = 0;
    MatchState match;
    std::vector<PlayerView> players;  // by rising slot
    std::vector<OwnView> own;         // everyone's in a full snapshot, and the viewer's in a cut one
    std::vector<Event> events;        // by rising number

    int64_t timeMs() const { return tick * tickMs; }
    // Null where the slot is not in the snapshot.
    const PlayerView* player(Slot slot) const;
    const OwnView* ownView(Slot slot) const;
};

// What a client whose players are `viewers` may see of a full snapshot. `own` is in their order.
Snapshot cutFor(const Snapshot& full, std::span<const Slot> viewers);

}  // namespace oiw::sim
