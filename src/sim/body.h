// What anyone can see of a player. It is all that posing their skeleton needs, so bullets hit the body that
// is drawn.
#pragma once

#include "sim/user_cmd.h"
#include "sim/weapon_state.h"

namespace oiw::sim {

// What holds a player up, if not their feet. One who dies in Last Stand stays Downed.
enum class Carriage : uint8_t { Free, Ladder, Mantle, Mounted, Downed };

// What the upper body does over the walk.
enum class Gesture : uint8_t {
    None,
    Fire,  // or throw
    Reload,
    Knife,
    Lunge,
    Switch,
    FlinchForward,
    FlinchBack,
    FlinchLeft,
    FlinchRight,
};

inline constexpr int longestAirMs = 2047;

// The clocks and weights of a body's animation. Weights and phases go from 0 to 1.
struct Gait {
    float legsYaw = 0;  // the view turns the spine, and the legs follow later
    float tilt = 0;     // the pitch of a lying body, which follows the ground
    Vec2 pace{0};       // the velocity, smoothed, forward and to the left of the view
    float stride = 0;   // the phase of the walk, the climb or the mantle
    float breath = 0;
    float sprint = 0;
    float airborne = 0;
    int sinceTakeOffMs = longestAirMs;
    int sinceLandingMs = longestAirMs;
    float carried = 0;  // the weight of the carriage's own animation
    Carriage lastCarriage = Carriage::Free;
    uint8_t clip = 0;  // which mantle, or 1 for climbing down
    Gesture gesture = Gesture::None;
    float gesturePhase = 0;
    float gestureWeight = 0;
    bool turning = false;  // the legs are catching up

    bool operator==(const Gait&) const = default;
};

struct Body {
    uint8_t epoch = 0;
    bool alive = false;
    Vec3 origin{0};
    Vec3 velocity{0};
    Angles view;
    Stance stance = Stance::Stand;
    float eyeHeight = 60;  // shows how far a change of stance has come
    float lean = 0;
    Carriage carriage = Carriage::Free;
    uint8_t turret = 0;  // while mounted
    bool onGround = false;
    bool sprinting = false;
    WeaponId weapon = 0;
    uint8_t camo = 0;
    WeaponPhase weaponPhase = WeaponPhase::Ready;
    float aim = 0;
    uint8_t shots = 0;
    Gait gait;
    bool burning = false;
    WeaponId bearer = noWeapon;  // where the weapon is a launcher, the gun that it hangs under
};

// `fraction` of the way between two ticks of one life.
Body between(const Body& from, const Body& to, float fraction);

}  // namespace oiw::sim
