#include "sim/posing.h"

#include "sim/player_state.h"

namespace oiw::sim {
namespace {

// A clip with less weight than this cannot be seen, and is not sampled.
constexpr float faintest = 0.01F;

float eased(float weight) {
    return glm::smoothstep(0.0F, 1.0F, weight);
}

float phaseAfter(int timeMs, const anim::Clip& clip) {
    return static_cast<float>(timeMs) / 1000 / glm::max(clip.seconds(), 1e-3F);
}

// A crawl is slow, and is in full swing at a lower speed.
float movingShare(const Body& body) {
    return eased(glm::length(body.gait.pace) / glm::mix(45.0F, 10.0F, stanceShares(body.eyeHeight).z));
}

// How much of the walk goes forward, back, left and right. The sum is 1.
Vec4 directionsOf(const Gait& gait) {
    const Vec4 shares =
        glm::max(Vec4{gait.pace.x + 1e-3F, -gait.pace.x, gait.pace.y, -gait.pace.y}, 0.0F) + 1e-9F;
    return shares / (shares.x + shares.y + shares.z + shares.w);
}

// For each stance, at the hip and aimed, the still clip and four moving ones; and the sprint.
using Locomotion = std::array<anim::WeightedClip, 3 * 2 * 5 + 1>;

Locomotion locomotionOf(const Body& body, const Repertoire& all) {
    Locomotion clips;
    size_t count = 0;
    const auto add = [&](const anim::Clip& clip, float phase, float weight) {
        clips[count++] = {&clip, phase, weight < faintest ? 0 : weight};
    };
    const Gait& gait = body.gait;
    const Vec3 stances = stanceShares(body.eyeHeight);
    const Vec4 directions = directionsOf(gait);
    const float moving = movingShare(body);
    for (int stance = 0; stance < 3; ++stance) {
        for (const bool aimed : {false, true}) {
            const Repertoire::Walk& walk = all.stances[stance].walks[aimed ? 1 : 0];
            const float weight = stances[stance] * (aimed ? body.aim : 1 - body.aim) * (1 - gait.sprint);
            add(walk.still, gait.breath, weight * (1 - moving));
            for (int way = 0; way < 4; ++way)
                add(walk.moving[way], gait.stride, weight * moving * directions[way]);
        }
    }
    add(all.sprint, gait.stride, gait.sprint);
    return clips;
}

void playFlight(anim::Pose& pose, const Body& body, const Repertoire& clips) {
    const Gait& gait = body.gait;
    const float standing = stanceShares(body.eyeHeight).x;
    const float moving = movingShare(body);
    if (const float landed = phaseAfter(gait.sinceLandingMs, clips.landing); landed < 1)
        pose.play(clips.landing, landed, standing * (1 - 0.6F * moving) * eased(3 - 3 * landed));
    const auto jump = [&](const anim::Clip& clip, float weight) {
        return anim::WeightedClip{&clip, phaseAfter(gait.sinceTakeOffMs, clip), weight};
    };
    const float running = moving * directionsOf(gait).x;
    pose.mix(std::array{jump(clips.standingJump, 1 - running), jump(clips.runningJump, running)},
             eased(gait.airborne) * standing);
}

void playCarriage(anim::Pose& pose, const Body& body, const Repertoire& clips) {
    const Gait& gait = body.gait;
    const float weight = eased(gait.carried);
    switch (gait.lastCarriage) {
    case Carriage::Ladder: pose.play(clips.climbs[gait.clip % 2], gait.stride, weight); break;
    case Carriage::Mantle:
        pose.play(clips.mantles[gait.clip], body.carriage == Carriage::Mantle ? gait.stride : 1, weight);
        break;
    case Carriage::Mounted:
        pose.play(clips.stances[static_cast<size_t>(body.stance)].mounted, gait.breath, weight);
        break;
    case Carriage::Downed: pose.play(clips.downed.still, gait.breath, weight); break;
    case Carriage::Free: break;
    }
}

// How much of the view's pitch the spine takes.
float pitchShare(const Body& body) {
    const float upright = (1 - 0.75F * stanceShares(body.eyeHeight).z) * (1 - body.gait.sprint);
    const bool climbs =
        body.gait.lastCarriage == Carriage::Ladder || body.gait.lastCarriage == Carriage::Mantle;
    return glm::mix(upright, climbs ? 0 : 0.4F, body.gait.carried);
}

}  // namespace

const anim::Clip& gestureClip(const Body& body, const Repertoire& clips) {
    static const anim::Clip nothing;
    const Repertoire::Stance& stance = clips.stances[static_cast<size_t>(body.stance)];
    const bool downed = body.carriage == Carriage::Downed;
    switch (body.gait.gesture) {
    case Gesture::None: return nothing;
    case Gesture::Fire: return downed ? clips.downed.fire : stance.walks[body.aim > 0.5F ? 1 : 0].fire;
    case Gesture::Reload: return downed ? clips.downed.reload : stance.reload;
    case Gesture::Knife: return downed ? clips.downed.fire : stance.knife;
    case Gesture::Lunge: return stance.lunge;
    case Gesture::Switch: return downed ? nothing : stance.switching;
    default: break;
    }
    if (body.stance == Stance::Prone) return nothing;
    return clips
        .flinches[static_cast<size_t>(body.gait.gesture) - static_cast<size_t>(Gesture::FlinchForward)];
}

void poseBody(anim::Pose& pose, const Body& body, const Repertoire& clips, std::span<const size_t> spine) {
    constexpr float leanDegrees = 38;
    const Gait& gait = body.gait;
    pose.mix(locomotionOf(body, clips));
    playFlight(pose, body, clips);
    playCarriage(pose, body, clips);
    const bool busyHands = gait.lastCarriage != Carriage::Downed;
    pose.play(gestureClip(body, clips), gait.gesturePhase,
              eased(gait.gestureWeight) * (busyHands ? 1 - gait.carried : 1));

    const bool climbs = body.carriage == Carriage::Ladder || body.carriage == Carriage::Mantle;
    const float twist = wrapDegrees(body.view.yaw - gait.legsYaw) * (climbs ? 1 - gait.carried : 1);
    const float pitch = glm::clamp(body.view.pitch - gait.tilt, -70.0F, 70.0F) * pitchShare(body);
    const float roll = body.lean * leanDegrees * (1 - stanceShares(body.eyeHeight).z);
    const Quat leaning = anim::rotationOf(Angles{0, twist, roll});
    pose.twist(spine, anim::multiply(leaning, anim::rotationOf(Angles{.pitch = pitch})));
}

Transform placementOf(const Body& body) {
    constexpr float hipShift = 3;
    return {toAxes({body.gait.tilt, body.gait.legsYaw}),
            body.origin - toAxes({.yaw = body.view.yaw}).left * (hipShift * body.lean)};
}

float strideInches(const Body& body, const Repertoire& clips) {
    constexpr float usual = 110;
    float inches = 0;
    float weight = 0;
    for (const anim::WeightedClip& entry : locomotionOf(body, clips)) {
        if (entry.clip->stride() < 1) continue;
        inches += entry.clip->stride() * entry.weight;
        weight += entry.weight;
    }
    return weight > 0 ? inches / weight : usual;
}

}  // namespace oiw::sim
