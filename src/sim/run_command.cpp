#include "sim/run_command.h"

#include "sim/aiming.h"
#include "sim/bipod.h"
#include "sim/gait.h"
#include "sim/movement.h"
#include "sim/posture.h"
#include "sim/riding.h"
#include "sim/turn.h"
#include "sim/weapon_handling.h"

namespace oiw::sim {
namespace {

void restrain(UserCmd& command, const PlayerState& state) {
    if (state.isHeld(restraint::controls)) {
        command = {.number = command.number, .epoch = command.epoch, .stance = state.stance};
        command.setView(state.view);
    }
    constexpr Buttons grenades = button::frag | button::special;
    constexpr Buttons ofWeapons = grenades | button::attack | button::aim | button::reload |
                                  button::holdBreath | button::melee | button::nextWeapon | button::primary |
                                  button::secondary | button::equipment | button::inspect;
    if (state.isHeld(restraint::weapons)) command.buttons &= ~ofWeapons;
    if (state.isHeld(restraint::unarmed)) command.buttons &= ~ofWeapons | grenades | button::melee;
    if (state.isHeld(restraint::jump)) command.buttons &= ~button::jump;
    if (state.isHeld(restraint::sprint)) command.buttons &= ~button::sprint;
    if (state.isHeld(restraint::aim)) command.buttons &= ~button::aim;
}

}  // namespace

CommandResult runCommand(PlayerState& state, UserCmd command, const Level& level, const Circumstances& now) {
    const Tuning& tuning = now.tuning;
    const StageMs timeMs = moverTimeOf(command, now.staging);
    const Ride ride = rideTo(timeMs, state, level, now.staging, now.scratch);
    if (state.carriage == Carriage::Mantle) {
        for (Vec3* point : {&state.mantle.start, &state.mantle.ledge}) *point += ride.origin - state.origin;
    }
    state.origin = ride.origin;
    state.moverTimeMs = timeMs;
    if (state.frozen) return {};

    if (state.restraints != 0) restrain(command, state);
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

    Turn turn{
        state, command, level, tuning, {now.scratch.over(level.collision).without(ride.around), now.others}};
    countDown(state.flashedMs);
    countDown(state.stunnedMs);
    workBipod(turn);
    movePlayer(turn);
    if (state.alive) {
        const uint8_t shotsBefore = state.weapon.shots;
        updateAiming(turn, turned);
        handleWeapon(turn);
        advanceGait(turn, state.weapon.shots != shotsBefore);
    } else if (state.onGround) {
        // A corpse settles on the slope.
        state.gait.tilt =
            approach(state.gait.tilt, groundPitch(turn.around.level, state.origin, state.gait.legsYaw), 60);
    }
    state.heldButtons = command.buttons;
    return turn.result;
}

}  // namespace oiw::sim
