// The part of a player that follows from their own commands, and that a client therefore predicts.
#pragma once

#include "collision/world.h"
#include "sim/user_cmd.h"

namespace oiw::sim {

enum class WeaponPhase : uint8_t { Ready, Raising, Firing, Reloading, ReloadingEmpty, LeavingSprint };

inline constexpr float maxKickDegrees = 10;
inline constexpr float maxKickSpeed = 2000;

struct WeaponState {
    uint16_t weapon = 0;  // an index into Level::weapons
    WeaponPhase phase = WeaponPhase::Ready;
    int phaseLeftMs = 0;
    int clip = 0;
    int reserve = 0;
    float aim = 0;     // 0 at the hip, 1 down the sights
    float spread = 0;  // 0 at the stance's tightest hip cone, 1 at its widest
    Vec2 kick{0};      // recoil's pitch and yaw, added to the view
    Vec2 kickSpeed{0};
    uint8_t shots = 0;  // counts each shot, and wraps

    bool reloading() const { return phase == WeaponPhase::Reloading || phase == WeaponPhase::ReloadingEmpty; }
    bool operator==(const WeaponState&) const = default;
};

struct PlayerState {
    // Changes whenever the server overrules the player: on spawning, dying, being moved or being frozen.
    uint8_t epoch = 0;
    bool alive = false;
    bool frozen = false;  // between matches

    Vec3 origin{0};  // between the feet
    Vec3 velocity{0};
    Angles view;
    Stance stance = Stance::Stand;
    float eyeHeight = 60;
    bool onGround = false;
    uint16_t heldButtons = 0;  // those of the last command

    bool sprinting = false;
    bool sprintAsked = false;  // the button went down and has not yet started a sprint
    int sprintUsedMs = 0;

    bool jumping = false;  // in the air after a jump
    float jumpStartZ = 0;
    int jumpWaitMs = 0;
    int landingMs = 0;  // what is left of the slowdown after a jump

    WeaponState weapon;

    Vec3 eye() const { return origin + Vec3{0, 0, eyeHeight}; }
    // Where the gun points: the view with recoil.
    Angles aimAngles() const { return {view.pitch + weapon.kick.x, view.yaw + weapon.kick.y}; }

    bool operator==(const PlayerState&) const = default;
};

constexpr collision::Hull hullOf(Stance stance) {
    return {15, stance == Stance::Stand ? 70.0F : stance == Stance::Crouch ? 50.0F : 30.0F};
}

constexpr float eyeHeightOf(Stance stance) {
    return stance == Stance::Stand ? 60.0F : stance == Stance::Crouch ? 40.0F : 11.0F;
}

}  // namespace oiw::sim
