#include "scene/view_weapon.h"

#include "assets/material.h"
#include "scene/eyepiece.h"
#include "scene/first_person_names.h"
#include "scene/inspection.h"
#include "sim/arsenal.h"

namespace oiw::scene {
namespace {

constexpr float leastLightOnHands = 0.6F;

constexpr size_t gunPart = 1;
constexpr size_t knifePart = 2;
constexpr size_t rocketPart = 3;

Figure handsHolding(const assets::Library& library, const assets::Weapon& weapon, uint8_t camouflage,
                    std::string_view hands, render::Renderer& renderer) {
    const assets::Family family =
        familyWith(library, weapon.gunModel,
                   weapon.animations.idle.empty() ? weapon.animations.fire : weapon.animations.idle);
    const auto exists = [&](std::string_view model) {
        return findFor<assets::Model>(library, model, family) != nullptr;
    };
    // With nothing to pose them, a soldier's arms would fill the view.
    const bool isPosed = !weapon.animations.idle.empty() || !weapon.animations.fire.empty();
    const std::string& painted = sim::gunModelOf(weapon, camouflage);
    return {
        library, family,
        std::array<Figure::Part, 4>{
            {{exists(hands) && (isPosed || !exists(weapon.handModel)) ? hands
                                                                      : std::string_view{weapon.handModel}},
             {exists(painted) ? painted : weapon.gunModel, names::gunInHands, weapon.hiddenTags},
             {weapon.knifeModel, names::knifeInHands},
             {weapon.rocketModel, names::rocketInGun}}},
        renderer};
}

// A stand-in for a missing picture would blind the player.
std::string_view scopeMaterial(const assets::Library& library, std::string_view wanted) {
    const auto* material = library.find<assets::Material>(wanted);
    if (material != nullptr && library.hasPixels(material->colourMap.image)) return wanted;
    library.noteMissing("material", wanted);
    return names::usualScope.name;
}

bool isAnimated(const anim::Clip& clip) {
    return !clip.channels().empty();
}

Transform turnedAbout(Vec3 pivot, const Axes& axes, Vec3 shift) {
    return {axes, pivot - axes.toWorld(pivot) + shift};
}

}  // namespace

ViewWeapon::ViewWeapon(const assets::Library& library, const assets::Weapon& weapon, uint8_t camouflage,
                       std::string_view hands, render::Renderer& renderer)
    : figure_{handsHolding(library, weapon, camouflage, hands, renderer)},
      grip_{figure_.rig().findBone(names::gunInHands)},
      muzzle_{figure_.rig().findBone(names::muzzle)},
      port_{figure_.rig().findBone(names::ejectionPort)},
      sprint_{weapon.motion.sprint} {
    const auto either = [&](std::string_view wanted, std::string_view otherwise) {
        anim::Clip clip = figure_.clip(wanted);
        return isAnimated(clip) ? clip : figure_.clip(otherwise);
    };
    const assets::WeaponAnimations& all = weapon.animations;
    // A grenade may have no idle animation, and then starts from the pose in which it is primed.
    idle_ = either(all.idle, all.holdFire);
    emptyIdle_ = either(all.emptyIdle, all.idle);
    fire_ = {figure_.clip(all.fire), either(all.adsFire, all.fire)};
    lastShot_ = {either(all.lastShot, all.fire),
                 either(all.adsLastShot, all.adsFire.empty() ? all.fire : all.adsFire)};
    aimedRechamber_ = either(all.adsRechamber, all.rechamber);
    sprintIn_ = figure_.clip(all.sprintIn);
    sprintLoop_ = figure_.clip(all.sprintLoop);
    sprintOut_ = figure_.clip(all.sprintOut);
    if (isAnimated(sprintLoop_)) sprint_ = {};
    aimUp_ = figure_.clip(all.adsUp);
    aimDown_ = figure_.clip(all.adsDown);
    for (size_t action = 0; action < actions_.size(); ++action) {
        const auto named = animationsFor(static_cast<HandAction>(action), all);
        actions_[action] = either(named[0], named[1]);
    }

    if (sim::hasScope(weapon))
        scopePicture_ = renderer.material(scopeMaterial(library, weapon.sights.overlay));

    if (sim::hasScope(weapon) && weapon.sights.staysUnderLens) {
        HandMotion aimed;
        aimed.aim = 1;
        aimed.aimRising = true;
        animate(aimed);
        figure_.pose().solve();
        const auto [model, skin] = figure_.skinned(gunPart);
        staysUnderLens_ = model != nullptr && !coversViewAroundLens(*model, skin);
    }

    animate({});
    figure_.pose().solve();
    restingGrip_ = figure_.where(grip_).origin;
    const Angles barrel = toAngles(figure_.where(muzzle_).axes.forward);
    // What points far aside is no barrel.
    if (weapon.type != assets::WeaponType::Grenade && figure_.where(muzzle_).axes.forward.x > 0.9F)
        restingBarrel_ = {wrapDegrees(barrel.pitch), wrapDegrees(barrel.yaw)};
    if (!weapon.akimbo.exists) return;

    // Without animations of its own, the left gun is a copy of the right one.
    constexpr float copyOffset = 9;
    const bool isCopy = !isAnimated(figure_.clip(weapon.akimbo.left.idle));
    assets::Weapon other = weapon;
    other.akimbo.exists = false;
    if (!isCopy) other.animations = weapon.akimbo.left;
    left_ = std::make_unique<ViewWeapon>(library, other, camouflage, hands, renderer);
    left_->isLeft_ = true;
    sideways_ = -glm::clamp(weapon.akimbo.offset, -16.0F, 16.0F);
    left_->sideways_ = isCopy ? copyOffset : -sideways_;
}

void ViewWeapon::playShot(const HandMotion& motion) {
    const float sinceShot = isLeft_ ? motion.sinceLeftShot : motion.sinceShot;
    const ClipPair& clips = motion.shotLast ? lastShot_ : fire_;
    const float length = glm::max(clips[0].seconds(), clips[1].seconds());
    // A slide that has locked back stays there.
    if (sinceShot >= length && !(motion.shotLast && motion.cue.empty)) return;
    const auto firing = [&](const anim::Clip& clip, float weight) {
        return anim::WeightedClip{&clip, glm::min(sinceShot / glm::max(clip.seconds(), 1e-3F), 0.999F),
                                  weight};
    };
    figure_.pose().mix(std::array{firing(clips[0], 1 - motion.aim), firing(clips[1], motion.aim)});
}

// A sprint that ends before the gun is all the way in plays that part backwards.
void ViewWeapon::playSprint(const HandMotion& motion) {
    if (motion.sprint <= 0) return;
    anim::Pose& pose = figure_.pose();
    const float weight = glm::min(motion.sprint * 5, 1.0F);
    if (motion.sprintEnding && isAnimated(sprintOut_)) {
        pose.play(sprintOut_, 1 - motion.sprint, weight);
    } else {
        pose.play(sprintIn_, motion.sprint, weight);
    }
    pose.play(sprintLoop_, motion.sprintPhase, smooth(motion.sprint * 2 - 1));
}

void ViewWeapon::playAction(const HandMotion::Layer& layer, float aim) {
    const anim::Clip& clip = actions_[static_cast<size_t>(layer.action)];
    const float phase = glm::min(layer.progress, 0.999F);
    if (layer.action == HandAction::Rechamber) {
        figure_.pose().mix(std::array{anim::WeightedClip{&clip, phase, 1 - aim},
                                      anim::WeightedClip{&aimedRechamber_, phase, aim}},
                           smooth(layer.weight));
    } else {
        figure_.pose().play(clip, phase, smooth(layer.weight));
    }
}

void ViewWeapon::playAim(const HandMotion& motion) {
    figure_.pose().play(aimUp_, motion.aim);
    // The two ways meet at their ends, so that turning back halfway makes no great jump.
    if (!motion.aimRising && motion.aim > 0) figure_.pose().play(aimDown_, 1 - motion.aim);
}

void ViewWeapon::animate(const HandMotion& motion) {
    figure_.pose().reset();
    const anim::Clip& idle = motion.cue.empty && isAnimated(emptyIdle_) ? emptyIdle_ : idle_;
    figure_.pose().play(idle, idle.loops() ? motion.idleSeconds / glm::max(idle.seconds(), 1e-3F) : 0);
    playShot(motion);
    playSprint(motion);
    playAction(motion.earlier, motion.aim);
    playAction(motion.current, motion.aim);
    playAim(motion);
}

// From 0 to 1, out of sight. It stands in for a raise or a drop that the weapon has no animation for.
float ViewWeapon::sunk(const HandMotion& motion) const {
    const HandAction action = motion.current.action;
    float share = 0;
    if (!isAnimated(actions_[static_cast<size_t>(action)])) {
        if (action >= HandAction::Raise && action <= HandAction::EmptyRaise)
            share = 1 - motion.current.progress;
        if (action >= HandAction::Drop && action <= HandAction::EmptyDrop) share = motion.current.progress;
    }
    return smooth(share);
}

// From 0 to 1. A gun that has no animation for the knife is jabbed forward.
float ViewWeapon::thrust(const HandMotion& motion) const {
    const HandAction action = motion.current.action;
    if ((action != HandAction::Knife && action != HandAction::Lunge) ||
        isAnimated(actions_[static_cast<size_t>(action)]))
        return 0;
    return smooth(glm::min(motion.current.progress * 7, (1 - motion.current.progress) * 1.6F));
}

// The turn is about the eye, and the offset brings the gun back into view.
Transform ViewWeapon::sprintPose(const HandMotion& motion) const {
    const float share = smooth(motion.sprint);
    const Vec3 turn = glm::clamp(sprint_.turn, -90.0F, 90.0F) * share;
    const Vec2 stride{sinDegrees(motion.sprintPhase * 360), sinDegrees(motion.sprintPhase * 720)};
    const Vec2 bob = stride * glm::clamp(sprint_.bob, 0.0F, 16.0F) * (0.35F * share);
    const Vec3 offset = glm::clamp(sprint_.offset, -40.0F, 40.0F) * share;
    return {toAxes({turn.x + bob.y, turn.y + bob.x, turn.z}), offset};
}

// From the figure's space to the sight's.
Transform ViewWeapon::carry(const HandMotion& motion, const Hold& hold) const {
    const float atHip = 1 - smooth(motion.aim);
    const float freedom = motion.freedom;
    const Angles sway = motion.sway.turn();
    const Transform swayed{toAxes({sway.pitch * (1 - freedom), sway.yaw * (1 - freedom), sway.roll}),
                           motion.sway.shift() + Vec3{0, 0, hold.dip * 0.12F * atHip}};

    const Angles shots = toAngles(swayed.axes.toLocal(hold.sight.axes.toLocal(hold.shots)));
    const float trued = freedom * atHip;
    const Transform pointed =
        Transform{
            toAxes({wrapDegrees(shots.pitch) * freedom, wrapDegrees(shots.yaw) * freedom, -20 * hold.tuck})} *
        Transform{toAxes({restingBarrel_.pitch * trued, restingBarrel_.yaw * trued})}.inverse();

    const GunPose inspected = inspectionPose(motion.inspectedSeconds, smooth(motion.inspection));
    const float down = sunk(motion);
    const Transform posed{
        toAxes({inspected.turn.pitch + 30 * down, inspected.turn.yaw, inspected.turn.roll})};
    const Vec3 shift = inspected.shift + Vec3{-4, -1, -3} * hold.tuck + Vec3{-2, 0, -14} * down +
                       Vec3{9, 2, 1} * thrust(motion) + Vec3{0, sideways_, 0} +
                       Vec3{-0.25F - 0.9F * atHip, 0, 0} * (motion.recoil * freedom);
    return swayed * sprintPose(motion) * turnedAbout(restingGrip_, (posed * pointed).axes, shift);
}

GunTags ViewWeapon::draw(const HandMotion& motion, const Hold& hold, render::View& view,
                         std::vector<Transform>& bones) {
    if (motion.cue.stowed) return {hold.sight, hold.sight};
    const GunTags right = drawHand(motion, hold, view, bones);
    if (!left_) return right;
    const GunTags left = left_->drawHand(motion, hold, view, bones);
    return motion.sinceLeftShot < motion.sinceShot ? left : right;
}

GunTags ViewWeapon::drawHand(const HandMotion& motion, const Hold& hold, render::View& view,
                             std::vector<Transform>& bones) {
    animate(motion);
    const Transform placement = hold.sight * carry(motion, hold);
    Figure::PartSet leftOut;
    leftOut[knifePart] = motion.cue.action != HandAction::Knife && motion.cue.action != HandAction::Lunge;
    leftOut[rocketPart] = !motion.cue.showsRocket;
    figure_.emit({.placement = placement,
                  .lightingOrigin = hold.lightingOrigin,
                  .leastLight = leastLightOnHands,
                  .firstPerson = true},
                 bones, view.models, leftOut);
    return {placement * figure_.where(muzzle_), placement * figure_.where(port_)};
}

}  // namespace oiw::scene
