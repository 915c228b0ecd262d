#include "scene/soldier.h"

#include <utility>

#include "scene/asset_names.h"
#include "scene/easing.h"
#include "sim/posing.h"

namespace oiw::scene {
namespace {

constexpr std::string_view knifeOnBody = "tag_weapon_left";
constexpr std::string_view propOnBody = "tag_inhand";

const anim::Clip& deathOf(const ShownBody& shown, const sim::Repertoire& clips) {
    constexpr float runningSpeed = 150;
    const sim::Body& body = shown.body;
    if (body.carriage == sim::Carriage::Downed) return clips.downed.death;
    if (body.stance == sim::Stance::Stand && body.gait.pace.x > runningSpeed) return clips.runningDeath;
    const auto& deaths = clips.stances[static_cast<size_t>(body.stance)].deaths;
    return deaths[shown.wayToFall % deaths.size()];
}

}  // namespace

void ShownBody::advance(const sim::PlayerView& player, float seconds) {
    if (!known || (player.alive && player.epoch != body.epoch)) {
        *this = {.known = true,
                 .body = player,
                 .team = player.team,
                 .bodyType = bodyType,
                 .character = character,
                 .sinceDeath = player.alive ? 0 : longAgo,
                 .wayToFall = static_cast<size_t>(player.slot + player.score.deaths)};
    }
    sinceShot = player.alive && static_cast<int8_t>(player.shots - body.shots) > 0 ? 0 : sinceShot + seconds;
    alive = player.alive;
    if (alive) {
        body = player;
    } else {
        body.origin = player.origin;
        body.velocity = player.velocity;
        body.onGround = player.onGround;
        body.gait.tilt = player.gait.tilt;
        sinceDeath += seconds;
    }
}

Soldier::Soldier(const assets::Library& library, const Costume& costume, PlayerScripts& scripts,
                 render::Renderer& renderer)
    : figure_{library, costume.familyIn(library), costume.parts(), renderer},
      scripts_{scripts},
      prefix_{costume.prefix()},
      gunTag_{figure_.rig().findBone(names::gunOnBody)},
      knifeTag_{figure_.rig().findBone(knifeOnBody)},
      propTag_{figure_.rig().findBone(propOnBody)},
      leftWrist_{figure_.rig().findBone("j_wrist_le")},
      hips_{figure_.rig().findBone(names::hips)},
      spine_{anim::findAimBones(figure_.rig())},
      skeleton_{Skeleton::of(figure_.rig())},
      posed_(figure_.rig().bones().size()),
      posedEarlier_(posed_.size()) {}

const sim::Repertoire& Soldier::clipsFor(const assets::Weapon& weapon) {
    const Choreography& source = scripts_.of(figure_.family(), prefix_);
    if (std::exchange(source_, &source) != &source) clips_.clear();
    const auto [entry, isNew] = clips_.try_emplace({weapon.weaponClass, weapon.playerAnimationType});
    if (isNew)
        entry->second = sim::Director{source.script, weapon}.repertoire(
            [&](std::string_view name) { return figure_.clip(source.prefix, name); });
    return entry->second;
}

void Soldier::animate(const ShownBody& shown, const assets::Weapon& weapon) {
    const sim::Repertoire& clips = clipsFor(weapon);
    anim::Pose& pose = figure_.pose();
    pose.reset();
    const float dead = shown.alive ? 0 : smooth(shown.sinceDeath / 0.18F);
    // The spine straightens as the fall takes over.
    sim::Body body = shown.body;
    body.view = {body.view.pitch * (1 - dead),
                 body.view.yaw - wrapDegrees(body.view.yaw - body.gait.legsYaw) * dead};
    body.lean *= 1 - dead;
    sim::poseBody(pose, body, clips, spine_);
    const anim::Clip& death = deathOf(shown, clips);
    pose.play(death, shown.sinceDeath / glm::max(death.seconds(), 1e-3F), dead);
}

// Such a tag may rest a yard from the hands, and stays there under animations that do not know it.
std::optional<Transform> Soldier::propInHand(const Transform& placement) {
    constexpr float reach = 30;
    if (!propTag_) return std::nullopt;
    const Transform tag = figure_.where(propTag_);
    if (glm::distance(tag.origin, figure_.where(leftWrist_).origin) > reach) return std::nullopt;
    return placement * tag;
}

Soldier::Drawn Soldier::draw(const ShownBody& shown, const assets::Weapon& weapon,
                             const render::ModelInstance& instance, std::vector<Transform>& bones,
                             std::vector<render::ModelInstance>& models) {
    animate(shown, weapon);
    figure_.emit(instance, bones, models);
    return {instance.placement * figure_.where(gunTag_), instance.placement * figure_.where(knifeTag_),
            instance.placement.apply(figure_.where(hips_).origin), propInHand(instance.placement)};
}

RagdollId Soldier::collapse(ShownBody shown, const assets::Weapon& weapon, Ragdolls::Fall fall,
                            Ragdolls& ragdolls) {
    if (!skeleton_) return RagdollId::None;
    fall.interval = 0.04F;
    const Transform placement = sim::placementOf(shown.body);
    for (std::vector<Transform>* bones : {&posed_, &posedEarlier_}) {
        animate(shown, weapon);
        figure_.pose().solve();
        for (size_t bone = 0; bone < bones->size(); ++bone) (*bones)[bone] = placement * figure_.where(bone);
        shown.sinceDeath = glm::max(shown.sinceDeath - fall.interval, 0.0F);
    }
    fall.bones = posed_;
    fall.earlier = posedEarlier_;
    return ragdolls.start(*skeleton_, fall);
}

void Soldier::draw(const Ragdolls& ragdolls, RagdollId id, render::ModelInstance instance, float sunk,
                   std::vector<Transform>& bones, std::vector<render::ModelInstance>& models) {
    if (!ragdolls.pose(id, posed_)) return;
    const Transform toModel = instance.placement.inverse();
    for (Transform& bone : posed_) bone = toModel * bone;
    instance.placement.origin.z -= sunk;
    figure_.emit(posed_, instance, bones, models);
}

}  // namespace oiw::scene
