#include "sim/run_command.h"

#include "sim/movement.h"
#include "sim/weapon_handling.h"

namespace oiw::sim {

CommandResult runCommand(PlayerState& state, UserCmd command, const Level& level,
                         std::span<const Obstacle> others) {
    if (state.frozen) return {};

    float turned = 0;
    if (state.alive && command.epoch == state.epoch) {
        const Angles view = command.view();
        turned = glm::abs(view.pitch - state.view.pitch) + glm::abs(wrapDegrees(view.yaw - state.view.yaw));
        state.view = view;
    } else {
        // The body still falls and slides to a stop.
        command = {.number = command.number, .stance = state.stance};
    }

    const assets::Weapon& weapon = level.weapons[state.weapon.weapon];
    CommandResult result{.fallDamage = movePlayer(state, command, weapon, {level.collision, others})};
    if (state.alive && handleWeapon(state, command, weapon, turned)) {
        result.shot = {state.eye(), state.aimAngles(), spreadDegrees(state, weapon)};
        recoil(state, command, weapon);
    }
    state.heldButtons = command.buttons;
    return result;
}

}  // namespace oiw::sim
