#include "sim/run_command.h"

#include "sim/aiming.h"
#include "sim/gait.h"
#include "sim/movement.h"
#include "sim/posture.h"
#include "sim/turn.h"
#include "sim/weapon_handling.h"

namespace oiw::sim {

CommandResult runCommand(PlayerState& state, UserCmd command, const Level& level, const Tuning& tuning,
                         std::span<const Obstacle> others) {
    if (state.frozen) return {};

    float turned = 0;
    if (state.alive && command.epoch == state.epoch) {
        const Angles view = confineView(state, level, command.view(), tickMs);
        turned = glm::abs(view.pitch - state.view.pitch) + glm::abs(wrapDegrees(view.yaw - state.view.yaw));
        state.view = view;
        state.bodycam = command.holds(button::bodycam) && tuning.allowsBodycam != 0;
    } else {
        // The body still falls and slides to a stop.
        command = {.number = command.number, .stance = state.stance};
    }

    Turn turn{state, command, level, tuning, {level.collision, others}};
    countDown(state.flashedMs);
    countDown(state.stunnedMs);
    movePlayer(turn);
    if (state.alive) {
        const uint8_t shotsBefore = state.weapon.shots;
        updateAiming(turn, turned);
        handleWeapon(turn);
        advanceGait(turn, state.weapon.shots != shotsBefore);
    } else if (state.onGround) {
        // A corpse settles on the slope.
        state.gait.tilt =
            approach(state.gait.tilt, groundPitch(level.collision, state.origin, state.gait.legsYaw), 60);
    }
    state.heldButtons = command.buttons;
    return turn.result;
}

}  // namespace oiw::sim
