#include "sim/turrets.h"

#include "anim/pose.h"
#include "assets/library.h"
#include "sim/posture.h"
#include "sim/turn.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

void measureTurret(Turret& turret, const assets::Model& model) {
    constexpr float largest = 128;
    anim::Rig rig;
    rig.attach(model);
    const anim::Pose pose{rig};
    const auto place = [&](size_t bone) {
        return glm::clamp(pose.transform(bone).origin, -largest, largest);
    };
    const auto pivot = rig.findBone(turretPivotTag);
    if (!pivot) return;
    turret.pivot = turret.placement.apply(place(*pivot));
    if (const auto eye = rig.findBone(turretEyeTag)) turret.eye = place(*eye) - place(*pivot);
}

}  // namespace

std::optional<Turret> makeTurret(const assets::Entity& entity, const Transform& placement,
                                 const assets::Library& library, std::span<const assets::Weapon> weapons) {
    const WeaponId id = findWeapon(weapons, entity.text("weaponinfo"));
    if (id == noWeapon || weapons[id].weaponClass != assets::WeaponClass::Turret) {
        library.noteMissing("weapon", entity.text("weaponinfo"));
        return std::nullopt;
    }
    const assets::Turret& figures = weapons[id].turret;
    const auto arc = [&](std::string_view key, float usual, float widest) {
        return std::clamp(entity.number(key).value_or(usual), 0.0F, widest);
    };
    Turret turret{.model = std::string{entity.text("model")},
                  .placement = placement,
                  .weapon = id,
                  .rest = {.yaw = wrapDegrees(toAngles(placement.axes.forward).yaw)},
                  .pivot = placement.origin,
                  .leftArc = arc("leftarc", figures.leftArc, 180),
                  .rightArc = arc("rightarc", figures.rightArc, 180),
                  .topArc = arc("toparc", figures.topArc, maxPitch),
                  .bottomArc = arc("bottomarc", figures.bottomArc, maxPitch)};
    if (const auto* model = library.find<assets::Model>(turret.model)) measureTurret(turret, *model);
    return turret;
}

bool canReach(const Turret& turret, const PlayerState& state, const collision::Space& world) {
    constexpr float reach = 72;
    constexpr float narrowestApproach = 45;
    const Vec3 offset = turret.pivot - state.eye();
    if (glm::length(Vec2{offset}) > reach || glm::abs(offset.z) > reach) return false;
    const float bearing = atan2Degrees(offset.y, offset.x);
    const float off = wrapDegrees(bearing - turret.rest.yaw);
    return off <= std::max(turret.leftArc, narrowestApproach) &&
           -off <= std::max(turret.rightArc, narrowestApproach) &&
           glm::abs(wrapDegrees(bearing - state.view.yaw)) < 70 &&
           !world.blocks(state.eye(), turret.pivot + Vec3{0, 0, 4}, assets::contents::solid);
}

void mountTurret(PlayerState& state, uint8_t turret, const Level& level) {
    state.carriage = Carriage::Mounted;
    state.turret = turret;
    state.velocity = Vec3{0};
    state.lean = 0;
    state.sprinting = false;
    state.view = confineView(state, level, state.view, tickMs);
    WeaponState& gun = state.weapon;
    gun.weapon = level.turrets[turret].weapon;
    gun.wanted = gun.holster;
    gun.aim = 0;
    gun.bipod = BipodState::Folded;
    beginPhase(gun, WeaponPhase::Ready, 0);
}

void leaveTurret(PlayerState& state, const Level& level) {
    if (state.carriage != Carriage::Mounted) return;
    state.carriage = Carriage::Free;
    state.turret = 0;
    state.eyeShift = Vec3{0};
    raiseHeld(state.weapon, level, WeaponPhase::RaisingQuick);
}

void manTurret(Turn& turn) {
    constexpr float usualDistance = 40;
    constexpr float longestMove = 400 * tickSeconds;
    PlayerState& state = turn.state;
    if (turn.pressed(button::use | button::jump)) {
        leaveTurret(state, turn.level);
        return;
    }

    // The feet shuffle round the gun as far as there is floor and room.
    const Turret& turret = turn.level.turrets[state.turret];
    const float stated = turn.weapon().turret.playerDistance;
    const Vec3 behind = turret.pivot - flatForward(state.view.yaw) * (stated > 0 ? stated : usualDistance);
    const Vec3 offset{Vec2{behind - state.origin}, 0};
    const Vec3 step = offset * (longestMove / std::max(glm::length(offset), longestMove));
    const Vec3 lifted = turn.around.trace(state.origin, state.origin + Vec3{0, 0, 4}, state.stance).end;
    const Vec3 moved = turn.around.trace(lifted, lifted + step, state.stance).end;
    const auto floor = turn.around.trace(moved, moved - Vec3{0, 0, 12}, state.stance);
    if (isWalkable(floor)) state.origin = floor.end;
    lookAlongTurret(state, turn.level);
}

void lookAlongTurret(PlayerState& state, const Level& level) {
    const Turret& turret = level.turrets[state.turret];
    const Vec3 eye = turret.pivot + toAxes(state.view).toWorld(turret.eye);
    state.eyeShift = glm::clamp(eye - state.origin - Vec3{0, 0, state.eyeHeight}, -maxEyeShift, maxEyeShift);
}

}  // namespace oiw::sim
