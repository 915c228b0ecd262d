// A player's body, as others see it.
#pragma once

#include "scene/easing.h"
#include "scene/figure.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// What a body is doing, as weights and clocks. Advancing it is cheap; posing is left until someone looks.
struct BodyMotion {
    void advance(const sim::PlayerView& player, const assets::Weapon& gun, float seconds);

    // How much of the walk goes forward, back, left and right. The sum is 1.
    Vec4 directions() const;

    bool known = false;
    uint8_t epoch = 0;
    bool alive = false;
    sim::Team team = sim::Team::Allies;
    uint16_t weapon = 0;
    uint8_t shots = 0;
    bool grounded = false;
    Vec3 origin{0};
    Angles view;

    Vec3 stances{1, 0, 0};  // standing, crouched and prone; the sum is 1
    Vec2 heading{1, 0};     // of the walk: forward and left
    float speed = 0;
    float moving = 0;
    float aim = 0;
    float sprint = 0;
    float walkPhase = 0;
    float breathPhase = 0;

    float airborne = 0;
    float sinceTakeOff = longAgo;
    float sinceLanding = longAgo;
    float sinceShot = longAgo;
    float reloading = 0;
    float reloadPhase = 0;
    float sinceDeath = 0;
};

// One team's body with its animations.
class Soldier {
public:
    Soldier(const assets::Library& library, sim::Team team, render::Renderer& renderer);

    // Moves the walk on by the ground covered, so that feet do not slide.
    void stride(BodyMotion& motion, float seconds) const;

    // Returns where the gun is held, in the world.
    Transform draw(const BodyMotion& motion, const render::ModelInstance& instance,
                   std::vector<Transform>& bones, std::vector<render::ModelInstance>& models);

private:
    struct Gait {
        anim::Clip still;
        std::array<anim::Clip, 4> moving;
    };
    struct Stance {
        std::array<Gait, 2> gaits;  // at the hip and aimed
        anim::Clip fire;
        anim::Clip reload;
        anim::Clip death;
    };
    // For each stance and gait the still clip and four moving ones, and the sprint.
    using Locomotion = std::array<anim::WeightedClip, 3 * 2 * 5 + 1>;

    Locomotion locomotion(const BodyMotion& motion) const;
    void layByStance(const BodyMotion& motion, anim::Clip Stance::*clip, float seconds, float weight);
    void animateLiving(const BodyMotion& motion);

    Figure figure_;
    std::optional<size_t> gunTag_;
    std::vector<size_t> aimBones_;
    std::array<Stance, 3> stances_;
    anim::Clip sprint_;
    anim::Clip standingJump_;
    anim::Clip runningJump_;
    anim::Clip landing_;
};

}  // namespace oiw::scene
