// An entity of the map as clients know it: a door, a lift, a model, an effect or a sound.
#pragma once

#include "base/math.h"
#include "collision/world.h"
#include "sim/limits.h"
#include "sim/phrase.h"

namespace oiw::sim {

// As in CoD4, a player's entity has the number of their slot, and all others come after those.
using EntityId = collision::Owner;
inline constexpr EntityId noEntity = collision::noOwner;  // never a player, where this is meant
inline constexpr EntityId firstEntity = maxPlayers;
inline constexpr size_t maxEntities = collision::Owners{}.size();

// Milliseconds since the map's scripts started, which they do anew in each round.
using StageMs = int64_t;
inline constexpr StageMs longestStageMs = maxTick * tickMs;

// How an origin or three angles change with time. Anyone can work out any moment of it, so it is sent once
// rather than tick by tick, and is predicted exactly.
struct Course {
    static constexpr float farthest = 1e7F;
    static constexpr int longestMs = 1 << 30;

    enum class Kind : uint8_t {
        Still,   // at `from`
        Eased,   // to `to`, gaining speed for `easeInMs` and losing it for `easeOutMs`
        Thrown,  // with the velocity `to`, under CoD4's usual gravity
        Shaken,  // by up to `to` either way, once in `easeInMs`
    };

    Vec3 from{0};
    Kind kind = Kind::Still;
    Vec3 to{0};
    StageMs startMs = 0;
    int lengthMs = 0;
    int easeInMs = 0;
    int easeOutMs = 0;

    bool moves() const { return kind != Kind::Still; }
    Vec3 at(StageMs timeMs) const;
    bool operator==(const Course&) const = default;
};

struct Fixture {
    static constexpr uint64_t everyone = ~uint64_t{0};

    EntityId id = noEntity;
    uint16_t brushModel = 0;  // one of the map's, unless 0
    NameId model = noName;
    // Where there is a parent, the courses are in its coordinates.
    EntityId parent = noEntity;
    Course origin;
    Course angles;
    uint64_t seenBy = everyone;  // a bit for each slot
    bool solid = false;          // a brush model stops what its brushes do, and a model stops bullets
    bool boxed = false;          // a model without hit surfaces stops them with its box

    NameId loopSound = noName;
    NameId effect = noName;
    StageMs effectStartMs = 0;  // before the scripts started, for one that is long under way
    int effectEveryMs = 0;      // 0 plays it once

    bool moves() const { return origin.moves() || angles.moves(); }
    // In its parent's coordinates.
    Transform placementAt(StageMs timeMs) const;
    // Whether a client has anything to show, play or bump into.
    bool matters() const {
        return brushModel != 0 || model != noName || loopSound != noName || effect != noName;
    }
    bool operator==(const Fixture&) const = default;
};

// Of a Course's three angles, however many turns they have made.
Angles anglesOf(Vec3 degrees);
// With the roll.
Angles anglesOf(const Axes& axes);

}  // namespace oiw::sim
