#include "sim/movement.h"

#include <algorithm>
#include <cmath>

#include "sim/slide.h"

namespace oiw::sim {
namespace {

struct StanceFigures {
    float speedScale;
    float acceleration;
    float stepHeight;
};
constexpr std::array<StanceFigures, 3> stanceFigures{{{1, 9, 18}, {0.65F, 12, 18}, {0.15F, 19, 10}}};

constexpr float friction = 5.5F;
constexpr float stopSpeed = 100;  // slower players brake and accelerate as if they went this fast
constexpr float airAcceleration = 1;
constexpr float backScale = 0.7F;
constexpr float strafeScale = 0.8F;
constexpr float aimingScale = 0.4F;
constexpr float stepDown = 9;

constexpr float sprintScale = 1.5F;
constexpr float sprintStrafeScale = 0.667F;
constexpr int shortestSprintMs = 1000;
constexpr int sprintForwardMinimum = 105;  // of 127

constexpr float jumpHeight = 39;
constexpr float jumpStepHeight = 18;
constexpr int jumpIntervalMs = 500;
constexpr float harmlessFall = 128;
constexpr float fatalFall = 300;

const StanceFigures& figuresOf(const PlayerState& state) {
    return stanceFigures[static_cast<size_t>(state.stance)];
}

bool newlyPressed(const PlayerState& state, const UserCmd& command, uint16_t pressed) {
    return command.holds(pressed) && (state.heldButtons & pressed) == 0;
}

bool fits(Vec3 origin, Stance stance, const Surroundings& around) {
    return !around.trace(origin, origin, stance).startSolid;
}

void changeStance(PlayerState& state, Stance wanted, const Surroundings& around) {
    if (wanted == Stance::Prone && !state.onGround && state.stance != Stance::Prone) wanted = Stance::Crouch;
    if (wanted > state.stance) state.stance = wanted;
    while (wanted < state.stance) {
        const Stance taller = state.stance == Stance::Prone ? Stance::Crouch : Stance::Stand;
        if (!fits(state.origin, taller, around)) break;
        state.stance = taller;
    }
    // Between standing and crouching takes 200 ms, and between crouching and lying 400.
    const float rate = state.eyeHeight < eyeHeightOf(Stance::Crouch) ? 29 / 0.4F : 20 / 0.2F;
    const float target = eyeHeightOf(state.stance);
    state.eyeHeight =
        std::clamp(target, state.eyeHeight - rate * tickSeconds, state.eyeHeight + rate * tickSeconds);
}

void updateSprint(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon) {
    state.sprintAsked =
        command.holds(button::sprint) && (state.sprintAsked || newlyPressed(state, command, button::sprint));
    const int leftMs = sprintTimeMs(weapon) - state.sprintUsedMs;
    const bool able = command.forward > sprintForwardMinimum && state.stance == Stance::Stand &&
                      !command.holds(button::attack | button::aim | button::reload);
    if (state.sprinting) {
        state.sprinting = able && leftMs > 0;
    } else if (able && state.sprintAsked && state.onGround && leftMs > shortestSprintMs) {
        state.sprinting = true;
        state.sprintAsked = false;
    }
    state.sprintUsedMs = std::max(state.sprintUsedMs + (state.sprinting ? tickMs : -tickMs), 0);
}

// What the hull rests on. Nothing while it is moving up and away.
std::optional<collision::Trace> findGround(const PlayerState& state, const Surroundings& around) {
    constexpr float reach = 0.25F;
    constexpr float leavingSpeed = 10;
    const auto down = around.trace(state.origin, state.origin - Vec3{0, 0, reach}, state.stance);
    if (!down.hit() || down.allSolid) return std::nullopt;
    if (state.velocity.z > 0 && glm::dot(state.velocity, down.normal) > leavingSpeed) return std::nullopt;
    return down;
}

// A hull can be put inside something by a teleport, or by rounding. Look for room close by.
void escapeSolid(PlayerState& state, const Surroundings& around) {
    if (fits(state.origin, state.stance, around)) return;
    for (const float distance : {0.25F, 2.0F, 16.0F}) {
        for (const Vec3 direction :
             {Vec3{0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, -1}}) {
            if (!fits(state.origin + direction * distance, state.stance, around)) continue;
            state.origin += direction * distance;
            return;
        }
    }
}

// Landing from a jump makes the ground sticky and the next jump low, which ends bunny hopping.
float landingPenalty(const PlayerState& state) {
    return 1 + 1.5F * std::min(static_cast<float>(state.landingMs) / 1700, 1.0F);
}

void brake(PlayerState& state) {
    const float speed = glm::length(Vec2{state.velocity});
    const float loss = std::max(speed, stopSpeed) * friction * landingPenalty(state) * tickSeconds;
    state.velocity *= speed > loss ? (speed - loss) / speed : 0;
}

// Only the speed along `direction` is limited, which is what makes strafe jumps work.
void accelerate(PlayerState& state, Vec3 direction, float speed, float acceleration) {
    const float lacking = speed - glm::dot(state.velocity, direction);
    if (speed == 0 || lacking <= 0) return;
    state.velocity += direction * std::min(lacking, acceleration * std::max(speed, stopSpeed) * tickSeconds);
}

// The command's forward and right, each from -1 to 1.
Vec2 stickOf(const PlayerState& state, const UserCmd& command) {
    const Vec2 stick = glm::max(Vec2{command.forward, command.right} / float{fullMove}, -1.0F);
    return state.sprinting ? stick * Vec2{1, sprintStrafeScale} : stick;
}

Vec3 wishDirection(const PlayerState& state, Vec2 stick) {
    const Axes axes = toAxes({.yaw = state.view.yaw});
    return normalizeOrZero(axes.forward * stick.x - axes.left * stick.y);
}

float groundSpeed(const PlayerState& state, const UserCmd& command, const assets::Weapon& weapon) {
    const Vec2 stick = stickOf(state, command);
    const float effort =
        std::max(stick.x < 0 ? -stick.x * backScale : stick.x, std::abs(stick.y) * strafeScale);
    const bool aiming = command.holds(button::aim) && !state.weapon.reloading();
    const float weaponScale = aiming ? aimingScale * weapon.adsMoveSpeedScale : weapon.moveSpeedScale;
    return runSpeed * effort * weaponScale * figuresOf(state).speedScale *
           (state.sprinting ? sprintScale : 1);
}

Motion walk(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon,
            const collision::Trace& ground, const Surroundings& around) {
    const bool slick = (ground.surfaceFlags & assets::surface_flags::slick) != 0;
    if (!slick) brake(state);
    const Vec3 direction = alongSlope(wishDirection(state, stickOf(state, command)), ground.normal);
    accelerate(state, direction, groundSpeed(state, command, weapon),
               slick ? airAcceleration : figuresOf(state).acceleration);
    const Motion motion{state.origin, alongSlope(state.velocity, ground.normal)};
    if (motion.velocity == Vec3{0}) return motion;
    return slideAndStep(motion,
                        {.stance = state.stance,
                         .ground = ground.normal,
                         .stepUp = figuresOf(state).stepHeight,
                         .stepDown = stepDown},
                        around);
}

Motion fly(PlayerState& state, const UserCmd& command, const std::optional<collision::Trace>& slope,
           const Surroundings& around) {
    const Vec2 stick = stickOf(state, command);
    accelerate(state, wishDirection(state, stick), runSpeed * std::max(std::abs(stick.x), std::abs(stick.y)),
               airAcceleration);
    SlideRules rules{.stance = state.stance, .falls = true};
    if (slope) rules.ground = slope->normal;
    // A jump may step onto a ledge, but not one higher than the jump itself would reach.
    if (state.jumping)
        rules.stepUp = std::min(jumpStepHeight, state.jumpStartZ + jumpHeight - state.origin.z);
    return slideAndStep({state.origin, state.velocity}, rules, around);
}

void jump(PlayerState& state) {
    state.velocity.z = std::sqrt(2 * gravity * jumpHeight / landingPenalty(state));
    state.onGround = false;
    state.sprinting = false;
    state.jumping = true;
    state.jumpStartZ = state.origin.z;
    state.jumpWaitMs = jumpIntervalMs;
    state.landingMs = 0;
}

int land(PlayerState& state, float fallSpeed, const collision::Trace& ground) {
    const float height = fallSpeed > 0 ? fallSpeed * fallSpeed / (2 * gravity) : 0;
    state.velocity = alongSlope(state.velocity, ground.normal);
    if (height >= 12) state.velocity *= 0.67F;
    if (state.jumping) {
        const bool climbed = state.origin.z >= state.jumpStartZ + jumpStepHeight;
        state.velocity *= climbed ? 0.5F : 0.65F;
        state.landingMs = climbed ? 1200 : 1800;
        state.jumping = false;
    }
    if ((ground.surfaceFlags & assets::surface_flags::noFallDamage) != 0) return 0;
    return static_cast<int>(maxHealth *
                            std::clamp((height - harmlessFall) / (fatalFall - harmlessFall), 0.0F, 1.0F));
}

}  // namespace

int sprintTimeMs(const assets::Weapon& weapon) {
    return static_cast<int>(4000 * weapon.sprintDurationScale);
}

int movePlayer(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon,
               const Surroundings& around) {
    state.jumpWaitMs = std::max(state.jumpWaitMs - tickMs, 0);
    state.landingMs = std::max(state.landingMs - tickMs, 0);
    changeStance(state, command.stance, around);
    updateSprint(state, command, weapon);

    auto ground = findGround(state, around);
    if (!ground) escapeSolid(state, around);
    const bool walking = ground && isWalkable(*ground);
    const bool jumps = walking && state.stance == Stance::Stand &&
                       state.eyeHeight == eyeHeightOf(Stance::Stand) && state.jumpWaitMs == 0 &&
                       newlyPressed(state, command, button::jump);
    if (jumps) {
        jump(state);
        ground.reset();
    }

    const float fallSpeed = -state.velocity.z;
    const Motion moved = walking && !jumps ? walk(state, command, weapon, *ground, around)
                                           : fly(state, command, ground, around);
    state.origin = glm::clamp(moved.origin, -maxCoordinate, maxCoordinate);
    state.velocity = glm::clamp(moved.velocity, -maxSpeed, maxSpeed);

    ground = findGround(state, around);
    const bool wasOnGround = state.onGround;
    state.onGround = ground && isWalkable(*ground);
    return state.onGround && !wasOnGround ? land(state, fallSpeed, *ground) : 0;
}

}  // namespace oiw::sim
