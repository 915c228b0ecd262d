// A Puppet is a rig that is posed at build time, by inverse kinematics as well as bone by bone. What it
// works out is baked into plain keys, so the game never solves for anything.
#pragma once

#include <optional>
#include <vector>

#include "anim/rig.h"

namespace oiw::pack {

// A handle that a pose can put somewhere.
struct Control {
    enum class Kind : uint8_t {
        Marker,  // moves nothing, but other goals can be given relative to it
        Places,  // puts one bone at its goal
        Aims,    // turns one bone as its goal is turned
        Arm,     // bends three bones to reach its goal. The middle joint points along their -z...
        Leg,     // ...or along their +z
    };

    std::string name;
    Kind kind = Kind::Marker;
    std::vector<size_t> bones;    // a limb's run along their own x
    std::optional<size_t> twist;  // a child of a limb's middle bone, which follows the end's roll
};

class Puppet {
public:
    // In the rig's rest pose.
    explicit Puppet(const anim::Rig& rig);

    anim::Placement& local(size_t bone) { return local_[bone]; }
    anim::Placement inRigSpace(size_t bone) const;

    // `pole` is the direction in which a limb's middle joint points. A limb too short for its goal
    // stretches straight towards it.
    void apply(const Control& control, const anim::Placement& goal, Vec3 pole);

private:
    anim::Placement parentOf(size_t bone) const;
    void aim(size_t bone, Quat rotation);
    void reach(const Control& limb, const anim::Placement& goal, Vec3 pole);

    const anim::Rig* rig_;
    std::vector<anim::Placement> local_;
};

}  // namespace oiw::pack
