// A Performance is an animation as it is written: sparse keys, goals for controls, and the cycles of a
// walk. Baking plays it on a puppet, frame by frame.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "assets/animation.h"
#include "pack/models/puppet.h"

namespace oiw::pack {

// A bone of the rig, or one of its controls.
struct Handle {
    bool isControl = false;
    size_t index = 0;

    bool operator==(const Handle&) const = default;
};

// One thing that can be keyed by itself.
struct PoseChannel {
    enum class Kind : uint8_t { Move, Turn, Goal };

    Kind kind = Kind::Move;
    size_t index = 0;  // of a bone, or for a goal of a control

    bool operator<(const PoseChannel& other) const {
        return kind != other.kind ? kind < other.kind : index < other.index;
    }
};

struct PoseValue {
    Vec3 at{0};
    Vec3 turn{0};  // pitch, yaw, roll
    Vec3 pole{0};
    std::optional<Handle> space;  // what a goal is relative to, if not the rig
};

using PoseValues = std::map<PoseChannel, PoseValue>;

// A sine wave on top of the keys.
struct Wave {
    Handle target;
    Vec3 move{0};
    Vec3 turn{0};
    float cycles = 1;
    float phase = 0;  // in cycles of the wave
};

// One foot's cycle about its goal: planted while the body travels over it, then swung forward.
struct Step {
    size_t control = 0;
    float phase = 0;       // when it lands, as a fraction of the animation
    float contact = 0.5F;  // the fraction for which it is planted
    float lift = 0;        // inches
    float roll = 0;        // degrees by which the heel has risen when it leaves the ground
    Vec3 toe{0};           // what it rolls about, in its own space
};

struct Performance {
    std::string name;
    float seconds = 1;
    float rate = 30;  // frames a second, roughly: the length is kept exact
    bool loops = false;
    float lasts = 1;                                         // the seconds that it is stretched to
    Vec3 travel{0};                                          // over the whole animation
    std::vector<size_t> bones;                               // those that get tracks
    std::map<PoseChannel, std::map<float, PoseValue>> keys;  // by time in seconds
    std::map<float, PoseValue> route;                        // root motion at an uneven pace
    std::vector<Wave> waves;
    std::vector<Step> steps;
    std::vector<assets::Note> notes;
};

// Controls are applied in their order.
assets::Animation bake(const Performance& performance, const anim::Rig& rig,
                       std::span<const Control> controls);

}  // namespace oiw::pack
