// Dead bodies as jointed limbs. A ragdoll takes over from an animation, at its pose and its speed.
#pragma once

#include "anim/rig.h"
#include "scene/physics/blast.h"
#include "scene/physics/physics.h"

namespace oiw::scene {

inline constexpr size_t limbCount = 11;

// How one rig's bones fall into limbs.
struct Skeleton {
    // Nothing unless the rig's first model has the joints of a soldier.
    static std::optional<Skeleton> of(const anim::Rig& rig);

    struct Limb {
        size_t bone = 0;  // where it is joined to its parent
        Axes ownAxes;     // in the bind pose: x runs along it, and z is what it mainly bends about
        Transform fromBone;
        float length = 0;
    };

    std::array<Limb, limbCount> limbs;
    std::vector<uint8_t> limbOfBone;
};

// It does no harm to use one whose ragdoll is gone.
enum class RagdollId : uint32_t { None };

class Ragdolls {
public:
    static constexpr size_t capacity = 16;

    // Each lasts for `seconds`. The world and the physics must outlive it.
    Ragdolls(const collision::World& world, Physics& physics, float seconds)
        : world_{world}, physics_{physics}, seconds_{seconds} {}

    struct Fall {
        std::span<const Transform> bones;    // in the world
        std::span<const Transform> earlier;  // the same, `interval` seconds ago
        float interval = 1;
        Vec3 speed{0};  // of the whole body, beside that
        Vec3 blow{0};   // and what the chest, or the head, gets on top
        bool toHead = false;
    };
    // The skeleton must outlive it. It takes the place of the oldest if there is no room.
    RagdollId start(const Skeleton& skeleton, const Fall& fall);
    void advance(float seconds);
    void clear();

    void shake(const Shockwave& wave);

    // Nothing, and false, for one that is gone. `bones` are the rig's, in the world.
    std::optional<Vec3> hipsOf(RagdollId id) const;
    bool pose(RagdollId id, std::span<Transform> bones) const;

private:
    struct Doll {
        RagdollId id = RagdollId::None;
        float age = 0;
        const Skeleton* skeleton = nullptr;
        std::array<BodyId, limbCount> bodies{};
        std::vector<Transform> bonesInLimbs;
    };

    const Doll* find(RagdollId id) const;
    void end(Doll& doll);

    const collision::World& world_;
    Physics& physics_;
    float seconds_;
    std::array<Doll, capacity> dolls_;
    uint32_t started_ = 0;
};

}  // namespace oiw::scene
