#include "sim/posture.h"

#include "sim/bipod.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

bool mayLieDown(const Turn& turn) {
    const PlayerState& state = turn.state;
    return !turn.weapon().blocksProne && hasRoomToLie(turn.around.level, state.origin, state.view.yaw);
}

Stance wantedStance(Turn& turn) {
    PlayerState& state = turn.state;
    switch (state.carriage) {
    case Carriage::Downed: return Stance::Prone;
    case Carriage::Ladder: return Stance::Stand;
    case Carriage::Mantle: return state.stance;
    case Carriage::Mounted: return static_cast<Stance>(turn.weapon().turret.stance);
    case Carriage::Free: break;
    }
    if (turn.command.stance != Stance::Prone || state.stance == Stance::Prone) return turn.command.stance;
    if (!state.onGround) return Stance::Crouch;
    if (mayLieDown(turn)) return Stance::Prone;
    state.hint = MoveHint::NoRoomToLie;
    return Stance::Crouch;
}

float within(float yaw, float centre, float right, float left) {
    const float off = wrapDegrees(yaw - centre);
    return off >= -right && off <= left ? yaw : wrapDegrees(centre + std::clamp(off, -right, left));
}

}  // namespace

bool hasRoomToLie(const collision::Space& world, Vec3 origin, float yaw) {
    constexpr float legLength = 42;
    constexpr collision::Hull legs{6, 12};
    const Vec3 hips = origin + Vec3{0, 0, 11};
    const Vec3 feet = hips - flatForward(yaw) * legLength;
    return std::ranges::any_of(std::array{0.0F, 20.0F, 40.0F}, [&](float rise) {
        return !world.traceHull(hips, feet + Vec3{0, 0, rise}, legs, assets::contents::blocksPlayers).hit();
    });
}

float groundPitch(const collision::Space& world, Vec3 origin, float yaw) {
    constexpr float reach = 30;
    constexpr float steepest = 38;
    const auto heightAt = [&](float ahead) -> std::optional<float> {
        const Vec3 place = origin + flatForward(yaw) * ahead;
        const auto down = world.traceRay(place + Vec3{0, 0, reach}, place - Vec3{0, 0, 2 * reach},
                                         assets::contents::blocksPlayers);
        return down.hit() && !down.startSolid ? std::optional{down.end.z} : std::nullopt;
    };
    // At an edge, the legs stay level rather than hang.
    const auto behind = heightAt(-reach);
    const auto ahead = heightAt(reach / 2);
    if (!behind) return 0;
    const float pitch =
        ahead ? atan2Degrees(*behind - *ahead, 1.5F * reach) : atan2Degrees(*behind - origin.z, reach);
    return glm::abs(pitch) < 1 ? 0 : std::clamp(pitch, -steepest, steepest);
}

void changeStance(Turn& turn) {
    PlayerState& state = turn.state;
    const Stance wanted = wantedStance(turn);
    if (wanted == Stance::Prone && state.stance != Stance::Prone) state.gait.legsYaw = state.view.yaw;
    if (wanted > state.stance) state.stance = wanted;
    while (wanted < state.stance) {
        const Stance taller = state.stance == Stance::Prone ? Stance::Crouch : Stance::Stand;
        if (!turn.around.fits(state.origin, taller)) {
            state.hint = MoveHint::NoRoomToRise;
            break;
        }
        state.stance = taller;
    }
    // Between standing and crouching takes 200 ms, and between crouching and lying 400.
    const float rate = state.eyeHeight < eyeHeightOf(Stance::Crouch) ? 29 / 0.4F : 20 / 0.2F;
    const float target = state.carriage == Carriage::Downed ? downedEyeHeight : eyeHeightOf(state.stance);
    state.eyeHeight = approach(state.eyeHeight, target, rate);
}

void updateLean(Turn& turn) {
    constexpr float reach = 15;
    constexpr float proneShare = 0.58F;
    constexpr collision::Hull head{8, 16};
    PlayerState& state = turn.state;
    const bool able =
        state.onGround && state.carriage == Carriage::Free && !state.sprinting && !state.weapon.deployed();
    const float side = (turn.holds(button::leanRight) ? 1.0F : 0) - (turn.holds(button::leanLeft) ? 1.0F : 0);
    const float wanted = able ? side * (state.stance == Stance::Prone ? proneShare : 1) : 0;
    state.lean = approach(state.lean, wanted, wanted != 0 ? 1 / 0.35F : 1 / 0.28F);
    state.eyeShift = Vec3{0};
    if (state.lean == 0) return;

    const Vec3 chin = state.eye() - Vec3{0, 0, head.radius};
    const Vec3 shift = flatForward(state.view.yaw - 90) * (reach * state.lean);
    const auto wall = turn.around.level.traceHull(chin, chin + shift, head, assets::contents::blocksPlayers);
    state.lean *= wall.fraction;
    state.eyeShift = shift * wall.fraction;
}

float stunStrength(const PlayerState& state) {
    constexpr float fadingMs = 2000;
    return std::min(static_cast<float>(state.stunnedMs) / fadingMs, 1.0F);
}

Angles confineView(const PlayerState& state, const Level& level, Angles wanted, int withinMs) {
    if (state.stunnedMs > 0) {
        constexpr float stunnedTurnSpeed = 90;
        const float most = stunnedTurnSpeed / stunStrength(state) * static_cast<float>(withinMs) / 1000;
        wanted.pitch = std::clamp(wanted.pitch, state.view.pitch - most, state.view.pitch + most);
        wanted.yaw = within(wanted.yaw, state.view.yaw, most, most);
    }
    const auto around = [&](float centre, float reach) {
        wanted.yaw = within(wanted.yaw, centre, reach, reach);
    };
    switch (state.carriage) {
    case Carriage::Ladder: around(state.facing, 100); break;
    case Carriage::Mantle: around(state.facing, 60); break;
    case Carriage::Mounted: {
        const Turret& turret = level.turrets[state.turret];
        wanted.yaw = within(wanted.yaw, turret.rest.yaw, turret.rightArc, turret.leftArc);
        wanted.pitch = std::clamp(wanted.pitch, -turret.topArc, turret.bottomArc);
        break;
    }
    case Carriage::Free:
        if (state.stance == Stance::Prone) around(state.gait.legsYaw, 85);
        break;
    case Carriage::Downed: break;
    }
    if (const WeaponId mount = mountOf(state, level); mount != noWeapon) {
        const assets::Turret& arcs = level.weapons[mount].turret;
        wanted.yaw = within(wanted.yaw, state.facing, arcs.rightArc, arcs.leftArc);
        wanted.pitch = std::clamp(wanted.pitch, -arcs.topArc, arcs.bottomArc);
    }
    return wanted;
}

}  // namespace oiw::sim
