// What happened in a tick, for those who draw, sound or count it.
#pragma once

#include "assets/surface.h"
#include "assets/weapon.h"
#include "sim/hud_element.h"
#include "sim/match.h"

namespace oiw::sim {

enum class EventKind : uint8_t {
    Shot,       // `actor` fired a bullet that flew `from` the eye `to` what it hit first
    Damage,     // `actor` hurt `target`, `from` their eye or a blast's centre
    Kill,       // `actor` killed `target`; for a fall, `actor` is nobody
    Pellet,     // like Shot, for each further pellet of one shell
    Passage,    // a bullet came out of a wall or a body at `from`, and flew on `to` what it hit next
    Launch,     // `actor` fired or threw a missile, or a lick of flame, `from` there
    Bounce,     // a missile or a gun hit a surface at `to`
    Explosion,  // a missile went off at `to`, by a surface with that `normal`
    Stab,       // `actor`'s knife reached `to`
    Downed,     // `actor` put `target` in Last Stand
    PickUp,     // `actor` took a gun or its ammunition
    Footstep,   // `actor` could be heard at `from`
    Sweep,      // `actor`'s UAV found `target` at `from`
    Notice,
    // The cues of a map's scripts, at `from`. With a `thing`, they are in that entity's coordinates, and
    // follow it.
    Effect,  // the effect `name` points along `to`, with its top towards `normal`
    Sound,   // the alias `name`; `to.x` is 1 for one that has no place
    Quake,   // `to` holds its strength, its seconds and its radius
    Shove,   // of loose things; `to` holds its outer and inner radius, and its force
};

// News of the match. `actor` did it, where anyone did.
enum class Notice : uint8_t {
    Points,  // only `actor` hears of these three
    Assist,
    MineClicked,
    Balanced,  // `actor` was moved to the other side
    Taking,    // these name a `site`
    Captured,
    Revealed,  // a headquarters came up
    Destroyed,
    Offline,
    BombTaken,
    BombDropped,
    Planted,
    Defused,
    Exploded,
    SuddenDeath,
    StreakEarned,  // these name a `streak`; an airstrike is called on to `from`
    StreakCalled,
    StreakUnavailable,
    ClusterBurst,   // at `from`
    HelicopterHit,  // at `from`
    HelicopterDowned,
    // Only `actor` hears of the rest, which are for their career.
    Secured,    // they had a part in taking, destroying, planting or defusing
    Landed,     // after a fall of `points` inches
    Plunged,    // the same, to their death
    Sprinted,   // for `points` inches
    Recovered,  // from what enemies did to them
    Wrecked,    // a car
    Disarmed,   // an enemy's C4 or claymore, by setting it off
    Heartbeat,  // their sensor found an enemy at `from`
};

inline constexpr int maxNoticePoints = 65535;

// How a blow came about. These are of its `actor`...
namespace fact {
inline constexpr uint32_t crouched = 1U << 0;
inline constexpr uint32_t prone = 1U << 1;
inline constexpr uint32_t downed = 1U << 2;
inline constexpr uint32_t mounted = 1U << 3;
inline constexpr uint32_t secondInAir = 1U << 4;  // they have killed since they left the ground
inline constexpr uint32_t flashed = 1U << 5;
inline constexpr uint32_t stunned = 1U << 6;
inline constexpr uint32_t nearDeath = 1U << 7;
inline constexpr uint32_t fromBehind = 1U << 8;
// ...these of its `target`...
inline constexpr uint32_t targetInAir = 1U << 9;
inline constexpr uint32_t targetFlashed = 1U << 10;
inline constexpr uint32_t targetStunned = 1U << 11;
inline constexpr uint32_t targetHasBomb = 1U << 12;
inline constexpr uint32_t targetPlanting = 1U << 13;
inline constexpr uint32_t targetDefusing = 1U << 14;
inline constexpr uint32_t targetsOwnWeapon = 1U << 15;  // a gun that they dropped, or a charge that they set
// ...and these of what went off.
inline constexpr uint32_t cooked = 1U << 16;
inline constexpr uint32_t neverThrown = 1U << 17;
inline constexpr uint32_t thrownBack = 1U << 18;
inline constexpr uint32_t enemysCharge = 1U << 19;
inline constexpr uint32_t chained = 1U << 20;  // another blast set it off
inline constexpr uint32_t shotThroughWall = 1U << 21;
inline constexpr uint32_t car = 1U << 22;
inline constexpr uint32_t barrel = 1U << 23;
// It is a friend's, whatever sides the two are on by the time that it is heard of.
inline constexpr uint32_t friendly = 1U << 24;
inline constexpr uint32_t all = (1U << 25) - 1;
}  // namespace fact

enum class DamageCause : uint8_t { Bullet, Fall, Suicide, Knife, Blast, Impact, Helicopter, Hazard, Fire };
enum class Impact : uint8_t { None, Surface, MarkedSurface, Player };

struct Event {
    int64_t number = 0;  // rises from 1 through the life of a World
    Tick tick = 0;
    EventKind kind = EventKind::Shot;
    Slot actor = nobody;
    Slot target = nobody;
    WeaponId weapon = 0;
    Vec3 from{0};

    // All but blows.
    Vec3 to{0};
    Vec3 normal{0};
    Impact impact = Impact::None;
    assets::SurfaceType surface = assets::SurfaceType::Default;
    assets::SurfaceType exitSurface = assets::SurfaceType::Default;  // of a passage

    // Blows only.
    DamageCause cause = DamageCause::Bullet;
    assets::HitLocation location = assets::HitLocation::None;
    int damage = 0;        // 0 for a flashbang's
    bool pierced = false;  // the bullet had been through something
    uint16_t thing = 0;    // the id of the missile that dealt it, or 0
    uint32_t facts = 0;    // of a Kill or a Downed

    // Notices only.
    Notice notice = Notice::Points;
    uint8_t site = 0;
    Streak streak = Streak::None;
    int points = 0;

    // Cues only. `thing` is an EntityId.
    NameId name = noName;
    Audience audience = allPlayers;

    bool isCue() const { return kind >= EventKind::Effect; }
    bool isBlow() const {
        return kind == EventKind::Damage || kind == EventKind::Kill || kind == EventKind::Downed;
    }
    bool isHeadshot() const {
        using enum assets::HitLocation;
        return cause == DamageCause::Bullet && (location == Head || location == Helmet);
    }
};

}  // namespace oiw::sim
