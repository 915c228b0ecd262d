// The part of a player that follows from their own commands, and that a client therefore predicts.
#pragma once

#include "collision/world.h"
#include "sim/body.h"
#include "sim/fixture.h"
#include "sim/perks.h"

namespace oiw::sim {

// What a player is told that they can or cannot do where they stand.
enum class MoveHint : uint8_t { None, Mantle, NoRoomToLie, NoRoomToRise };

struct MantleState {
    Vec3 start{0};
    Vec3 ledge{0};
    uint8_t path = 0;   // up; an index into Level::mantles
    bool over = false;  // it goes on down the other side
    int doneMs = 0;

    bool operator==(const MantleState&) const = default;
};

// What a map's script has forbidden a player, until they next spawn.
namespace restraint {
inline constexpr uint8_t controls = 1 << 0;
inline constexpr uint8_t weapons = 1 << 1;
inline constexpr uint8_t jump = 1 << 2;
inline constexpr uint8_t sprint = 1 << 3;
inline constexpr uint8_t aim = 1 << 4;
inline constexpr uint8_t tether = 1 << 5;   // they are linked to what they ride
inline constexpr uint8_t unarmed = 1 << 6;  // the gun in their kit only keeps the place of the next
inline constexpr uint8_t unseen = 1 << 7;
inline constexpr uint8_t all = UINT8_MAX;
}  // namespace restraint

inline constexpr float maxClassSpeed = 16;
inline constexpr float maxEyeShift = 512;
inline constexpr float tuckDegrees = 38;

struct PlayerState {
    // Changes whenever the server overrules the player: on spawning, dying, being moved or being frozen.
    uint8_t epoch = 0;
    // Changes whenever the server changes anything else here, as for a blow or a gun picked up.
    uint8_t nudges = 0;
    bool alive = false;
    bool frozen = false;  // between matches
    Perks perks;
    float classSpeed = 1;
    bool bodycam = false;
    bool working = false;  // at the bomb

    Vec3 origin{0};  // between the feet
    Vec3 velocity{0};
    Angles view;
    Stance stance = Stance::Stand;
    float eyeHeight = 60;
    Vec3 eyeShift{0};  // of a lean, or to behind a mounted gun
    float lean = 0;    // -1 to the left, to 1 to the right
    bool onGround = false;
    Buttons heldButtons = 0;  // those of the last command
    MoveHint hint = MoveHint::None;

    Carriage carriage = Carriage::Free;
    float facing = 0;  // the yaw into a ladder, over a ledge, along a lunge or of a bipod
    MantleState mantle;
    uint8_t turret = 0;  // an index into Level::turrets, while mounted

    bool sprinting = false;
    bool sprintAsked = false;  // the button went down and has not yet started a sprint
    int sprintUsedMs = 0;

    bool jumping = false;  // in the air after a jump
    float jumpStartZ = 0;
    int jumpWaitMs = 0;
    int landingMs = 0;  // what is left of the slowdown after a jump or a hard fall
    int lungeMs = 0;    // what is left of a lunge's rush

    int flashedMs = 0;  // what is left of each
    int stunnedMs = 0;
    bool burning = false;
    bool lockedOn = false;  // the server says so

    WeaponState weapon;
    Gait gait;

    uint8_t restraints = 0;
    EntityId riding = noEntity;
    StageMs moverTimeMs = 0;  // at which their last command met the movers

    bool isHeld(uint8_t byAnyOf) const { return (restraints & byAnyOf) != 0; }
    bool isArmed() const { return !isHeld(restraint::weapons | restraint::unarmed); }
    Vec3 eye() const { return origin + Vec3{0, 0, eyeHeight} + eyeShift; }
    // Where the gun points: the view with recoil, sway and tuck.
    Angles aimAngles() const {
        const Vec2 off = weapon.kick + weapon.sway;
        return {view.pitch + off.x - weapon.tuck * tuckDegrees, view.yaw + off.y};
    }

    bool operator==(const PlayerState&) const = default;
};

Body bodyOf(const PlayerState& state);

constexpr collision::Hull hullOf(Stance stance) {
    return {15, stance == Stance::Stand ? 70.0F : stance == Stance::Crouch ? 50.0F : 30.0F};
}

constexpr float eyeHeightOf(Stance stance) {
    return stance == Stance::Stand ? 60.0F : stance == Stance::Crouch ? 40.0F : 11.0F;
}

inline constexpr float downedEyeHeight = 22;

// How much a body with its eyes at that height stands, crouches and lies. The sum is 1.
inline Vec3 stanceShares(float eyeHeight) {
    const float standing = glm::clamp((eyeHeight - 40) / 20, 0.0F, 1.0F);
    const float lying = glm::clamp((40 - eyeHeight) / 29, 0.0F, 1.0F);
    return {standing, 1 - standing - lying, lying};
}

}  // namespace oiw::sim
