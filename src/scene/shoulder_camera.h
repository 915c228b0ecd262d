// The third-person camera: behind the right shoulder, and turned so that the middle of its picture is what
// the player's shots would hit.
#pragma once

#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// The way from `start` towards `end` that a camera can go without seeing into a wall, from 0 to 1.
float clearWay(const collision::World& world, Vec3 start, Vec3 end);

class ShoulderCamera {
public:
    // `sight` is the player's eye, looking where their shots go.
    void advance(const Transform& sight, float aim, sim::Slot self, const sim::Snapshot& shown,
                 const collision::World& world, float seconds);
    Transform place(const Transform& sight, const collision::World& world) const;

private:
    Vec3 offset_{0};      // from the eye, in its axes
    float nearness_ = 0;  // one over the distance to what is aimed at
};

}  // namespace oiw::scene
