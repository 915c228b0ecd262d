// A Pose is where a rig's bones are in one frame. Only its constructor allocates.
//
//     pose.reset();
//     pose.play(run, distance / run.stride());
//     pose.play(reload, elapsed / reload.seconds(), fade);   // covers only the bones that it has
//     pose.turn(aimBones, {.pitch = viewPitch});
//     pose.solve();
//     pose.skin(body, matrices);
#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "anim/clip.h"
#include "anim/rig.h"

namespace oiw::anim {

struct WeightedClip {
    const Clip* clip = nullptr;
    float phase = 0;
    float weight = 0;
};

class Pose {
public:
    // The rig must be complete, and must stay where it is while the pose lives. Every clip given to the
    // pose must have been made for that rig.
    explicit Pose(const Rig& rig, std::pmr::memory_resource* memory = std::pmr::get_default_resource());
    explicit Pose(Rig&& rig) = delete;

    // Back to the models' own pose, with no turns.
    void reset();

    // Lays a clip over the pose so far. A weight below 1 fades it in.
    void play(const Clip& clip, float phase, float weight = 1);

    // Lays the weighted average of several clips over the pose so far. Only the ratios of the clips'
    // weights matter, and each bone averages just the clips that have it.
    void mix(std::span<const WeightedClip> clips, float weight = 1);

    // Turns a bone about the rig's axes, however its parents are twisted, on top of any animation.
    void turn(size_t bone, Angles angles);

    // Shares one turn evenly among several bones.
    void turn(std::span<const size_t> bones, Angles angles);

    // The same about a single axis, so that the shares add up to exactly `rotation`.
    void twist(std::span<const size_t> bones, Quat rotation);

    // Works out the rig-space placements that the functions below read.
    void solve();

    // A bone or tag, in the rig's space.
    Transform transform(size_t bone) const { return solved_[bone].transform(); }

    // For each of a model's own bones, the matrix from its vertices to the rig's space. `matrices` must
    // have room for them.
    void skin(size_t model, std::span<Transform> matrices) const;

private:
    struct Sum {
        Vec4 rotation{0};
        Vec3 translation{0};
        float weight = 0;
    };

    struct Turn {
        Quat rotation;
        bool present = false;
    };

    void layOver(size_t bone, const Placement& animated, float weight);

    const Rig* rig_;
    std::pmr::vector<Placement> local_;
    std::pmr::vector<Placement> solved_;
    std::pmr::vector<Turn> turns_;
    std::pmr::vector<Sum> sums_;  // all zero outside mix()
};

}  // namespace oiw::anim
