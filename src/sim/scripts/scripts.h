// A map's scripts and its entities, as the rest of `step` and a server meet them. docs/scripting.md is the
// manual. Scripts run in CoD4's frames of 50 ms, so what happens between two is kept for the next.
#pragma once

#include "base/bit_codec.h"
#include "script/machine.h"
#include "sim/flow.h"

namespace oiw::sim {

// In the order of CoD4's means of death.
enum class Means : uint8_t {
    Unknown,
    PistolBullet,
    RifleBullet,
    Grenade,
    GrenadeSplash,
    Projectile,
    ProjectileSplash,
    Melee,
    HeadShot,
    Crush,
    Telefrag,
    Falling,
    Suicide,
    TriggerHurt,
    Explosive,
    Impact,
};

struct Harm {
    Means means = Means::Unknown;
    Slot attacker = nobody;
    float damage = 0;
    Vec3 point{0};
    Vec3 direction{0};
};

// Puts the map back as it was. Its scripts start anew at the end of this tick, as CoD4's do in each round.
void resetScripts(World& world);
// One tick of the movers, and a frame of the scripts if one is due.
void advanceScripts(World& world, Events& events);

void noteButtons(World& world, Slot slot, Buttons held);
void noteResponse(World& world, const MenuResponse& response);
// `name` is in lower case. Empty for one that is not set.
std::string variableOf(const World& world, std::string_view name);
// False if there is no room for it.
bool setVariable(World& world, std::string_view name, std::string_view value);

// A bullet, blade or missile went `from` there and ended on `struck`, if on anything. Damage triggers on its
// way feel it too.
void strikeEntities(World& world, const Harm& harm, Vec3 from, EntityId struck);
// A blast at `harm.point`, which spares `source`.
void blastEntities(World& world, Harm harm, const assets::Explosion& figures, EntityId source);

// Whether the use button would fire a trigger.
bool isAtTrigger(const World& world, Slot slot);

// What scripts have to say to a server's log. It is no part of the world's state.
struct ScriptLog {
    std::vector<script::Fault> faults;
    std::vector<std::string> lines;
};

// Whoever has read it clears it. Left alone, it stops growing.
ScriptLog& scriptLogOf(World& world);

void describeScripts(base::BitWriter& writer, const World& world);
void describeScripts(base::BitReader& reader, World& world);

// The built-ins and fields that scripts are compiled against.
const script::Interface& scriptInterface();

}  // namespace oiw::sim
