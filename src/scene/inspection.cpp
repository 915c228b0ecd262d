#include "scene/inspection.h"

#include "scene/easing.h"

namespace oiw::scene {
namespace {

struct InspectionKey {
    float seconds = 0;
    Vec3 turn{0};
    Vec3 shift{0};
};

constexpr std::array<InspectionKey, 6> inspectionKeys{{
    {0, {0, 0, 0}, {0, 0, 0}},
    {0.6F, {-14, 44, 12}, {3, 0.5F, 1.6F}},
    {1.45F, {-17, 50, 18}, {3, 0.3F, 1.8F}},
    {2.1F, {-36, 16, -88}, {5, 3, 0.6F}},
    {2.8F, {-41, 12, -96}, {5, 3.5F, 0.6F}},
    {inspectionSeconds, {0, 0, 0}, {0, 0, 0}},
}};

}  // namespace

GunPose inspectionPose(float seconds, float weight) {
    for (size_t next = 1; next < inspectionKeys.size(); ++next) {
        const InspectionKey& from = inspectionKeys[next - 1];
        const InspectionKey& to = inspectionKeys[next];
        if (seconds >= to.seconds) continue;
        const float share = smooth((seconds - from.seconds) / (to.seconds - from.seconds));
        const Vec3 turn = glm::mix(from.turn, to.turn, share) * weight;
        return {{turn.x, turn.y, turn.z}, glm::mix(from.shift, to.shift, share) * weight};
    }
    return {};
}

}  // namespace oiw::scene
