#include "anim/clip.h"

#include <algorithm>
#include <cmath>

namespace oiw::anim {
namespace {

// The last key at or before `frame`, which lies strictly between the first key and the last.
size_t keyBefore(const std::vector<uint16_t>& frames, float frame) {
    const auto whole = static_cast<uint16_t>(frame);
    // Many tracks have a key on every frame.
    if (whole + size_t{1} < frames.size() && frames[whole] == whole && frames[whole + 1] > whole)
        return whole;
    return static_cast<size_t>(std::upper_bound(frames.begin(), frames.end(), whole) - frames.begin()) - 1;
}

template <typename Value>
Value valueAt(const assets::Keys<Value>& keys, float frame, Value absent) {
    if (keys.values.empty()) return absent;
    if (keys.values.size() == 1 || frame <= static_cast<float>(keys.frames.front()))
        return keys.values.front();
    if (frame >= static_cast<float>(keys.frames.back())) return keys.values.back();
    const size_t key = keyBefore(keys.frames, frame);
    const auto start = static_cast<float>(keys.frames[key]);
    const auto end = static_cast<float>(keys.frames[key + 1]);
    return interpolate(keys.values[key], keys.values[key + 1], (frame - start) / (end - start));
}

}  // namespace

Clip::Clip(const Rig& rig, const assets::Animation& animation)
    : lastFrame_{static_cast<float>(animation.lastFrame)},
      seconds_{animation.seconds()},
      stride_{glm::distance(rootMotion(animation, 0).origin, rootMotion(animation, lastFrame_).origin)},
      loops_{animation.loops} {
    for (const assets::BoneTrack& track : animation.tracks) {
        if (const auto bone = rig.findBone(track.bone)) channels_.push_back({*bone, &track});
    }
}

float Clip::frameAt(float phase) const {
    if (std::isnan(phase)) return 0;
    const bool wraps = loops_ && std::isfinite(phase);
    return lastFrame_ * (wraps ? phase - std::floor(phase) : std::clamp(phase, 0.0F, 1.0F));
}

Placement sample(const assets::BoneTrack& track, float frame) {
    return {valueAt(track.rotation, frame, Quat{}), valueAt(track.translation, frame, Vec3{0})};
}

Placement rootMotion(const assets::Animation& animation, float frame) {
    return {valueAt(animation.rootRotation, frame, Quat{}),
            valueAt(animation.rootTranslation, frame, Vec3{0})};
}

}  // namespace oiw::anim
