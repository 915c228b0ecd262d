#include "sim/body.h"

namespace oiw::sim {
namespace {

float mixDegrees(float from, float to, float fraction) {
    return wrapDegrees(from + wrapDegrees(to - from) * fraction);
}

// A phase that leaps has wrapped or begun anew.
float mixPhase(float from, float to, float fraction) {
    return glm::abs(to - from) < 0.25F ? glm::mix(from, to, fraction) : from;
}

}  // namespace

Body between(const Body& from, const Body& to, float fraction) {
    Body blend = from;
    blend.origin = glm::mix(from.origin, to.origin, fraction);
    blend.velocity = glm::mix(from.velocity, to.velocity, fraction);
    blend.view.pitch = glm::mix(from.view.pitch, to.view.pitch, fraction);
    blend.view.yaw = mixDegrees(from.view.yaw, to.view.yaw, fraction);
    for (float Body::*figure : {&Body::eyeHeight, &Body::lean, &Body::aim})
        blend.*figure = glm::mix(from.*figure, to.*figure, fraction);

    blend.gait.legsYaw = mixDegrees(from.gait.legsYaw, to.gait.legsYaw, fraction);
    blend.gait.pace = glm::mix(from.gait.pace, to.gait.pace, fraction);
    for (float Gait::*phase : {&Gait::stride, &Gait::breath, &Gait::gesturePhase})
        blend.gait.*phase = mixPhase(from.gait.*phase, to.gait.*phase, fraction);
    for (float Gait::*weight :
         {&Gait::tilt, &Gait::sprint, &Gait::airborne, &Gait::carried, &Gait::gestureWeight})
        blend.gait.*weight = glm::mix(from.gait.*weight, to.gait.*weight, fraction);
    return blend;
}

}  // namespace oiw::sim
