// The arms and the gun in first person.
#pragma once

#include "scene/easing.h"
#include "scene/figure.h"
#include "scene/player_camera.h"

namespace oiw::scene {

// What one player's hands are doing. It follows their predicted state, so it answers a key at once.
struct HandMotion {
    void advance(const sim::PlayerState& state, const assets::Weapon& weapon, float seconds);

    std::optional<sim::PlayerState> last;
    float sinceShot = longAgo;
    // Raising or reloading. An action that is cut short fades out from where it was.
    sim::WeaponPhase action = sim::WeaponPhase::Ready;
    float actionPhase = 0;
    float actionWeight = 0;
    float sprint = 0;
    float sprintPhase = 0;
    float breathPhase = 0;
    Vec2 lag{0};    // degrees of pitch and yaw by which the gun trails the view
    Vec3 drift{0};  // inches by which it trails the body
};

// A weapon in one pair of hands.
class ViewWeapon {
public:
    ViewWeapon(const assets::Library& library, const assets::Weapon& weapon, std::string_view hands,
               render::Renderer& renderer);

    // Adds the models to `view`, whose camera must be set. Returns the muzzle, in the world.
    Transform draw(const HandMotion& motion, const sim::PlayerState& state, const PlayerCamera& camera,
                   render::View& view, std::vector<Transform>& bones);

private:
    void animate(const HandMotion& motion, float aim);

    Figure figure_;
    std::optional<size_t> muzzle_;
    Vec2 boltSeconds_;  // after a shot, when the bolt is worked and for how long
    bool scoped_;       // the eye is in a scope when aiming, and nothing may shake it out
    anim::Clip idle_;
    anim::Clip fire_;
    anim::Clip aimedFire_;
    anim::Clip rechamber_;
    anim::Clip reload_;
    anim::Clip reloadEmpty_;
    anim::Clip raise_;
    anim::Clip sprintIn_;
    anim::Clip sprintLoop_;
    anim::Clip aimUp_;
};

}  // namespace oiw::scene
