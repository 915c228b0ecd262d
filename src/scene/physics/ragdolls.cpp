#include "scene/physics/ragdolls.h"

#include <algorithm>

namespace oiw::scene {
namespace {

// Directions are those of a soldier in the bind pose, who stands facing +x.
struct LimbPlan {
    std::string_view bone;
    std::string_view tip;
    float beyond;  // its length past the tip: a hand, a foot or the skull
    int parent;
    float mass;
    Vec2 girth;  // half its depth and width; without a width it is round
    Vec3 bend;   // the way that its far end mainly goes
    bool isHinge;
    Vec2 range;  // degrees against that way and with it
    float sideways;
    float twist;
};

constexpr Vec3 ahead{1, 0, 0};
constexpr Vec3 behind{-1, 0, 0};
constexpr size_t chestLimb = 1;
constexpr size_t headLimb = 2;

// The masses are nearer to each other than a body's, which keeps the joints steady.
constexpr std::array<LimbPlan, limbCount> limbPlans{{
    {"j_mainroot", "j_spineupper", 0, -1, 34, {5, 6.5F}, ahead, false, {}, 0, 0},
    {"j_spineupper", "j_neck", -1, 0, 40, {5.5F, 7}, ahead, false, {-15, 45}, 22, 25},
    {"j_neck", "j_head", 6, 1, 12, {4.2F, 0}, ahead, false, {-30, 40}, 28, 50},
    {"j_shoulder_le", "j_elbow_le", 0, 1, 9, {2.5F, 0}, ahead, false, {-40, 105}, 65, 55},
    {"j_elbow_le", "j_wrist_le", 3, 3, 7, {2, 0}, ahead, true, {0, 130}, 0, 0},
    {"j_shoulder_ri", "j_elbow_ri", 0, 1, 9, {2.5F, 0}, ahead, false, {-40, 105}, 65, 55},
    {"j_elbow_ri", "j_wrist_ri", 3, 5, 7, {2, 0}, ahead, true, {0, 130}, 0, 0},
    {"j_hip_le", "j_knee_le", 0, 0, 18, {3.6F, 0}, ahead, false, {-15, 85}, 28, 25},
    {"j_knee_le", "j_ankle_le", 3, 7, 12, {2.9F, 0}, behind, true, {0, 120}, 0, 0},
    {"j_hip_ri", "j_knee_ri", 0, 0, 18, {3.6F, 0}, ahead, false, {-15, 85}, 28, 25},
    {"j_knee_ri", "j_ankle_ri", 3, 9, 12, {2.9F, 0}, behind, true, {0, 120}, 0, 0},
}};

BodyPart partOf(const LimbPlan& plan, float length) {
    if (plan.girth.y > 0) return {.halfSize = {length / 2, plan.girth}};
    return {.form = BodyPart::Form::Capsule,
            .halfSize = {length / 2 - plan.girth.x * 0.6F, Vec2{plan.girth.x}}};
}

// The joint's place is taken from the pose, since bones between two limbs may have moved. Its axes are those
// of the bind pose, turned to the middle of its range.
JointPlan jointOf(const Skeleton& skeleton, size_t index, const Transform& parent, Vec3 place) {
    const LimbPlan& plan = limbPlans[index];
    const Skeleton::Limb& limb = skeleton.limbs[index];
    const float middle = (plan.range.x + plan.range.y) / 2;
    const float half = plan.range.y - middle;
    const Transform inParent = Transform{skeleton.limbs[plan.parent].ownAxes}.inverse() *
                               Transform{limb.ownAxes} * Transform{toAxes({.yaw = middle})};
    return {.inFirst = {inParent.axes, parent.inverse().apply(place)},
            .inSecond = {{}, {-limb.length / 2, 0, 0}},
            .isHinge = plan.isHinge,
            .swing = {plan.isHinge ? -half : plan.sideways, half},
            .twist = plan.twist};
}

// In radians, for a turn that is small.
Vec3 turnBetween(const Axes& from, const Axes& to) {
    return (glm::cross(from.forward, to.forward) + glm::cross(from.left, to.left) +
            glm::cross(from.up, to.up)) /
           2.0F;
}

}  // namespace

std::optional<Skeleton> Skeleton::of(const anim::Rig& rig) {
    if (rig.modelCount() == 0) return std::nullopt;
    const std::span<const anim::Rig::Binding> bindings = rig.bindings(0);
    const auto bindingOf = [&](std::string_view name) {
        return std::ranges::find(bindings, rig.findBone(name).value_or(rig.bones().size()),
                                 &anim::Rig::Binding::bone);
    };
    Skeleton skeleton{.limbOfBone = std::vector<uint8_t>(rig.bones().size())};
    for (size_t index = 0; index < limbCount; ++index) {
        const LimbPlan& plan = limbPlans[index];
        const auto joint = bindingOf(plan.bone);
        const auto tip = bindingOf(plan.tip);
        if (joint == bindings.end() || tip == bindings.end()) return std::nullopt;
        const Vec3 from = joint->modelToBone.inverse().origin;
        const Vec3 span = tip->modelToBone.inverse().origin - from;
        const Vec3 along = normalizeOrZero(span);
        const Vec3 about = normalizeOrZero(glm::cross(along, plan.bend));
        const float length = glm::length(span) + plan.beyond;
        if (!(length < 60) || !(glm::length(about) > 0.5F)) return std::nullopt;
        const Axes axes{along, glm::cross(about, along), about};
        skeleton.limbs[index] = {joint->bone, axes,
                                 joint->modelToBone * Transform{axes, from + along * (length / 2)}, length};
        skeleton.limbOfBone[joint->bone] = static_cast<uint8_t>(index);
    }
    for (size_t bone = 0; bone < rig.bones().size(); ++bone) {
        const int parent = rig.bones()[bone].parent;
        if (skeleton.limbOfBone[bone] == 0 && parent >= 0)
            skeleton.limbOfBone[bone] = skeleton.limbOfBone[parent];
    }
    return skeleton;
}

RagdollId Ragdolls::start(const Skeleton& skeleton, const Fall& fall) {
    Doll& doll = *std::ranges::min_element(dolls_, {}, &Doll::id);
    end(doll);
    doll.age = 0;
    doll.id = static_cast<RagdollId>(++started_);
    doll.skeleton = &skeleton;

    std::array<Transform, limbCount> placements;
    for (size_t index = 0; index < limbCount; ++index) {
        const LimbPlan& plan = limbPlans[index];
        const Skeleton::Limb& limb = skeleton.limbs[index];
        const Transform& now = placements[index] = fall.bones[limb.bone] * limb.fromBone;
        const Transform earlier = fall.earlier[limb.bone] * limb.fromBone;
        const BodyPart part = partOf(plan, limb.length);
        const BodyId body = doll.bodies[index] = physics_.add(
            {.parts = {&part, 1}, .placement = now, .mass = plan.mass, .friction = 0.9F, .isLimb = true});
        if (plan.parent >= 0)
            physics_.join(doll.bodies[plan.parent], body,
                          jointOf(skeleton, index, placements[plan.parent], fall.bones[limb.bone].origin));
        const Vec3 blow = index == (fall.toHead ? headLimb : chestLimb) ? fall.blow : Vec3{0};
        physics_.push(body, fall.speed + blow + (now.origin - earlier.origin) / fall.interval,
                      turnBetween(earlier.axes, now.axes) / fall.interval);
    }
    doll.bonesInLimbs.clear();
    for (size_t bone = 0; bone < skeleton.limbOfBone.size(); ++bone)
        doll.bonesInLimbs.push_back(placements[skeleton.limbOfBone[bone]].inverse() * fall.bones[bone]);
    return doll.id;
}

const Ragdolls::Doll* Ragdolls::find(RagdollId id) const {
    const auto* doll = std::ranges::find(dolls_, id, &Doll::id);
    return id == RagdollId::None || doll == dolls_.end() ? nullptr : doll;
}

void Ragdolls::end(Doll& doll) {
    if (doll.id == RagdollId::None) return;
    for (const BodyId body : doll.bodies) physics_.remove(body);
    doll.id = RagdollId::None;
}

void Ragdolls::advance(float seconds) {
    for (Doll& doll : dolls_) {
        doll.age += seconds;
        if (doll.age > seconds_) end(doll);
    }
}

void Ragdolls::clear() {
    for (Doll& doll : dolls_) end(doll);
}

void Ragdolls::shake(const Shockwave& wave) {
    constexpr float fastest = 380;
    for (const Doll& doll : dolls_) {
        if (doll.id == RagdollId::None) continue;
        for (const BodyId body : doll.bodies) {
            const Vec3 place = physics_.placementOf(body).origin;
            const float share = wave.shareAt(place, world_) * wave.strength;
            if (share > 0) physics_.push(body, wave.wayAt(place) * (fastest * share * share));
        }
    }
}

std::optional<Vec3> Ragdolls::hipsOf(RagdollId id) const {
    const Doll* doll = find(id);
    return doll != nullptr ? std::optional{physics_.placementOf(doll->bodies[0]).origin} : std::nullopt;
}

bool Ragdolls::pose(RagdollId id, std::span<Transform> bones) const {
    const Doll* doll = find(id);
    if (doll == nullptr || bones.size() != doll->bonesInLimbs.size()) return false;
    for (size_t bone = 0; bone < bones.size(); ++bone)
        bones[bone] =
            physics_.placementOf(doll->bodies[doll->skeleton->limbOfBone[bone]]) * doll->bonesInLimbs[bone];
    return true;
}

}  // namespace oiw::scene
