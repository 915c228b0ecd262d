#include "sim/movement.h"

#include <cmath>

#include "sim/aiming.h"
#include "sim/ladder.h"
#include "sim/posture.h"
#include "sim/slide.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

// Standing, crouched and prone.
constexpr std::array<float, 3> stanceSpeeds{1, 0.65F, 0.15F};
constexpr std::array<float, 3> stanceAccelerations{9, 12, 19};
constexpr std::array<float, 3> stepHeights{18, 18, 10};

constexpr float airAcceleration = 1;
constexpr float walkingScale = 0.4F;  // when aiming, leaning or stunned
constexpr float stepDown = 9;
constexpr int sprintForwardMinimum = 105;  // of 127

// A Bodycam player runs at 152 and sprints at 243, and is slower to start and stop.
constexpr float bodycamSpeed = 0.8F;
constexpr float bodycamSprint = 1.6F / 1.5F;
constexpr float bodycamGrip = 0.6F;

void updateSprint(Turn& turn) {
    PlayerState& state = turn.state;
    const WeaponState& gun = state.weapon;
    state.sprintAsked = turn.holds(button::sprint) && (state.sprintAsked || turn.pressed(button::sprint));
    const int leftMs = sprintTimeMs(state, turn.weapon(), turn.tuning) - state.sprintUsedMs;
    const bool handsFree = gun.offhand == Offhand::None && !isMelee(gun.phase) && !isThrow(gun.phase) &&
                           !turn.holds(button::attack | button::aim | button::reload);
    const bool able = turn.command.forward > sprintForwardMinimum && state.stance == Stance::Stand &&
                      state.carriage == Carriage::Free && !state.working && state.stunnedMs == 0 && handsFree;
    if (state.sprinting) {
        state.sprinting = able && leftMs > 0;
    } else if (able && state.sprintAsked && state.onGround && leftMs > toMs(turn.tuning.shortestSprint)) {
        state.sprinting = true;
        state.sprintAsked = false;
    }
    state.sprintUsedMs = std::clamp(state.sprintUsedMs + (state.sprinting ? tickMs : -tickMs), 0, maxTimerMs);
}

// What the hull rests on. Nothing while it is moving up and away.
std::optional<collision::Trace> findGround(const Turn& turn) {
    constexpr float reach = 0.25F;
    constexpr float leavingSpeed = 10;
    const PlayerState& state = turn.state;
    const auto down = turn.around.trace(state.origin, state.origin - Vec3{0, 0, reach}, state.stance);
    if (!down.hit() || down.allSolid) return std::nullopt;
    if (state.velocity.z > 0 && glm::dot(state.velocity, down.normal) > leavingSpeed) return std::nullopt;
    return down;
}

// A hull can be put inside something by a teleport, or by rounding. Look for room close by.
void escapeSolid(PlayerState& state, const Surroundings& around) {
    if (around.fits(state.origin, state.stance)) return;
    for (const float distance : {0.25F, 2.0F, 16.0F}) {
        for (const Vec3 direction :
             {Vec3{0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, -1}}) {
            if (!around.fits(state.origin + direction * distance, state.stance)) continue;
            state.origin += direction * distance;
            return;
        }
    }
}

// Landing from a jump makes the ground sticky and the next jump low, which ends bunny hopping.
float landingPenalty(const PlayerState& state) {
    return 1 + 1.5F * std::min(static_cast<float>(state.landingMs) / 1700, 1.0F);
}

float gripOf(const PlayerState& state) {
    return state.bodycam ? bodycamGrip : 1;
}

void brake(Turn& turn) {
    PlayerState& state = turn.state;
    const float speed = glm::length(Vec2{state.velocity});
    const float rate = state.lungeMs > 0 ? turn.tuning.lungeFriction
                                         : std::max(speed, turn.tuning.stopSpeed) * turn.tuning.friction *
                                               landingPenalty(state) * gripOf(state);
    const float loss = rate * tickSeconds;
    state.velocity *= speed > loss ? (speed - loss) / speed : 0;
}

// Only the speed along `direction` is limited, which is what makes strafe jumps work.
void accelerate(Turn& turn, Vec3 direction, float speed, float acceleration) {
    const float lacking = speed - glm::dot(turn.state.velocity, direction);
    if (speed == 0 || lacking <= 0) return;
    const float gain = acceleration * std::max(speed, turn.tuning.stopSpeed) * tickSeconds;
    turn.state.velocity += direction * std::min(lacking, gain);
}

bool isRooted(const Turn& turn) {
    const PlayerState& state = turn.state;
    const bool firing = state.weapon.phase == WeaponPhase::Firing || isThrow(state.weapon.phase);
    return state.carriage == Carriage::Downed || state.working || state.lungeMs > 0 ||
           state.weapon.deployed() || (firing && turn.weapon().freezesMovementWhenFiring);
}

// The command's forward and right, each from -1 to 1.
Vec2 stickOf(const Turn& turn) {
    if (isRooted(turn)) return Vec2{0};
    const Vec2 stick = glm::max(Vec2{turn.command.forward, turn.command.right} / float{fullMove}, -1.0F);
    return turn.state.sprinting ? stick * Vec2{1, turn.tuning.sprintStrafeScale} : stick;
}

Vec3 wishDirection(const PlayerState& state, Vec2 stick) {
    const Axes axes = toAxes({.yaw = state.view.yaw});
    return normalizeOrZero(axes.forward * stick.x - axes.left * stick.y);
}

float groundSpeed(const Turn& turn) {
    const PlayerState& state = turn.state;
    const Tuning& tuning = turn.tuning;
    const Vec2 stick = stickOf(turn);
    const float effort =
        std::max(stick.x < 0 ? -stick.x * tuning.backScale : stick.x, std::abs(stick.y) * tuning.strafeScale);
    const bool aiming = wantsSights(turn);
    // A weapon file that gives no scale has 0.
    const float weaponScale = aiming ? turn.weapon().adsMoveSpeedScale : turn.weapon().moveSpeedScale;
    const Vec3 shares = stanceShares(state.eyeHeight);
    float speed = tuning.speed * effort * state.classSpeed * (weaponScale > 0 ? weaponScale : 1) *
                  (shares.x * stanceSpeeds[0] + shares.y * stanceSpeeds[1] + shares.z * stanceSpeeds[2]);
    speed *= state.weapon.scale(Quality::Mobility);
    if (aiming || state.lean != 0) speed *= walkingScale;
    if (state.stunnedMs > 0) speed *= walkingScale;
    if (state.sprinting) speed *= tuning.sprintScale;
    return state.bodycam ? speed * bodycamSpeed * (state.sprinting ? bodycamSprint : 1) : speed;
}

Motion walk(Turn& turn, const collision::Trace& ground) {
    const PlayerState& state = turn.state;
    const auto stance = static_cast<size_t>(state.stance);
    const bool slick = (ground.surfaceFlags & assets::surface_flags::slick) != 0;
    if (!slick) brake(turn);
    accelerate(turn, alongSlope(wishDirection(state, stickOf(turn)), ground.normal), groundSpeed(turn),
               slick ? airAcceleration : stanceAccelerations[stance] * gripOf(state));
    const Motion motion{state.origin, alongSlope(state.velocity, ground.normal)};
    if (motion.velocity == Vec3{0}) return motion;
    const Motion moved = slideAndStep(motion,
                                      {.stance = state.stance,
                                       .ground = ground.normal,
                                       .stepUp = stepHeights[stance],
                                       .stepDown = stepDown},
                                      turn.around);

    // Nobody crawls their legs into a wall.
    const auto hasRoom = [&](Vec3 origin) {
        return hasRoomToLie(turn.around.level, origin, state.gait.legsYaw);
    };
    if (state.stance == Stance::Prone && state.alive && !hasRoom(moved.origin) && hasRoom(state.origin))
        return {state.origin, Vec3{0}};
    return moved;
}

Motion fly(Turn& turn, const std::optional<collision::Trace>& slope) {
    const PlayerState& state = turn.state;
    const Vec2 stick = stickOf(turn);
    accelerate(turn, wishDirection(state, stick),
               turn.tuning.speed * std::max(std::abs(stick.x), std::abs(stick.y)), airAcceleration);
    SlideRules rules{.stance = state.stance, .gravity = turn.tuning.gravity};
    if (slope) rules.ground = slope->normal;
    if (state.jumping) {
        rules.jumpTop = state.jumpStartZ + turn.tuning.jumpHeight;
        rules.stepUp = std::min(turn.tuning.jumpStepHeight, *rules.jumpTop - state.origin.z);
    }
    return slideAndStep({state.origin, state.velocity}, rules, turn.around);
}

bool wantsToJump(const Turn& turn) {
    const PlayerState& state = turn.state;
    return turn.pressed(button::jump) && state.stance == Stance::Stand && !isRooted(turn) &&
           state.eyeHeight == eyeHeightOf(Stance::Stand) && state.jumpWaitMs == 0;
}

void jump(Turn& turn) {
    PlayerState& state = turn.state;
    state.velocity.z = std::sqrt(2 * turn.tuning.gravity * turn.tuning.jumpHeight / landingPenalty(state));
    if (state.carriage == Carriage::Ladder) pushOffLadder(turn);
    state.onGround = false;
    state.sprinting = false;
    state.jumping = true;
    state.jumpStartZ = state.origin.z;
    state.jumpWaitMs = jumpIntervalMs;
    state.landingMs = 0;
    state.weapon.spread = std::min(state.weapon.spread + turn.tuning.jumpSpread / 255, 1.0F);
}

// How far a player has fallen who has gained this speed. Rounding weakens gravity: 6.4 a tick becomes 6.
float fallHeight(const Tuning& tuning, float speed) {
    const float rounded = std::max(std::rint(tuning.gravity * tickSeconds), 1.0F) / tickSeconds;
    return speed > 0 ? speed * speed / (2 * (tuning.roundsVelocity != 0 ? rounded : tuning.gravity)) : 0;
}

void land(Turn& turn, float fallSpeed, const collision::Trace& ground) {
    constexpr float jarringFall = 12;
    PlayerState& state = turn.state;
    const Tuning& tuning = turn.tuning;
    const float height = fallHeight(tuning, fallSpeed);
    if ((ground.surfaceFlags & assets::surface_flags::noFallDamage) == 0 &&
        tuning.harmlessFall < tuning.fatalFall) {
        const float share = (height - tuning.harmlessFall) / (tuning.fatalFall - tuning.harmlessFall);
        turn.result.fallDamage = static_cast<int>(100 * std::clamp(share, 0.0F, 1.0F));
    }
    const int damage = turn.result.fallDamage;
    state.velocity = alongSlope(state.velocity, ground.normal);
    if (damage > 0) {
        state.landingMs = std::min(500 + 35 * damage, 2000);
        state.velocity *= std::max(0.5F - 0.0105F * static_cast<float>(damage), 0.2F);
    } else if (height >= jarringFall) {
        state.velocity *= 0.67F;
    }
    if (state.jumping && tuning.jumpSlowdown != 0 && damage == 0) {
        const bool climbed = state.origin.z >= state.jumpStartZ + stepHeights[0];
        state.velocity *= climbed ? 0.5F : 0.65F;
        state.landingMs = climbed ? 1200 : 1800;
    }
    state.jumping = false;
    turn.result.steps = height >= jarringFall;
}

void moveOnFoot(Turn& turn) {
    PlayerState& state = turn.state;
    auto ground = findGround(turn);
    if (!ground) escapeSolid(state, turn.around);
    bool walking = ground && isWalkable(*ground);
    checkLadder(turn, walking);
    if ((walking || state.carriage == Carriage::Ladder) && wantsToJump(turn)) {
        jump(turn);
        ground.reset();
        walking = false;
    }

    const float fallSpeed = -state.velocity.z;
    const Motion moved = state.carriage == Carriage::Ladder ? climbLadder(turn)
                         : walking && ground                ? walk(turn, *ground)
                                                            : fly(turn, ground);
    state.origin = glm::clamp(moved.origin, -maxCoordinate, maxCoordinate);
    state.velocity = glm::clamp(moved.velocity, -maxSpeed, maxSpeed);

    ground = findGround(turn);
    const bool wasOnGround = state.onGround;
    state.onGround = ground && isWalkable(*ground);
    state.riding = ground && state.onGround ? ground->owner : noEntity;
    if (ground && state.onGround && !wasOnGround) land(turn, fallSpeed, *ground);
    if (turn.tuning.roundsVelocity != 0) {
        for (int axis = 0; axis < 3; ++axis) state.velocity[axis] = std::rint(state.velocity[axis]);
    }
}

}  // namespace

int sprintTimeMs(const PlayerState& state, const assets::Weapon& weapon, const Tuning& tuning) {
    const float scale = state.perks.has(Perk::ExtremeConditioning) ? tuning.extremeConditioning : 1;
    return std::min(toMs(tuning.sprintTime * weapon.sprintDurationScale * scale), maxTimerMs);
}

void movePlayer(Turn& turn) {
    PlayerState& state = turn.state;
    countDown(state.jumpWaitMs);
    countDown(state.landingMs);
    countDown(state.lungeMs);
    state.hint = MoveHint::None;
    changeStance(turn);
    updateSprint(turn);
    if (!state.isHeld(restraint::tether)) checkMantle(turn);

    if (state.carriage == Carriage::Mounted) {
        manTurret(turn);
        return;
    }
    if (state.isHeld(restraint::tether)) {
        state.velocity = Vec3{0};
    } else if (state.carriage == Carriage::Mantle) {
        moveAlongMantle(turn);
    } else {
        moveOnFoot(turn);
    }
    updateLean(turn);
}

}  // namespace oiw::sim
