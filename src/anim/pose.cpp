#include "anim/pose.h"

namespace oiw::anim {

Pose::Pose(const Rig& rig, std::pmr::memory_resource* memory)
    : rig_{&rig},
      local_(rig.bones().size(), memory),
      solved_(rig.bones().size(), memory),
      turns_(rig.bones().size(), memory),
      sums_(rig.bones().size(), memory) {
    reset();
    solve();
}

void Pose::reset() {
    const auto bones = rig_->bones();
    OIW_ASSERT(bones.size() == local_.size());
    for (size_t bone = 0; bone < bones.size(); ++bone) {
        local_[bone] = bones[bone].rest;
        turns_[bone] = {};
    }
}

// An animation replaces a bone's rotation, but adds to its translation. That is how one animation fits
// bodies of different builds.
void Pose::layOver(size_t bone, const Placement& animated, float weight) {
    const Vec3 origin = rig_->bones()[bone].rest.origin + animated.origin;
    Placement& local = local_[bone];
    if (weight >= 1) {
        local = {animated.rotation, origin};
    } else {
        local = {interpolate(local.rotation, animated.rotation, weight),
                 interpolate(local.origin, origin, weight)};
    }
}

void Pose::play(const Clip& clip, float phase, float weight) {
    if (!(weight > 0)) return;
    const float frame = clip.frameAt(phase);
    for (const Clip::Channel& channel : clip.channels()) {
        OIW_ASSERT(channel.bone < local_.size());
        layOver(channel.bone, sample(*channel.track, frame), weight);
    }
}

void Pose::mix(std::span<const WeightedClip> clips, float weight) {
    if (!(weight > 0)) return;
    for (const WeightedClip& entry : clips) {
        if (!(entry.weight > 0)) continue;
        const float frame = entry.clip->frameAt(entry.phase);
        for (const Clip::Channel& channel : entry.clip->channels()) {
            OIW_ASSERT(channel.bone < sums_.size());
            const Placement animated = sample(*channel.track, frame);
            Sum& sum = sums_[channel.bone];
            sum.rotation += nearestTo(sum.rotation, asVector(animated.rotation)) * entry.weight;
            sum.translation += animated.origin * entry.weight;
            sum.weight += entry.weight;
        }
    }
    for (size_t bone = 0; bone < sums_.size(); ++bone) {
        Sum& sum = sums_[bone];
        if (sum.weight <= 0) continue;
        layOver(bone, {normalized(sum.rotation / sum.weight), sum.translation / sum.weight}, weight);
        sum = {};
    }
}

void Pose::turn(size_t bone, Angles angles) {
    turn(std::span{&bone, 1}, angles);
}

void Pose::turn(std::span<const size_t> bones, Angles angles) {
    if (bones.empty()) return;
    const auto count = static_cast<float>(bones.size());
    const Quat share = rotationOf(Angles{angles.pitch / count, angles.yaw / count, angles.roll / count});
    for (const size_t bone : bones) {
        OIW_ASSERT(bone < turns_.size());
        turns_[bone] = {multiply(share, turns_[bone].rotation), true};
    }
}

void Pose::twist(std::span<const size_t> bones, Quat rotation) {
    const Vec4 nearest = nearestTo(asVector({}), asVector(rotation));
    const float sine = glm::length(Vec3{nearest});
    if (sine < 1e-6F) return;
    const float degrees = 2 * atan2Degrees(sine, nearest.w);
    for (const size_t bone : bones) {
        OIW_ASSERT(bone < turns_.size());
        const Quat share = rotationAbout(Vec3{nearest} / sine, degrees / static_cast<float>(bones.size()));
        turns_[bone] = {multiply(share, turns_[bone].rotation), true};
    }
}

void Pose::solve() {
    const auto bones = rig_->bones();
    for (size_t bone = 0; bone < local_.size(); ++bone) {
        const int parent = bones[bone].parent;
        Placement placement = parent < 0 ? local_[bone] : solved_[parent] * local_[bone];
        if (turns_[bone].present) placement.rotation = multiply(turns_[bone].rotation, placement.rotation);
        solved_[bone] = placement;
    }
}

void Pose::skin(size_t model, std::span<Transform> matrices) const {
    const auto bindings = rig_->bindings(model);
    OIW_ASSERT(matrices.size() >= bindings.size());
    for (size_t bone = 0; bone < bindings.size(); ++bone) {
        matrices[bone] = transform(bindings[bone].bone) * bindings[bone].modelToBone;
    }
}

}  // namespace oiw::anim
