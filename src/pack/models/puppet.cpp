#include "pack/models/puppet.h"

#include <algorithm>
#include <cmath>

namespace oiw::pack {

Puppet::Puppet(const anim::Rig& rig) : rig_{&rig} {
    for (const anim::Rig::Bone& bone : rig.bones()) local_.push_back(bone.rest);
}

anim::Placement Puppet::parentOf(size_t bone) const {
    anim::Placement placement;
    for (int parent = rig_->bones()[bone].parent; parent >= 0; parent = rig_->bones()[parent].parent) {
        placement = local_[parent] * placement;
    }
    return placement;
}

anim::Placement Puppet::inRigSpace(size_t bone) const {
    return parentOf(bone) * local_[bone];
}

void Puppet::aim(size_t bone, Quat rotation) {
    local_[bone].rotation = anim::multiply(anim::inverse(parentOf(bone).rotation), rotation);
}

void Puppet::apply(const Control& control, const anim::Placement& goal, Vec3 pole) {
    switch (control.kind) {
    case Control::Kind::Marker: break;
    case Control::Kind::Places: local_[control.bones[0]] = parentOf(control.bones[0]).inverse() * goal; break;
    case Control::Kind::Aims: aim(control.bones[0], goal.rotation); break;
    case Control::Kind::Arm:
    case Control::Kind::Leg: reach(control, goal, pole); break;
    }
}

void Puppet::reach(const Control& limb, const anim::Placement& goal, Vec3 pole) {
    const size_t upper = limb.bones[0];
    const size_t lower = limb.bones[1];
    const size_t end = limb.bones[2];
    const float upperLength = glm::length(local_[lower].origin);
    const float lowerLength = glm::length(local_[end].origin);
    const Vec3 toGoal = goal.origin - inRigSpace(upper).origin;
    const Vec3 direction = normalizeOrZero(toGoal);
    const float distance =
        std::max(std::min(glm::length(toGoal), (upperLength + lowerLength) * 0.998F), 0.001F);

    // The two bones and the line to the goal make a triangle, in the plane that holds the pole.
    const Vec3 sideways = normalizeOrZero(pole - direction * glm::dot(pole, direction));
    const float along =
        (distance * distance + upperLength * upperLength - lowerLength * lowerLength) / (2 * distance);
    const Vec3 joint =
        direction * along + sideways * std::sqrt(std::max(upperLength * upperLength - along * along, 0.0F));
    const Vec3 hinge = glm::cross(limb.kind == Control::Kind::Leg ? sideways : -sideways, direction);
    const auto pointing = [&](Vec3 vector) {
        const Vec3 forward = normalizeOrZero(vector);
        return anim::rotationOf(Axes{forward, hinge, glm::cross(forward, hinge)});
    };
    aim(upper, pointing(joint));
    aim(lower, pointing(direction * distance - joint));
    aim(end, goal.rotation);

    // A wrist that rolled alone would wring the sleeve like a sweet wrapper.
    if (limb.twist) {
        const Quat wrist = local_[end].rotation;
        const float roll = wrapDegrees(2 * atan2Degrees(wrist.x, wrist.w));
        local_[*limb.twist].rotation = anim::rotationAbout({1, 0, 0}, roll * 0.8F);
    }
}

}  // namespace oiw::pack
