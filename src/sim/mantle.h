// Mantling: climbing on to a ledge behind one of a map's mantle volumes, and over it where the volume says
// so, along the root motion of the animation for that height.
#pragma once

#include <array>

#include "base/math.h"

namespace oiw::assets {
class Library;
}

namespace oiw::sim {

struct Turn;

struct MantlePath {
    int lengthMs = 500;
    // At even times, the share of the whole way that is done forward and vertically.
    std::array<Vec2, 17> shares{};

    Vec2 shareAt(int timeMs) const;
};

// In the order of names::mantles.
using MantlePaths = std::array<MantlePath, 10>;
inline constexpr size_t upwardMantles = 7;

MantlePaths findMantlePaths(const assets::Library& library);

// Gives the hint where there is a ledge, and starts the climb if the jump button is held.
void checkMantle(Turn& turn);

void moveAlongMantle(Turn& turn);

}  // namespace oiw::sim
