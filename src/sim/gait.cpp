#include "sim/gait.h"

#include "sim/posing.h"
#include "sim/posture.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

// Returns the degrees that the legs turned.
float turnLegs(Turn& turn) {
    constexpr float tolerance = 45;
    constexpr float mostTwist = 85;
    PlayerState& state = turn.state;
    Gait& gait = state.gait;
    const bool climbs = state.carriage == Carriage::Ladder || state.carriage == Carriage::Mantle;
    const bool lies = state.stance == Stance::Prone && state.carriage == Carriage::Free;
    const float off = wrapDegrees((climbs ? state.facing : state.view.yaw) - gait.legsYaw);
    const bool moves = glm::length(Vec2{state.velocity}) > 8 || !state.onGround;
    gait.turning = off != 0 && (gait.turning || moves || lies || climbs ||
                                state.carriage == Carriage::Mounted || glm::abs(off) > tolerance);
    if (!gait.turning) return 0;

    float change = approach(0, off, lies ? 150 : moves ? 720 : 300);
    if (!climbs) change = std::clamp(change, off - mostTwist, off + mostTwist);
    const float yaw = wrapDegrees(gait.legsYaw + change);
    const auto hasRoom = [&](float along) { return hasRoomToLie(turn.around.level, state.origin, along); };
    if (lies && !hasRoom(yaw) && hasRoom(gait.legsYaw)) return 0;
    gait.legsYaw = yaw;
    gait.turning = glm::abs(off - change) > 0.01F;
    return change;
}

void advanceWalk(Turn& turn, const Repertoire& clips, float legsTurned) {
    constexpr float paceLag = 0.07F;
    constexpr float loudSpeed = 130;
    PlayerState& state = turn.state;
    Gait& gait = state.gait;
    const bool free = state.carriage == Carriage::Free;
    Vec2 pace = free ? Vec2{toAxes({.yaw = state.view.yaw}).toLocal(state.velocity)} : Vec2{0};
    // Feet that turn on the spot shuffle, rather than slide.
    if (free && pace == Vec2{0}) pace.y = legsTurned / tickSeconds * 0.13F;
    gait.pace = glm::clamp(glm::mix(gait.pace, pace, tickSeconds / paceLag), -maxSpeed, maxSpeed);
    if (glm::length(gait.pace) < 0.5F && pace == Vec2{0}) gait.pace = pace;

    const float before = gait.stride;
    if (state.carriage == Carriage::Ladder) {
        constexpr float usualRungs = 60;
        if (state.velocity.z != 0) gait.clip = state.velocity.z < 0 ? 1 : 0;
        gait.clip %= 2;
        const float stated = clips.climbs[gait.clip].stride();
        gait.stride = glm::fract(before + glm::abs(state.velocity.z) * tickSeconds /
                                              (stated > 1 ? stated : usualRungs));
    } else if (free && gait.pace != Vec2{0}) {
        gait.stride =
            glm::fract(before + glm::length(gait.pace) * tickSeconds / strideInches(bodyOf(state), clips));
        const bool footFalls = (before < 0.5F) != (gait.stride < 0.5F);
        turn.result.steps =
            turn.result.steps || (footFalls && state.onGround && glm::length(pace) > loudSpeed);
    }
    gait.breath = glm::fract(gait.breath + tickSeconds / 3);
    gait.sprint = approach(gait.sprint, state.sprinting ? 1 : 0, 5);
}

void advanceFlight(PlayerState& state) {
    // A moment off the ground, as on a stair, is no jump.
    constexpr int shortestFlightMs = 200;
    Gait& gait = state.gait;
    const bool flies = !state.onGround && state.carriage == Carriage::Free;
    gait.sinceLandingMs = std::min(gait.sinceLandingMs + tickMs, longestAirMs);
    if (state.onGround && gait.airborne == 1 && gait.sinceTakeOffMs > shortestFlightMs)
        gait.sinceLandingMs = 0;
    gait.sinceTakeOffMs = gait.airborne == 0 ? 0 : std::min(gait.sinceTakeOffMs + tickMs, longestAirMs);
    gait.airborne = approach(gait.airborne, flies ? 1 : 0, 8);

    const bool carried = state.carriage != Carriage::Free;
    if (carried) gait.lastCarriage = state.carriage;
    gait.carried = approach(gait.carried, carried ? 1 : 0, state.carriage == Carriage::Downed ? 3 : 7);
}

// What the hands' phase shows as, for as long as it lasts.
Gesture gestureOf(WeaponPhase phase) {
    if (isReload(phase)) return Gesture::Reload;
    if (isDrop(phase)) return Gesture::Switch;
    if (isMelee(phase)) return phase == WeaponPhase::Lunging ? Gesture::Lunge : Gesture::Knife;
    return phase == WeaponPhase::Throwing ? Gesture::Fire : Gesture::None;
}

void advanceGesture(Turn& turn, const Repertoire& clips, bool fired) {
    PlayerState& state = turn.state;
    const WeaponState& gun = state.weapon;
    Gait& gait = state.gait;
    const Gesture held = gestureOf(gun.phase);
    if (held != Gesture::None) {
        const bool feeds = held == Gesture::Reload && turn.weapon().ammunition.segmentedReload;
        // Round by round, the hand stays in the middle of the animation, at the gun.
        const float phase = !feeds                                   ? gun.progress()
                            : gun.phase == WeaponPhase::EndingReload ? 0.7F + 0.3F * gun.progress()
                            : gun.phase == WeaponPhase::Reloading
                                ? 0.7F - 0.4F * sinDegrees(gun.progress() * 180)
                                : 0.7F * gun.progress();
        gait.gesture = held;
        gait.gesturePhase = phase;
        gait.gestureWeight = approach(gait.gestureWeight, 1, held == Gesture::Switch ? 5 : 10);
        return;
    }
    if (fired) {
        gait.gesture = Gesture::Fire;
        gait.gesturePhase = 0;
        gait.gestureWeight = 1;
    }
    if (gait.gesture == Gesture::None) return;
    const bool playsOut =
        (gait.gesture == Gesture::Fire || gait.gesture >= Gesture::FlinchForward) && gait.gesturePhase < 1;
    if (playsOut) {
        const float seconds = std::clamp(gestureClip(bodyOf(state), clips).seconds(), 0.1F, 1.0F);
        gait.gesturePhase = std::min(gait.gesturePhase + tickSeconds / seconds, 1.0F);
    }
    gait.gestureWeight =
        approach(gait.gestureWeight, playsOut ? 1 : 0, gait.gesture == Gesture::Switch ? 3 : 8);
    if (gait.gestureWeight == 0) gait.gesture = Gesture::None;
}

}  // namespace

void advanceGait(Turn& turn, bool fired) {
    const Repertoire& clips = turn.level.anatomy.repertoireOf(turn.state.weapon.weapon);
    advanceWalk(turn, clips, turnLegs(turn));
    PlayerState& state = turn.state;
    const bool lies = state.stance == Stance::Prone && state.onGround;
    state.gait.tilt = approach(
        state.gait.tilt, lies ? groundPitch(turn.around.level, state.origin, state.gait.legsYaw) : 0, 90);
    advanceFlight(turn.state);
    advanceGesture(turn, clips, fired);
}

void flinch(PlayerState& state, Vec3 from) {
    Gait& gait = state.gait;
    if (gait.gesture != Gesture::None || state.weapon.aim > 0 || state.sprinting) return;
    const Vec3 push = toAxes({.yaw = state.view.yaw}).toLocal(state.origin - from);
    const Gesture along = push.x > 0 ? Gesture::FlinchForward : Gesture::FlinchBack;
    const Gesture across = push.y > 0 ? Gesture::FlinchLeft : Gesture::FlinchRight;
    gait.gesture = glm::abs(push.x) >= glm::abs(push.y) ? along : across;
    gait.gesturePhase = 0;
}

}  // namespace oiw::sim
