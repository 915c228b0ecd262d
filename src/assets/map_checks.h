// The checks that every part of a map passes once, at load. Each throws an Error that names the map.
#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include "base/error.h"
#include "base/math.h"

namespace oiw::assets {

// Inches from the origin along an axis. The map compiler's own world ends at 131,072.
inline constexpr float maxCoordinate = 1e7F;

struct MapChecks {
    std::string_view mapName;

    void index(std::string_view what, uint64_t value, size_t size) const {
        if (value >= size) base::fail("{}: refers to {} {} but has {}", mapName, what, value, size);
    }

    void range(std::string_view what, uint64_t first, uint64_t count, size_t size) const {
        if (count > 0) index(what, first + count - 1, size);
    }

    void limit(std::string_view what, uint64_t count, uint64_t most) const {
        if (count > most) base::fail("{}: has {} {}, limit {}", mapName, count, what, most);
    }

    void finite(std::string_view what, Vec3 numbers) const {
        if (!isFinite(numbers)) base::fail("{}: {} is not a finite number", mapName, what);
    }

    void position(std::string_view what, Vec3 point) const {
        const auto isNear = [](float coordinate) { return std::abs(coordinate) <= maxCoordinate; };
        if (!isNear(point.x) || !isNear(point.y) || !isNear(point.z))
            base::fail("{}: {} lies outside the world, at {} {} {}", mapName, what, point.x, point.y,
                       point.z);
    }

    // Empty bounds pass.
    void bounds(std::string_view what, const Bounds& box) const {
        finite(what, box.mins);
        finite(what, box.maxs);
        if (box.empty()) return;
        position(what, box.mins);
        position(what, box.maxs);
    }
};

}  // namespace oiw::assets
