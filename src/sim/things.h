// What lies or flies about the map: missiles, dropped guns and smoke.
#pragma once

#include <span>

#include "base/math.h"
#include "sim/match.h"

namespace oiw::sim {

enum class ThingKind : uint8_t {
    Missile,  // a grenade, a rocket, C4 or a claymore
    Gun,
    Smoke,
    Jet,
    ClusterBomb,  // it bursts into missiles
    Residue,      // fire, gas or a flare, as its weapon has it
};

inline constexpr int smokeMs = 15000;
inline constexpr int groundFireMs = 5000;
inline constexpr int gasAndFlareMs = 8000;
inline constexpr int longestLifeMs = 262143;
inline constexpr float maxThingSpeed = 20000;  // along each axis

// What anyone may know of one.
struct Thing {
    uint16_t id = 0;  // its own among those that exist, and never 0
    ThingKind kind = ThingKind::Missile;
    WeaponId weapon = 0;
    uint8_t camo = 0;
    Slot owner = nobody;  // of a missile, residue, jet or bomb; it goes when they leave
    Vec3 origin{0};
    Vec3 velocity{0};
    Angles angles;  // a claymore faces along them
    bool resting = false;
    bool dud = false;      // it hit before it was armed, and will not go off
    bool tripped = false;  // about to go off
    int ageMs = 0;         // stops at longestLifeMs
};

// The radius within which a cloud hides things. It swells, and thins out at the end.
float smokeRadius(const Thing& cloud);
Vec3 smokeCentre(const Thing& cloud);

bool smokeHides(std::span<const Thing> things, Vec3 from, Vec3 to);

}  // namespace oiw::sim
