// Effects: particles, lights, decals and the rest. Times are milliseconds, and angles are radians.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "assets/surface.h"
#include "assets/vertex.h"
#include "base/bulk.h"

namespace oiw::assets {

// A value of base + spread * r, for a random r from 0 to 1.
template <typename Value>
struct Spread {
    Value base{};
    Value spread{};
};

enum class ElementType : uint8_t {
    Billboard,
    OrientedSprite,
    Tail,
    Trail,
    Cloud,
    Model,
    OmniLight,
    SpotLight,
    Sound,
    Decal,
    Runner
};

// When an element spawns.
enum class ElementRole : uint8_t {
    Looping,  // `count` times, one in each `interval`
    OneShot,  // `count` at once
    Emitted,  // from the particles of another element
};

enum class OffsetShape : uint8_t { None, Sphere, Cylinder };

// What a particle moves along with.
enum class MotionFrame : uint8_t { World, Spawn, Effect, Offset };

namespace element_flags {
inline constexpr uint32_t spawnsInEffectAxes = 0x2;
inline constexpr uint32_t spawnsOnlyInView = 0x4;
inline constexpr uint32_t runnerTurnsAtRandom = 0x8;
inline constexpr uint32_t collides = 0x100;
inline constexpr uint32_t diesOnTouch = 0x200;
inline constexpr uint32_t drawnPastFog = 0x400;
inline constexpr uint32_t drawnWithViewModel = 0x800;
inline constexpr uint32_t blocksSight = 0x1000;
inline constexpr uint32_t modelUsesPhysics = 0x8000000;
inline constexpr uint32_t separateHeight = 0x10000000;
}  // namespace element_flags

// In inches a millisecond, once multiplied by the number of the graph's intervals.
struct VelocityFrame {
    Spread<Vec3> velocity;
    Spread<Vec3> travelled;  // its sum so far
};

struct VelocitySample {
    VelocityFrame local;
    VelocityFrame world;
};
static_assert(sizeof(VelocitySample) == 96);

struct Appearance {
    Bgra colour{};  // as a spread, this is the second of two colours to blend between
    float rotationDelta = 0;
    float rotationTotal = 0;
    Vec2 halfSize{0};
    float scale = 0;
};
static_assert(sizeof(Appearance) == 24);

// Which cell of its material's image a sprite shows.
struct Atlas {
    enum class Start : uint8_t { Fixed, Random, BySequence };
    Start start = Start::Fixed;
    bool playsOverLife = false;  // instead of at framesPerSecond
    bool stopsAfterLoops = false;
    int index = 0;
    int framesPerSecond = 0;
    int loops = 0;
    int columnBits = 0;
    int rowBits = 0;
    int cellCount = 1;
};

struct TrailVertex {
    Vec2 position;
    Vec2 normal;
    float u;
};

// A cross-section that is swept along a path.
struct Trail {
    int scrollTime = 0;
    int repeatDistance = 0;
    int splitDistance = 0;
    base::Bulk<TrailVertex> vertices;
    base::Bulk<uint16_t> indices;  // two for each edge
};

struct EffectElement {
    ElementType type = ElementType::Billboard;
    ElementRole role = ElementRole::OneShot;
    uint32_t flags = 0;  // element_flags
    // One is chosen at random: materials, models, sound aliases or effects, as the type says. A decal has
    // two materials for each choice.
    std::vector<std::string> visuals;
    Atlas atlas;
    Trail trail;

    int interval = 0;
    Spread<int> count;
    Spread<int> delay;
    Spread<int> life;
    // Distances from the eye.
    Spread<float> spawnRange;
    Spread<float> fadeInRange;
    Spread<float> fadeOutRange;
    float cullRadius = 0;

    std::array<Spread<float>, 3> origin;
    OffsetShape offsetShape = OffsetShape::None;
    Spread<float> offsetRadius;
    Spread<float> offsetHeight;
    MotionFrame frame = MotionFrame::World;
    std::array<Spread<float>, 3> angles;
    std::array<Spread<float>, 3> angularVelocity;
    Spread<float> rotation;
    Spread<float> gravity;  // in units of 800 inches a second squared
    Spread<float> bounce;
    Bounds hull{Vec3{0}, Vec3{0}};

    // Graphs, sampled evenly from birth to death. Either may be empty.
    base::Bulk<VelocitySample> velocities;
    base::Bulk<Spread<Appearance>> appearances;

    std::string effectOnImpact;
    std::string effectOnDeath;
    std::string effectEmitted;
    Spread<float> emitDistance;
    Spread<float> emitVariance;

    int sortOrder = 0;
    int lightingFraction = 0;  // in 255ths
    bool usesItemClip = false;
};

struct Effect {
    std::string name;
    uint32_t flags = 0;
    int loopingLife = 0;
    std::vector<EffectElement> elements;  // in the order of their roles
};

// Throws unless the roles are in order, decals have pairs, and enumerations and indices are in range. Real
// numbers are not checked.
void validate(const Effect& effect);

enum class Impact : uint8_t {
    SmallBullet,
    SmallBulletExit,
    LargeBullet,
    LargeBulletExit,
    Shotgun,
    ShotgunExit,
    ArmourPiercing,
    ArmourPiercingExit,
    GrenadeBounce,
    GrenadeBlast,
    RocketBlast,
    Dud
};
inline constexpr size_t impactCount = 12;

// The names of the effects for one Impact.
struct ImpactEffects {
    std::array<std::string, surfaceTypeNames.size()> onSurface;
    std::array<std::string, 4> onFlesh;  // body, body fatally, head, head fatally
};

// The game's own has the empty name.
struct ImpactTable {
    std::string name;
    std::vector<ImpactEffects> rows;  // impactCount of them, or none
};

}  // namespace oiw::assets
