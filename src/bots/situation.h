// What the parts of one bot are given in one tick.
#pragma once

#include "base/random.h"
#include "bots/traits.h"
#include "nav/navigator.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::bots {

// A bot moves and aims in every tick, but looks around and decides only in one of this many.
inline constexpr int ponderTicks = 8;
inline constexpr int ponderMs = ponderTicks * sim::tickMs;

struct Situation {
    const sim::Level& level;
    const sim::Snapshot& snapshot;
    const sim::PlayerView& self;
    const sim::OwnView& own;
    const sim::PlayerState& state;
    const Traits& traits;
    nav::Navigator& navigator;
    base::Random& random;
    collision::Space space;  // with doors and lifts where they are now

    int64_t nowMs() const { return snapshot.timeMs(); }
    int64_t laterBy(float shortestMs, float longestMs) const {
        return nowMs() + static_cast<int64_t>(random.between(shortestMs, longestMs));
    }
    const assets::Weapon& weapon() const { return level.weapons[state.weapon.weapon]; }
};

// Directions on the ground are unit vectors, or zero.
inline Vec2 headingOf(float yaw) {
    return {cosDegrees(yaw), sinDegrees(yaw)};
}

inline Vec2 headingAlong(Vec3 offset) {
    return Vec2{normalizeOrZero({Vec2{offset}, 0})};
}

inline Vec2 leftOf(Vec2 heading) {
    return {-heading.y, heading.x};
}

}  // namespace oiw::bots
