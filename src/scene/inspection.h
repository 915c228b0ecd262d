// Looking one's gun over. CoD4 has no animation for it, so the gun is posed: it turns up to show its left
// side, rolls over to show its right, and comes back.
#pragma once

#include "sim/weapon_state.h"

namespace oiw::scene {

inline constexpr float inspectionSeconds = sim::inspectMs / 1000.0F;

// How the gun is turned about its grip and moved from its usual place. Nothing at either end.
struct GunPose {
    Angles turn;
    Vec3 shift{0};
};

// `weight` fades it out when it is cut short.
GunPose inspectionPose(float seconds, float weight);

}  // namespace oiw::scene
