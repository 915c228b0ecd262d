// The state of a map's scripts that only the server has: their threads, and all of each entity.
#pragma once

#include <bitset>
#include <map>

#include "sim/scripts/screenplay.h"
#include "sim/scripts/scripts.h"

namespace oiw::sim {

// What a script's object can be bound to.
namespace bound {
inline constexpr uint8_t entity = 1;
inline constexpr uint8_t player = 2;
inline constexpr uint8_t hud = 3;
}  // namespace bound

// The spawn flags that triggers of several kinds have in CoD4's editor.
namespace spawn_flag {
inline constexpr int hurtIsOff = 1;
inline constexpr int notPlayers = 8;
inline constexpr int hurtsSlowly = 16;
}  // namespace spawn_flag

struct Entity {
    Role role = Role::None;
    script::Value object;
    Fixture look;
    Fixture shown;  // `look`, as it was last published
    bool isParent = false;
    StageMs freeAtMs = 0;  // a number rests until clients have forgotten its last owner

    Slot wearer = nobody;  // the player whom it is linked to
    Transform worn;        // in their coordinates
    NameId waitingEffect = noName;

    bool canBeDamaged = false;
    int health = 0;

    // Triggers only.
    Volume volume;
    int flags = 0;
    bool once = false;
    bool needsLook = false;
    int damage = 0;                      // that it deals, or has gathered
    StageMs hurtAtMs = -longestStageMs;  // when it last did
    int threshold = 0;
    int accumulate = 0;
    std::optional<Team> team;
    Phrase hint;

    bool isTrigger() const { return role >= Role::Touch; }
};

// A player, as scripts know them.
struct Guest {
    script::Value object;  // undefined for nobody
    Allegiance side = Allegiance::Any;
    Buttons held = 0;
    Buttons pressed = 0;  // since the last frame
    EntityId trigger = noEntity;
    Vec3 lastOrigin{0};  // at the last frame
    uint8_t lastEpoch = 0;
    std::map<int, int> stats;  // the map's own; they last while the player stays

    bool exists() const { return object.type != script::Type::Undefined; }
};

struct HudSlot {
    script::Value object;  // undefined while it is free
    HudElement element;

    bool exists() const { return object.type != script::Type::Undefined; }
};

// Of an entity or a player.
struct Injury {
    EntityId victim = 0;
    Harm harm;
    bool fatal = false;
};

inline constexpr size_t maxInjuries = 1023;  // between two frames
inline constexpr size_t maxResponses = 255;
inline constexpr size_t maxVariables = 4095;
inline constexpr int maxStat = 3499;

struct Backstage {
    std::optional<script::Machine> machine;  // once the scripts have started
    bool startIsDue = false;
    StageMs frameMs = 0;  // the time of the last frame, as scripts count it

    std::vector<Entity> entities;  // each at the index of its id
    std::array<Guest, maxPlayers> guests;
    std::vector<HudSlot> hud;
    Atmosphere atmosphere;
    std::map<std::string, std::string, std::less<>> variables;  // by names in lower case
    uint8_t matchPhase = 0;                                     // as scripts last heard of it
    bool anyIsWorn = false;                                     // or was, in this round

    std::vector<Injury> injuries;
    std::vector<MenuResponse> responses;

    // What Staging::shelves are copied from, and like them not saved.
    std::array<std::vector<Note>, maxPlayers> shelves;
    std::bitset<maxPlayers> changedShelves;

    // These last for one tick, and are not saved.
    bool entitiesChanged = false;
    bool hudChanged = false;
    int cues = 0;
    std::vector<script::Value> scratch;
    ScriptLog log;
};

std::optional<Team> teamNamed(std::string_view name);

}  // namespace oiw::sim
