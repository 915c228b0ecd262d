// A small seeded generator (SplitMix64) that gives the same numbers everywhere. The standard library's
// distributions do not.
#pragma once

#include <cstdint>

namespace oiw::base {

struct Random {
    uint64_t state = 0;

    constexpr uint64_t next() {
        state += 0x9E3779B97F4A7C15;
        uint64_t mixed = (state ^ (state >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    // In [0, bound).
    constexpr uint32_t below(uint32_t bound) { return static_cast<uint32_t>(((next() >> 32) * bound) >> 32); }

    // In [0, 1).
    constexpr float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    constexpr bool chance(float probability) { return unit() < probability; }

    bool operator==(const Random&) const = default;
};

}  // namespace oiw::base
