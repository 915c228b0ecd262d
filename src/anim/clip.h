// A Clip is an animation whose tracks have been matched, by name, to the bones of one rig.
#pragma once

#include <span>
#include <vector>

#include "anim/rig.h"
#include "assets/animation.h"

namespace oiw::anim {

class Clip {
public:
    struct Channel {
        size_t bone = 0;
        const assets::BoneTrack* track = nullptr;
    };

    // Moves nothing.
    Clip() = default;

    // The animation must outlive the clip. Tracks for bones that the rig lacks are left out.
    Clip(const Rig& rig, const assets::Animation& animation);
    Clip(const Rig& rig, assets::Animation&& animation) = delete;

    std::span<const Channel> channels() const { return channels_; }
    float seconds() const { return seconds_; }
    bool loops() const { return loops_; }

    // How far the root motion travels in one play. Advance a walk by distance / stride, and its feet do
    // not slide. Zero for an animation that stays in place.
    float stride() const { return stride_; }

    // The frame at a phase, which is 0 at the start and 1 at the end. Outside that, a loop wraps and
    // any other clip holds its nearer end.
    float frameAt(float phase) const;

private:
    std::vector<Channel> channels_;
    float lastFrame_ = 0;
    float seconds_ = 0;
    float stride_ = 0;
    bool loops_ = false;
};

// A track's rotation and translation at a frame, which may lie between keys.
Placement sample(const assets::BoneTrack& track, float frame);

// Where root motion has carried the model by that frame.
Placement rootMotion(const assets::Animation& animation, float frame);

}  // namespace oiw::anim
