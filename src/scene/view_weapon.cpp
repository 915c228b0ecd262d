#include "scene/view_weapon.h"

#include "scene/asset_names.h"
#include "scene/effects.h"

namespace oiw::scene {
namespace {

constexpr float leastLightOnHands = 0.6F;

Figure handsHolding(const assets::Library& library, const assets::Weapon& weapon, std::string_view hands,
                    render::Renderer& renderer) {
    const assets::Family family = familyWith(library, weapon.gunModel, weapon.animations.idle);
    if (library.find<assets::Model>(hands, family) == nullptr) hands = weapon.handModel;
    return {library, family,
            std::array<Figure::Part, 2>{{{hands}, {weapon.gunModel, names::gunInHands, weapon.hiddenTags}}},
            renderer};
}

}  // namespace

void HandMotion::advance(const sim::PlayerState& state, const assets::Weapon& weapon, float seconds) {
    const sim::WeaponState& gun = state.weapon;
    if (last && last->epoch != state.epoch) *this = {};
    const sim::PlayerState before = last.value_or(state);
    last = state;

    // A correction may take a predicted shot back, which is no shot.
    const auto newShots = static_cast<int8_t>(gun.shots - before.weapon.shots);
    sinceShot = newShots > 0 ? 0 : sinceShot + seconds;

    if (gun.reloading() || gun.phase == sim::WeaponPhase::Raising) {
        const int length = glm::max(gun.phaseMs, 1);
        action = gun.phase;
        actionPhase = 1 - toSeconds(gun.phaseLeftMs) / toSeconds(length);
        if (action == sim::WeaponPhase::Raising) actionWeight = 1;
        fade(actionWeight, true, 0.08F, seconds);
    } else {
        fade(actionWeight, false, state.sprinting ? 0.2F : 0.05F, seconds);
    }

    fade(sprint, state.sprinting, toSeconds(state.sprinting ? weapon.sprintInTime : weapon.sprintOutTime),
         seconds);
    sprintPhase = glm::fract(sprintPhase + seconds / toSeconds(glm::max(weapon.sprintLoopTime, 1)));
    breathPhase = glm::fract(breathPhase + seconds / 7);

    if (seconds <= 0) return;
    const Vec2 turnRate =
        Vec2{state.view.pitch - before.view.pitch, wrapDegrees(state.view.yaw - before.view.yaw)} / seconds;
    ease(lag, glm::clamp(turnRate * -0.012F, -3.5F, 3.5F), 0.09F, seconds);
    const Vec3 velocity = toAxes({.yaw = state.view.yaw}).toLocal(state.velocity);
    ease(drift, glm::clamp(velocity * Vec3{-0.003F, -0.0015F, -0.002F}, -0.7F, 0.7F), 0.12F, seconds);
}

ViewWeapon::ViewWeapon(const assets::Library& library, const assets::Weapon& weapon, std::string_view hands,
                       render::Renderer& renderer)
    : figure_{handsHolding(library, weapon, hands, renderer)},
      muzzle_{figure_.rig().findBone(names::muzzle)},
      boltSeconds_{toSeconds(weapon.fireTime), weapon.boltAction ? toSeconds(weapon.times.rechamber) : 0},
      scoped_{!weapon.sights.overlay.empty()},
      idle_{figure_.clip(weapon.animations.idle)},
      fire_{figure_.clip(weapon.animations.fire)},
      aimedFire_{figure_.clip(weapon.animations.adsFire)},
      rechamber_{figure_.clip(weapon.boltAction ? weapon.animations.rechamber : "")},
      reload_{figure_.clip(weapon.animations.reload)},
      reloadEmpty_{figure_.clip(weapon.animations.reloadEmpty)},
      raise_{figure_.clip(weapon.animations.raise)},
      sprintIn_{figure_.clip(weapon.animations.sprintIn)},
      sprintLoop_{figure_.clip(weapon.animations.sprintLoop)},
      aimUp_{figure_.clip(weapon.animations.adsUp)} {}

void ViewWeapon::animate(const HandMotion& motion, float aim) {
    anim::Pose& pose = figure_.pose();
    pose.reset();
    pose.play(idle_, 0);
    if (motion.sinceShot < glm::max(fire_.seconds(), aimedFire_.seconds())) {
        const auto firing = [&](const anim::Clip& clip, float weight) {
            return anim::WeightedClip{&clip, motion.sinceShot / glm::max(clip.seconds(), 1e-3F), weight};
        };
        pose.mix(std::array{firing(fire_, 1 - aim), firing(aimedFire_, aim)}, scoped_ ? 1 - aim : 1);
    }
    if (const float worked = motion.sinceShot - boltSeconds_.x; worked > 0 && worked < boltSeconds_.y)
        pose.play(rechamber_, worked / boltSeconds_.y, smooth(worked * 8) * (scoped_ ? 1 - aim : 1));
    // Played backwards on the way out, so that a sprint may end at any moment without a jump.
    if (motion.sprint > 0) {
        pose.play(sprintIn_, motion.sprint, glm::min(motion.sprint * 5, 1.0F));
        pose.play(sprintLoop_, motion.sprintPhase, smooth(motion.sprint * 2 - 1));
    }
    const anim::Clip& reload = motion.action == sim::WeaponPhase::ReloadingEmpty ? reloadEmpty_ : reload_;
    pose.play(motion.action == sim::WeaponPhase::Raising ? raise_ : reload, motion.actionPhase,
              smooth(motion.actionWeight));
    pose.play(aimUp_, aim);
}

Transform ViewWeapon::draw(const HandMotion& motion, const sim::PlayerState& state,
                           const PlayerCamera& camera, render::View& view, std::vector<Transform>& bones) {
    animate(motion, state.weapon.aim);

    // Down the sights almost nothing is left of the sway, so that they show where bullets go.
    const float loose = 1 - (scoped_ ? 1 : 0.94F) * smooth(state.weapon.aim);
    const Vec2 walk = camera.bob() * (1 - motion.sprint);
    const Vec2 breath{sinDegrees(motion.breathPhase * 720) * 0.16F,
                      sinDegrees(motion.breathPhase * 360) * 0.12F};
    const Vec2 turn = (motion.lag + breath + Vec2{walk.y, walk.x} * 0.35F) * loose;
    const Vec3 shift =
        (motion.drift + Vec3{0, walk.x * 0.16F, walk.y * 0.12F + camera.dip() * 0.12F}) * loose;
    const Transform placement = Transform{view.camera.axes, view.camera.origin} *
                                Transform{toAxes({turn.x, turn.y, -turn.y * 0.6F}), shift};

    figure_.emit({.placement = placement,
                  .lightingOrigin = state.origin + Vec3{0, 0, glm::max(state.eyeHeight - 8, 16.0F)},
                  .leastLight = leastLightOnHands,
                  .addedLight = flashLight(motion.sinceShot),
                  .firstPerson = true},
                 bones, view.models);
    return placement * figure_.where(muzzle_);
}

}  // namespace oiw::scene
