#include "scene/player_camera.h"

#include "scene/easing.h"
#include "sim/movement.h"

namespace oiw::scene {
namespace {

constexpr float gunFov = 65;
constexpr float highestStep = 24;
constexpr float twoStepsInches = 124;

}  // namespace

float verticalFov(float horizontalFovAt4To3) {
    const float half = glm::clamp(horizontalFovAt4To3, 1.0F, 170.0F) / 2;
    return 2 * atan2Degrees(sinDegrees(half) * 0.75F, cosDegrees(half));
}

render::Camera overviewCamera(const sim::Level& level, float fov) {
    Transform place;
    if (level.overview) {
        place = *level.overview;
    } else if (!level.spawns.empty()) {
        const sim::SpawnPoint& spawn = level.spawns.front();
        place = {toAxes({.yaw = spawn.yaw}), spawn.origin + Vec3{0, 0, sim::eyeHeightOf(sim::Stance::Stand)}};
    }
    return {.origin = place.origin, .axes = place.axes, .verticalFov = verticalFov(fov)};
}

void PlayerCamera::advance(const sim::Snapshot& shown, const sim::OwnView& own, const sim::Level& level,
                           float seconds) {
    const sim::PlayerState& state = own.state;
    if (!last_ || (state.alive && state.epoch != last_->epoch)) {
        *this = {};
        last_ = state;
    }
    for (const sim::Event& event : shown.events) {
        if (event.target != own.slot) continue;
        if (event.kind == sim::EventKind::Kill) killer_ = event.actor;
        if (event.kind == sim::EventKind::Damage) {
            constexpr float flinchDegrees = 5;
            const Vec3 toAttacker = event.from - state.eye();
            flinchTarget_ =
                glm::dot(toAttacker, toAxes(state.view).left) > 0 ? flinchDegrees : -flinchDegrees;
        }
    }
    ease(flinchTarget_, 0.0F, 0.08F, seconds);
    ease(flinch_, flinchTarget_, 0.05F, seconds);

    if (state.alive || deadSeconds_ == 0) {
        deadOrigin_ = state.eye();
        deadView_ = (state.alive ? state : *last_).aimAngles();
    }
    if (state.alive) {
        advanceAlive(state, seconds);
    } else {
        advanceDead(shown, state, level, seconds);
    }
    last_ = state;
}

void PlayerCamera::advanceAlive(const sim::PlayerState& state, float seconds) {
    const sim::PlayerState before = last_.value_or(state);
    if (state.onGround && before.onGround) {
        // A slope shows in the velocity. What does not is a stair.
        stepLag_ -= state.origin.z - before.origin.z - state.velocity.z * seconds;
        stepLag_ = glm::clamp(stepLag_, -highestStep, highestStep);
    }
    ease(stepLag_, 0.0F, 0.07F, seconds);

    const float speed = state.onGround ? glm::length(Vec2{state.velocity}) : 0;
    const float stride = state.stance == sim::Stance::Prone ? twoStepsInches / 4 : twoStepsInches;
    const float pace = state.sprinting ? speed * 0.75F : speed;
    walkPhase_ = glm::fract(walkPhase_ + pace * seconds / stride);
    ease(walkSway_, glm::min(speed * twoStepsInches / stride / sim::runSpeed, 1.5F), 0.12F, seconds);

    sinceLanding_ += seconds;
    if (state.onGround && !before.onGround) {
        landingDepth_ = glm::clamp((-before.velocity.z - 100) * 0.022F, 0.0F, 10.0F);
        sinceLanding_ = 0;
    }
}

void PlayerCamera::advanceDead(const sim::Snapshot& shown, const sim::PlayerState& state,
                               const sim::Level& level, float seconds) {
    deadSeconds_ += seconds;
    if (state.origin.z < level.voidZ) {
        // Stay behind, and look back up at where the fall began.
        ease(deadView_.pitch, -50.0F, 0.5F, seconds);
        return;
    }
    const Vec3 pivot = state.origin + Vec3{0, 0, glm::max(state.eyeHeight, 40.0F)};
    Angles wanted{35, deadView_.yaw};
    if (const sim::PlayerView* killer = shown.player(killer_); killer != nullptr && killer->alive) {
        wanted = toAngles(killer->origin + Vec3{0, 0, 40} - pivot);
        wanted.pitch = glm::clamp(wrapDegrees(wanted.pitch) + 12, -60.0F, 60.0F);
    }
    ease(deadView_.pitch, wanted.pitch, 0.25F, seconds);
    ease(deadView_.yaw, deadView_.yaw + wrapDegrees(wanted.yaw - deadView_.yaw), 0.25F, seconds);

    constexpr float retreat = 120;
    constexpr float clearance = 8;
    const float progress = 1 - std::exp(-deadSeconds_ / 0.3F);
    const Vec3 start = glm::mix(state.eye(), pivot, progress);
    const Vec3 back = -toAxes(deadView_).forward * (retreat * progress);
    const auto wall =
        level.collision.traceHull(start - Vec3{0, 0, clearance}, start + back - Vec3{0, 0, clearance},
                                  {clearance, 2 * clearance}, assets::contents::solid);
    deadOrigin_ = start + back * wall.fraction;
}

Vec2 PlayerCamera::bob() const {
    return Vec2{sinDegrees(walkPhase_ * 360), sinDegrees(walkPhase_ * 720) * 0.7F} * walkSway_;
}

// Quickly down, and slowly back.
float PlayerCamera::dip() const {
    const float time = sinceLanding_ / 0.08F;
    return -landingDepth_ * time * std::exp(1 - time);
}

bool PlayerCamera::seesOwnBody(const sim::OwnView& own) const {
    return !own.state.alive && glm::distance(deadOrigin_, own.state.eye()) > 28;
}

render::Camera PlayerCamera::camera(const sim::OwnView& own, const sim::Level& level, float fov) const {
    const sim::PlayerState& state = own.state;
    if (!state.alive)
        return {.origin = deadOrigin_, .axes = toAxes(deadView_), .verticalFov = verticalFov(fov)};

    // Only the roll and the position are disturbed, so the middle of the picture stays where bullets go.
    const float aim = smooth(state.weapon.aim);
    const Vec2 walk = bob() * (0.5F - 0.4F * aim);
    Angles view = state.aimAngles();
    view.roll = flinch_ + walk.x * glm::max(walkSway_ - 1, 0.0F);
    const float zoomed = glm::min(level.weapons[state.weapon.weapon].adsZoomFov, fov);
    const float lowest = 4 - state.eyeHeight;
    return {.origin = state.eye() + Vec3{0, 0, glm::max(stepLag_ + dip() + walk.y, lowest)},
            .axes = toAxes(view),
            .verticalFov = verticalFov(glm::mix(fov, zoomed, aim)),
            .firstPersonVerticalFov = verticalFov(gunFov)};
}

}  // namespace oiw::scene
