// A living enemy whom a client may not know the place of is unseen, and said to be far below the map.
#pragma once

#include "sim/snapshot.h"

namespace oiw::net {

inline constexpr Vec3 nowhere{0, 0, -sim::maxCoordinate};

inline bool isWithheld(const sim::PlayerView& player) {
    return player.unseen && player.origin == nowhere;
}

}  // namespace oiw::net
