// How a gun moves within the view apart from its animations, by its weapon's own figures: the kick of a
// shot, its lag behind a turn, its drift in still hands, the walk, and its place in each stance.
#pragma once

#include "assets/weapon.h"
#include "base/random.h"

namespace oiw::scene {

inline constexpr float usualRunSpeed = 190;

// What the holder is doing.
struct GunCarry {
    size_t stance = 0;  // standing, crouched or prone
    float speed = 0;    // along the ground, in inches a second
    float aim = 0;
    Vec2 turnRate{0};  // of the view's pitch and yaw, in degrees a second
    Vec2 bob{0};       // the walk, to the left and up; about 1 at a run
    bool reloading = false;
    bool stunned = false;
};

class GunSway {
public:
    void advance(const assets::Weapon& weapon, const GunCarry& carry, float seconds);
    // `earlierShots` were fired since the trigger was pulled.
    void kick(const assets::Weapon& weapon, float aim, int earlierShots);

    // About the eye, and from it: forward, left and up. Finite, whatever the weapon's figures.
    Angles turn() const { return {turn_.x, turn_.y, turn_.z}; }
    Vec3 shift() const { return shift_; }

private:
    void advanceKick(const assets::GunMotion& motion, float aim, float seconds);
    void advanceLag(const assets::GunMotion& motion, const GunCarry& carry, float seconds);
    void advanceStance(const assets::GunMotion& motion, const GunCarry& carry, float seconds);
    Vec3 drift(const assets::GunMotion& motion, const GunCarry& carry, float seconds);

    base::Random random_;
    Vec2 kick_{0};
    Vec2 kickSpeed_{0};
    Vec2 lagTurn_{0};
    Vec2 lagShift_{0};
    Vec3 stanceTurn_{0};
    Vec3 stanceShift_{0};
    Vec3 driftPhases_{0};  // degrees
    float driftScale_ = 1;
    Vec3 turn_{0};
    Vec3 shift_{0};
};

}  // namespace oiw::scene
