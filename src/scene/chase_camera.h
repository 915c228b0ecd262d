// The camera of a killcam whose killer was elsewhere: it rides their missile, or looks from their helicopter.
#pragma once

#include <optional>

#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

class ChaseCamera {
public:
    void advance(const sim::Snapshot& shown, const sim::Event& kill, const sim::Level& level, float seconds);

    // Nothing until the missile has left the killer's hands, and never for a bullet or a knife.
    const std::optional<Transform>& place() const { return place_; }
    float zoom() const { return zoom_; }

private:
    std::optional<Transform> place_;
    Vec3 anchor_{0};  // where the missile is, or last was
    Vec3 lead_{0};    // from there to what is looked at
    Vec3 victim_{0};
    Angles heading_;
    float distance_ = 0;
    float zoom_ = 1;
};

}  // namespace oiw::scene
