// The shock of an explosion, as loose things feel it.
#pragma once

#include <optional>

#include "sim/events.h"
#include "sim/level.h"

namespace oiw::scene {

struct Shockwave {
    Vec3 centre{0};
    float radius = 0;
    float strength = 1;  // a frag grenade's is 1
    Vec2 damage{0};      // at the middle and at the rim

    // From 1 at the middle to 0 at the rim, and 0 behind a wall.
    float shareAt(Vec3 point, const collision::World& world) const;
    // Away from the middle, and somewhat up.
    Vec3 wayAt(Vec3 point) const;
};

// Nothing for an event that is no blast, or for one that only blinds or smokes.
std::optional<Shockwave> shockwaveOf(const sim::Event& event, const sim::Level& level);

}  // namespace oiw::scene
