// What real players did on one map.
#pragma once

#include <array>
#include <vector>

#include "base/math.h"

namespace oiw::bots {

// A place where they stopped to watch.
struct Hold {
    Vec3 feet{0};
    std::array<float, 3> yaws{};  // the most watched first
    uint8_t yawCount = 0;
    float weight = 0;  // 1 for the most used
    float crouchShare = 0;
};

// A place that they walked through. They lie about `laneSpacing` apart.
struct LanePoint {
    Vec3 feet{0};
    float weight = 0;  // 1 for the busiest
};

inline constexpr float laneSpacing = 64;

struct Lore {
    std::vector<Hold> holds;  // by falling weight
    std::vector<LanePoint> lanes;
};

}  // namespace oiw::bots
