#include "sim/bipod.h"

#include "sim/turn.h"
#include "sim/weapon_handling.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

WeaponId mountForStance(const PlayerState& state, const Level& level) {
    return level.arsenal.links[state.weapon.weapon].mounts[static_cast<size_t>(state.stance)];
}

// A flat top within reach, at a height that suits the stance, with room over it for the barrel.
bool facesLedge(const Turn& turn, float yaw) {
    constexpr float barrelHeight = 8;
    constexpr float barrelLength = 16;
    const PlayerState& state = turn.state;
    const Vec2 heights = state.stance == Stance::Stand ? Vec2{30, 52} : Vec2{16, 34};
    const collision::Space& space = turn.around.level;
    constexpr uint32_t firm = assets::contents::solid;
    return std::ranges::any_of(std::array{18.0F, 22.0F, 26.0F, 30.0F, 34.0F}, [&](float ahead) {
        const Vec3 foot = state.origin + flatForward(yaw) * ahead;
        const auto top = space.traceRay(foot + Vec3{0, 0, heights.y}, foot + Vec3{0, 0, heights.x}, firm);
        if (!top.hit() || top.startSolid || top.normal.z < 0.7F) return false;
        const Vec3 breech{Vec2{state.origin}, top.end.z + barrelHeight};
        return !space.blocks(breech, breech + flatForward(yaw) * (ahead + barrelLength), firm);
    });
}

bool hasRest(const Turn& turn, float yaw) {
    const PlayerState& state = turn.state;
    return mountForStance(state, turn.level) != noWeapon && handsAreFree(state) && state.isArmed() &&
           state.onGround && state.carriage == Carriage::Free && turn.command.stance == state.stance &&
           (state.stance == Stance::Prone || facesLedge(turn, yaw));
}

// A stick that is barely tilted does not count.
bool wantsToMove(const Turn& turn) {
    constexpr int slack = fullMove / 3;
    return glm::abs(int{turn.command.forward}) > slack || glm::abs(int{turn.command.right}) > slack ||
           turn.holds(button::jump);
}

void beginBipodPhase(Turn& turn, WeaponPhase phase) {
    beginPhase(turn.state.weapon, phase, timesOf(phase, turn.weapon()).lengthMs);
}

}  // namespace

WeaponId mountOf(const PlayerState& state, const Level& level) {
    return state.weapon.deployed() ? mountForStance(state, level) : noWeapon;
}

void workBipod(Turn& turn) {
    PlayerState& state = turn.state;
    WeaponState& gun = state.weapon;
    if (gun.deployed()) {
        if (hasRest(turn, state.facing) && !wantsToMove(turn) && !turn.pressed(button::aim)) return;
        gun.bipod = BipodState::Folded;
        // Hands that have turned to something else finish that.
        if (handsAreFree(state) && !gun.reloading()) beginBipodPhase(turn, WeaponPhase::PackingUp);
        return;
    }
    const bool offered = gun.phase == WeaponPhase::Ready && !state.sprinting && hasRest(turn, state.view.yaw);
    gun.bipod = offered ? BipodState::Offered : BipodState::Folded;
    if (!offered || !turn.pressed(button::aim) || wantsToMove(turn)) return;
    gun.bipod = BipodState::Deployed;
    state.facing = state.view.yaw;
    state.velocity = Vec3{0};
    beginBipodPhase(turn, WeaponPhase::Deploying);
}

}  // namespace oiw::sim
