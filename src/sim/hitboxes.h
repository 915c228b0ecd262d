// Where bullets hit a body: a few capsules for each stance, which turn with the player.
#pragma once

#include <optional>

#include "assets/weapon.h"
#include "sim/user_cmd.h"

namespace oiw::sim {

struct Capsule {
    Vec3 a{0};
    Vec3 b{0};
    float radius = 0;
};

// How far a ray goes along the unit vector `direction` before it enters. 0 from inside.
std::optional<float> enterCapsule(const Capsule& capsule, Vec3 start, Vec3 direction);

Vec3 nearestOnAxis(const Capsule& capsule, Vec3 point);

struct BodyPose {
    bool alive = false;
    uint8_t epoch = 0;
    Stance stance = Stance::Stand;
    Vec3 origin{0};
    float yaw = 0;
};

struct BodyHit {
    float distance = 0;
    assets::HitLocation location = assets::HitLocation::None;
};

std::optional<BodyHit> hitBody(const BodyPose& pose, Vec3 start, Vec3 direction);

// The middle of the chest, above a body's origin. A good place to aim.
float chestHeight(Stance stance);

}  // namespace oiw::sim
