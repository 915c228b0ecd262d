// A player's body, as others see it.
#pragma once

#include <map>

#include "scene/easing.h"
#include "scene/figure.h"
#include "scene/repertoire.h"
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
    size_t bodyType = 0;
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
    size_t wayToFall = 0;
};

// One body with its head and its animations.
class Soldier {
public:
    // In the world.
    struct Drawn {
        Transform gun;
        Vec3 hips;
    };

    // `scripts` are each family's, and must outlive the soldier.
    Soldier(const assets::Library& library, const names::Outfit& outfit,
            const std::array<anim::PlayerScript, 2>& scripts, render::Renderer& renderer);

    // Moves the walk on by the ground covered, so that feet do not slide.
    void stride(BodyMotion& motion, const assets::Weapon& weapon, float seconds);

    Drawn draw(const BodyMotion& motion, const assets::Weapon& weapon, const render::ModelInstance& instance,
               std::vector<Transform>& bones, std::vector<render::ModelInstance>& models);

private:
    using Clips = Repertoire<anim::Clip>;

    const Clips& clipsFor(const assets::Weapon& weapon);
    void animateLiving(const BodyMotion& motion, const Clips& clips);

    Figure figure_;
    const anim::PlayerScript& script_;
    std::optional<size_t> gunTag_;
    std::optional<size_t> hips_;
    std::vector<size_t> aimBones_;
    std::map<std::pair<assets::WeaponClass, std::string>, Clips> clips_;  // by class and animation type
};

}  // namespace oiw::scene
