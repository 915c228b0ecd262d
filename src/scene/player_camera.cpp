#include "scene/player_camera.h"

#include "scene/easing.h"
#include "scene/gun_sway.h"
#include "sim/posture.h"

namespace oiw::scene {
namespace {

constexpr float usualFov = 65;
constexpr float helmetFov = 92;
constexpr float stunBlur = 0.014F;
constexpr float highestStep = 24;
constexpr float twoStepsInches = 124;

bool isMounted(const sim::PlayerState& state) {
    return state.carriage == sim::Carriage::Mounted;
}

// Where the gun would point if no wall pushed it up.
Angles steeredAngles(const sim::PlayerState& state) {
    Angles angles = state.aimAngles();
    angles.pitch += state.weapon.tuck * sim::tuckDegrees;
    return angles;
}

// Behind a mounted gun it turns with the view, which is newer than the last tick.
Vec3 eyeOf(const sim::PlayerState& state, const sim::Level& level) {
    if (!isMounted(state) || state.turret >= level.turrets.size()) return state.eye();
    const sim::Turret& turret = level.turrets[state.turret];
    return turret.pivot + toAxes(state.view).toWorld(turret.eye);
}

// Degrees of pitch and roll.
Vec2 postureOf(const sim::PlayerState& state) {
    switch (state.carriage) {
    case sim::Carriage::Ladder: return {0, 2 * sinDegrees(state.gait.stride * 360)};
    case sim::Carriage::Mantle: return Vec2{9, -6} * sinDegrees(state.gait.stride * 180);
    case sim::Carriage::Downed: return {0, 8};
    case sim::Carriage::Free:
    case sim::Carriage::Mounted: break;
    }
    return Vec2{0};
}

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
                           float seconds, std::optional<Vec3> limpHips) {
    const sim::PlayerState& state = own.state;
    if (!last_ || (state.alive && state.epoch != last_->epoch)) {
        *this = {};
        last_ = state;
        helmet_.reset(steeredAngles(state));
    }
    for (const sim::Event& event : shown.events) feel(event, own, level);
    clock_ = glm::mod(clock_ + seconds, 100.0F);
    ease(flinchTarget_, 0.0F, 0.08F, seconds);
    ease(flinch_, flinchTarget_, 0.05F, seconds);
    ease(quake_, 0.0F, 0.25F, seconds);

    if (state.alive) {
        advanceAlive(shown, own, level, seconds);
    } else {
        if (!death_) death_.emplace(last_->eye(), steeredAngles(*last_));
        death_->advance(state, limpHips, shown.player(killer_), level, seconds);
    }
    last_ = state;
}

void PlayerCamera::feel(const sim::Event& event, const sim::OwnView& own, const sim::Level& level) {
    const sim::PlayerState& state = own.state;
    if (event.kind == sim::EventKind::Explosion) {
        constexpr float strongestQuake = 2.2F;
        const assets::Explosion& blast = level.weapons[event.weapon].projectile.explosion;
        const float reach = glm::clamp(static_cast<float>(blast.radius) * 3, 1.0F, 1200.0F);
        const float nearness = glm::max(1 - glm::distance(event.to, state.eye()) / reach, 0.0F);
        quake_ = glm::max(quake_, strongestQuake * nearness * nearness * (blast.innerDamage > 1 ? 1 : 0.4F));
    }
    if (event.target != own.slot) return;
    if (event.kind == sim::EventKind::Kill) killer_ = event.actor;
    if (event.kind == sim::EventKind::Damage) {
        constexpr float flinchDegrees = 5;
        const Vec3 toAttacker = event.from - state.eye();
        flinchTarget_ = glm::dot(toAttacker, toAxes(state.view).left) > 0 ? flinchDegrees : -flinchDegrees;
    }
}

void PlayerCamera::advanceWalk(const sim::PlayerState& state, const sim::PlayerState& before, float seconds) {
    if (state.onGround && before.onGround && state.carriage != sim::Carriage::Mantle) {
        // A slope shows in the velocity. What does not is a stair.
        stepLag_ -= state.origin.z - before.origin.z - state.velocity.z * seconds;
        stepLag_ = glm::clamp(stepLag_, -highestStep, highestStep);
    }
    ease(stepLag_, 0.0F, 0.07F, seconds);

    const float speed = state.onGround ? glm::length(Vec2{state.velocity}) : 0;
    const float stride = state.stance == sim::Stance::Prone ? twoStepsInches / 4 : twoStepsInches;
    const float pace = state.sprinting ? speed * 0.75F : speed;
    walkPhase_ = glm::fract(walkPhase_ + pace * seconds / stride);
    ease(walkSway_, glm::min(speed * twoStepsInches / stride / usualRunSpeed, 1.5F), 0.12F, seconds);

    sinceLanding_ += seconds;
    if (state.onGround && !before.onGround) {
        landingDepth_ = glm::clamp((-before.velocity.z - 100) * 0.022F, 0.0F, 10.0F);
        sinceLanding_ = 0;
    }
}

void PlayerCamera::advanceAlive(const sim::Snapshot& shown, const sim::OwnView& own, const sim::Level& level,
                                float seconds) {
    const sim::PlayerState& state = own.state;
    const sim::PlayerState& before = last_ ? *last_ : state;
    const assets::Weapon& weapon = level.weapons[state.weapon.weapon];
    advanceWalk(state, before, seconds);
    ease(posture_, postureOf(state), 0.15F, seconds);
    if (isMounted(state) != isMounted(before)) mountLag_ += eyeOf(before, level) - eyeOf(state, level);
    ease(mountLag_, Vec3{0}, 0.06F, seconds);

    if (state.weapon.aim != before.weapon.aim) aimRising_ = state.weapon.aim > before.weapon.aim;
    zoom_ = zoomShare(weapon, state.weapon.aim, aimRising_);

    if (state.bodycam) {
        const float hold =
            isMounted(state) ? 1 : smooth(state.weapon.aim) * (sim::hasScope(weapon) ? 1 : 0.75F);
        if (state.weapon.shots != before.weapon.shots && weapon.type != assets::WeaponType::Grenade)
            helmet_.jolt();
        helmet_.advance(steeredAngles(state), hold, walkSway_, seconds);
    } else {
        helmet_.reset(steeredAngles(state));
    }
    shoulder_.advance(steadySight(state, level), state.weapon.aim, own.slot, shown, level.collision, seconds);
}

Vec2 PlayerCamera::bob() const {
    return Vec2{sinDegrees(walkPhase_ * 360), sinDegrees(walkPhase_ * 720) * 0.7F} * walkSway_;
}

// Quickly down, and slowly back.
float PlayerCamera::dip() const {
    const float time = sinceLanding_ / 0.08F;
    return -landingDepth_ * time * std::exp(1 - time);
}

Transform PlayerCamera::steadySight(const sim::PlayerState& state, const sim::Level& level) const {
    const float lowest = 4 - state.eyeHeight;
    return {toAxes(steeredAngles(state)),
            eyeOf(state, level) + mountLag_ + Vec3{0, 0, glm::max(stepLag_, lowest)}};
}

// While a player can shoot only the roll and the position are disturbed, so the middle of the picture stays
// where bullets go.
Transform PlayerCamera::sight(const sim::PlayerState& state, const sim::Level& level) const {
    constexpr float leanDegrees = 9;
    const Vec2 walk = bob() * ((state.bodycam ? 0.9F : 0.5F) * (1 - 0.8F * smooth(state.weapon.aim)));
    Angles view = steeredAngles(state);
    view.pitch += posture_.x;
    view.roll = posture_.y + flinch_ + state.lean * leanDegrees + walk.x * glm::max(walkSway_ - 1, 0.0F);
    const float rise = glm::max(stepLag_ + dip() + walk.y, 4 - state.eyeHeight);
    return {toAxes(view), eyeOf(state, level) + mountLag_ + Vec3{0, 0, rise}};
}

void PlayerCamera::wearOnHelmet(const sim::PlayerState& state, Outlook& outlook) const {
    Angles head = helmet_.angles(bob());
    head.pitch += posture_.x;
    head.roll += posture_.y + flinch_ + state.lean * 12;
    outlook.camera.axes = toAxes(head);
    outlook.look = helmet_.look();
    if (outlook.inScope) {
        outlook.look.distortion = 0;
        return;
    }
    // The lens sits above the brow, and comes down to the sights.
    outlook.camera.origin += outlook.camera.axes.toWorld({0, 0, 0.8F}) * (1 - smooth(state.weapon.aim));
}

Outlook PlayerCamera::outlook(const sim::PlayerState& state, const sim::Level& level,
                              const CameraChoices& choices) const {
    const Vec3 shake = tremor(clock_) * quake_;
    const Transform shaken{toAxes({shake.x, shake.y, shake.z})};
    if (!state.alive && death_) {
        const Transform place = death_->place() * shaken;
        return {.camera = {place.origin, place.axes, verticalFov(choices.fov)},
                .showsBody = glm::distance(place.origin, state.eye()) > 28};
    }

    const assets::Weapon& weapon = level.weapons[state.weapon.weapon];
    Outlook outlook{.sight = sight(state, level), .inScope = isInScope(weapon, zoom_)};
    outlook.camera = {outlook.sight.origin, outlook.sight.axes};
    const float aimed = aimedFov(weapon, choices.scopeStyle, choices.fov, state.weapon.zoomStep);
    float fov = glm::mix(choices.fov, aimed, zoom_);
    // As in CoD4 the gun zooms with the world, but a wider view does not make it smaller.
    float gunFov = glm::mix(usualFov, glm::min(aimed, usualFov), zoom_);

    if (choices.thirdPerson && !outlook.inScope) {
        const Transform place = shoulder_.place(steadySight(state, level), level.collision);
        outlook.camera = {place.origin, place.axes};
        outlook.showsBody = glm::distance(place.origin, state.eye()) > 20;
    } else {
        // The HUD draws the screen of such a sight.
        const bool inScreen =
            weapon.sights.overlayInterface == assets::OverlayInterface::Javelin && state.weapon.aim == 1;
        outlook.showsHands = !outlook.inScope && !inScreen && !isMounted(state);
        if (state.bodycam) wearOnHelmet(state, outlook);
        if (state.bodycam && !outlook.inScope) {
            // One lens for both, or the gun would seem to point elsewhere.
            fov = gunFov = helmetFov * gunFov / usualFov;
        }
    }
    outlook.camera.verticalFov = verticalFov(fov);
    outlook.camera.firstPersonVerticalFov = verticalFov(gunFov);
    outlook.camera.axes = (Transform{outlook.camera.axes} * shaken).axes;
    outlook.look.blur = stunBlur * sim::stunStrength(state);
    return outlook;
}

}  // namespace oiw::scene
