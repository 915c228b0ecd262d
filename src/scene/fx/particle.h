// One particle, and where and how it is at any age. Its path is a formula that only a bounce changes, and all
// that is random in it follows from its seed. So it looks the same at any frame rate, and can be born in the
// past. Times are milliseconds.
#pragma once

#include <numbers>

#include "scene/fx/plans.h"

namespace oiw::scene {

struct Particle {
    const ElementPlan* element = nullptr;
    const Visual* visual = nullptr;
    double born = 0;
    float life = 0;
    uint32_t seed = 0;
    uint32_t sequence = 0;  // among those of its element and emitter
    uint16_t emitter = 0;

    Transform frame;  // what it moves in, unless that is its effect
    Vec3 start{0};    // in that frame
    Vec3 pathRoll{0};
    float gravity = 0;
    float trailDistance = 0;

    // What bounces have added to its place and its speed, as of `kickAge`. Once it rests, `shift` is its
    // place.
    Vec3 shift{0};
    Vec3 kick{0};
    float kickAge = 0;
    bool resting = false;
    uint8_t bounces = 0;

    // Its way is clear until `clearAge`. With a normal, it then meets a surface.
    float clearAge = 0;
    Vec3 hitPoint{0};
    Vec3 hitNormal{0};

    // Where and when it last looked whether to emit, and how far it has yet to go.
    Vec3 emitOrigin{0};
    float emitAge = 0;
    float emitIn = 0;
};

enum class Roll : uint8_t {
    Life,
    Delay,
    Choice,
    Around,
    Height,
    Radius,
    Gravity,
    Bounce,
    Colour,
    Width,
    Tallness,
    Scale,
    Rotation,
    Turning,
    Cell,
    Emission,
    Origin,  // these four take three each
    Path = Origin + 3,
    Tilt = Path + 3,
    Spin = Tilt + 3,
};

// In [0, 1), and always the same for one seed and purpose.
inline float roll(uint32_t seed, Roll purpose, int axis = 0) {
    uint32_t mixed = seed + (static_cast<uint32_t>(purpose) + axis) * 0x9E3779B9U;
    mixed = (mixed ^ (mixed >> 16)) * 0x7FEB352DU;
    mixed = (mixed ^ (mixed >> 15)) * 0x846CA68BU;
    return static_cast<float>(mixed >> 8) * 0x1p-24F;
}

template <typename Value, typename Share>
Value within(const assets::Spread<Value>& range, Share share) {
    return range.base + range.spread * share;
}

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
// How an effect stands on level ground.
inline constexpr Axes pointingUp{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}};

// With `forward` as given, which has length one, and `up` as near to the sky as that allows.
Axes axesAlong(Vec3 forward);
Axes rolledAbout(const Axes& axes, float radians);

// `first` is where its effect began, and `current` where that is at `when`.
Particle makeParticle(const ElementPlan& element, const Transform& first, const Transform& current,
                      double when, uint32_t seed);

// In these, `effect` is where the particle's effect is now.
const Axes& axesOf(const Particle& particle, const Transform& effect);
Vec3 positionOf(const Particle& particle, const Transform& effect, float age);
Vec3 velocityOf(const Particle& particle, const Transform& effect, float age);
// Of a model or a cloud.
Axes attitudeOf(const Particle& particle, const Transform& effect, float age);

// From `age` on, it goes from there at that speed.
void redirect(Particle& particle, const Transform& effect, float age, Vec3 position, Vec3 velocity);

struct Look {
    Vec4 colour{1};
    Vec2 halfSize{0};
    float scale = 1;
    float rotation = 0;
};
Look lookOf(const Particle& particle, float age);

// The corners of its cell in its material's image.
std::pair<Vec2, Vec2> cellOf(const Particle& particle, float age);

// From 0 to 1, at that distance from the eye.
float distanceFade(const ElementPlan& element, float distance);

}  // namespace oiw::scene
