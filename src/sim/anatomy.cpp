#include "sim/anatomy.h"

#include <algorithm>
#include <map>

#include "sim/asset_names.h"
#include "sim/capsule.h"
#include "sim/player_state.h"
#include "sim/posing.h"

namespace oiw::sim {
namespace {

using assets::HitLocation;

struct LimbShape {
    HitLocation location;
    std::string_view from;
    std::string_view to;
    float radius;
    std::array<Vec3, 2> offsets{};  // in the bones' own axes, where x runs along the bone
};

// The most vital first.
constexpr auto limbShapes = std::to_array<LimbShape>({
    {HitLocation::Head, "j_head", "j_head", 4.8F, {{{2.2F, 0.7F, 0}, {4.6F, 0.5F, 0}}}},
    {HitLocation::Neck, "j_neck", "j_head", 3},
    {HitLocation::UpperTorso, "j_spine4", "j_spine4", 7.8F},
    {HitLocation::UpperTorso, "j_shoulder_le", "j_shoulder_ri", 3.6F},
    {HitLocation::LowerTorso, "pelvis", "j_spineupper", 7.6F},
    {HitLocation::RightUpperArm, "j_shoulder_ri", "j_elbow_ri", 3},
    {HitLocation::LeftUpperArm, "j_shoulder_le", "j_elbow_le", 3},
    {HitLocation::RightLowerArm, "j_elbow_ri", "j_wristtwist_ri", 2.5F},
    {HitLocation::LeftLowerArm, "j_elbow_le", "j_wristtwist_le", 2.5F},
    {HitLocation::RightHand, "j_wrist_ri", "tag_weapon_right", 2.3F},
    {HitLocation::LeftHand, "j_wrist_le", "tag_weapon_left", 2.3F},
    {HitLocation::RightUpperLeg, "j_hip_ri", "j_knee_ri", 4.5F},
    {HitLocation::LeftUpperLeg, "j_hip_le", "j_knee_le", 4.5F},
    {HitLocation::RightLowerLeg, "j_knee_ri", "j_ankle_ri", 3.4F},
    {HitLocation::LeftLowerLeg, "j_knee_le", "j_ankle_le", 3.4F},
    {HitLocation::RightFoot, "j_ankle_ri", "j_ankle_ri", 4.8F},
    {HitLocation::LeftFoot, "j_ankle_le", "j_ankle_le", 4.8F},
});

assets::Family familyOfSoldiers(const assets::Library& library) {
    constexpr auto game = assets::Family::Game;
    const auto isGamesSoldier = [&](const std::string& name) {
        return name.starts_with(names::bodyPrefix) && library.find<assets::Model>(name, game) != nullptr;
    };
    const bool hasBoth = library.find<assets::Animation>(names::standing, game) != nullptr &&
                         std::ranges::any_of(library.names<assets::Model>(), isGamesSoldier);
    return hasBoth ? game : assets::Family::BasePack;
}

// Gathers what one ray passes through.
struct Wound {
    // Parts come in the order of their worth.
    void add(const Capsule& part, HitLocation location) {
        constexpr float beyond = 256;
        const auto entry = enterCapsule(part, start, direction);
        if (!entry) return;
        const float behind = *entry + beyond;
        exit = std::max(exit,
                        behind - enterCapsule(part, start + direction * behind, -direction).value_or(beyond));
        if (!hit) hit = {.distance = *entry, .location = location};
        if (*entry < hit->distance && !pierces) hit->location = location;
        hit->distance = std::min(hit->distance, *entry);
        hit->thickness = exit - hit->distance;
    }

    Vec3 start;
    Vec3 direction;
    bool pierces;
    std::optional<BodyHit> hit;
    float exit = 0;
};

}  // namespace

Anatomy::Anatomy(const assets::Library& library, std::span<const assets::Weapon> weapons) {
    const auto* model = library.find<assets::Model>(names::body, assets::Family::BasePack);
    if (model == nullptr) return;
    rig_.attach(*model);
    spine_ = anim::findAimBones(rig_);
    for (const LimbShape& shape : limbShapes) {
        const auto from = rig_.findBone(shape.from);
        const auto to = rig_.findBone(shape.to);
        if (from && to) limbs_.push_back({shape.location, {*from, *to}, shape.offsets, shape.radius});
    }

    const assets::Family family = familyOfSoldiers(library);
    const anim::PlayerScript script = loadPlayerScript(library, family);
    std::map<std::string, anim::Clip, std::less<>> clips;
    const auto clipOf = [&](std::string_view name) {
        const auto [entry, isNew] = clips.try_emplace(std::string{name});
        const auto* animation = isNew ? library.find<assets::Animation>(name, family) : nullptr;
        if (animation != nullptr) entry->second = {rig_, *animation};
        return entry->second;
    };
    std::map<std::pair<assets::WeaponClass, std::string>, size_t> kinds;
    for (const assets::Weapon& weapon : weapons) {
        const auto [kind, isNew] =
            kinds.try_emplace({weapon.weaponClass, weapon.playerAnimationType}, kinds.size());
        if (isNew) repertoires_.push_back(Director{script, weapon}.repertoire(clipOf));
        repertoireOfWeapon_.push_back(kind->second);
    }
}

const Repertoire& Anatomy::repertoireOf(WeaponId weapon) const {
    static const Repertoire nothing;
    return weapon < repertoireOfWeapon_.size() ? repertoires_[repertoireOfWeapon_[weapon]] : nothing;
}

std::optional<BodyHit> Anatomy::hit(const Body& body, Vec3 start, Vec3 direction, bool pierces) const {
    constexpr float reach = 68;
    const Vec3 middle = body.origin + Vec3{0, 0, 30};
    if (!body.alive || !enterCapsule({middle, middle, reach}, start, direction)) return std::nullopt;

    const Transform toBody = placementOf(body).inverse();
    Wound wound{toBody.apply(start), toBody.axes.toWorld(direction), pierces};
    if (limbs_.empty()) {
        const auto [radius, height] = hullOf(body.stance);
        wound.add({{0, 0, radius}, {0, 0, height - radius}, radius}, HitLocation::UpperTorso);
        return wound.hit;
    }

    // Enough for a model's most bones, so that a shot allocates nothing.
    std::array<std::byte, 16384> memory;  // NOLINT(*-member-init): the pose fills what it uses
    std::pmr::monotonic_buffer_resource arena{memory.data(), memory.size()};
    anim::Pose pose{rig_, &arena};
    poseBody(pose, body, repertoireOf(body.weapon), spine_);
    pose.solve();
    for (const Limb& limb : limbs_) {
        const auto end = [&](size_t index) {
            return pose.transform(limb.bones[index]).apply(limb.offsets[index]);
        };
        wound.add({end(0), end(1), limb.radius}, limb.location);
    }
    return wound.hit;
}

}  // namespace oiw::sim
