#include "client/player_commands.h"

#include "base/error.h"
#include "base/text.h"

namespace oiw::client {
namespace {

void addActions(base::Console& console, input::Controls& controls) {
    for (const input::ActionName& entry : input::actionNames()) {
        console.addCommand(fmt::format("+{}", entry.name), "", entry.help,
                           [&controls, action = entry.action](base::Arguments) { controls.press(action); });
        console.addCommand(fmt::format("-{}", entry.name), "", "",
                           [&controls, action = entry.action](base::Arguments) { controls.release(action); });
    }
    console.addCommand("gocrouch", "", "Crouches",
                       [&](base::Arguments) { controls.setStance(sim::Stance::Crouch); });
    console.addCommand("goprone", "", "Lies down",
                       [&](base::Arguments) { controls.setStance(sim::Stance::Prone); });
    console.addCommand("togglecrouch", "", "Crouches, or stands up",
                       [&](base::Arguments) { controls.toggleStance(sim::Stance::Crouch); });
    console.addCommand("toggleprone", "", "Lies down, or stands up",
                       [&](base::Arguments) { controls.toggleStance(sim::Stance::Prone); });
}

sim::Teleport parseTeleport(sim::Slot slot, base::Arguments arguments, Angles view) {
    constexpr float reach = sim::maxCoordinate - 100;
    constexpr float turns = 3600;
    if (arguments.size() > 3) view = {.yaw = base::numberArgument("the yaw", arguments[3], -turns, turns)};
    if (arguments.size() > 4)
        view.pitch = wrapDegrees(base::numberArgument("the pitch", arguments[4], -turns, turns));
    return {slot,
            {base::numberArgument("x", arguments[0], -reach, reach),
             base::numberArgument("y", arguments[1], -reach, reach),
             base::numberArgument("z", arguments[2], -reach, reach)},
            view};
}

uint16_t findWeapon(const sim::Level& level, std::string_view name) {
    for (size_t index = 0; index < level.weapons.size(); ++index) {
        if (base::equalsIgnoringCase(level.weapons[index].name, name)) return static_cast<uint16_t>(index);
    }
    base::fail("there is no weapon '{}' in this match; try {}", name, level.weapons[0].name);
}

}  // namespace

void addPlayerCommands(base::Console& console, Loopback& match, size_t player) {
    Connection& connection = match.connection();
    server::Server& server = match.server();
    input::Controls& controls = connection.controls(player);
    const sim::Slot slot = connection.slot(player);
    addActions(console, controls);

    console.addCommand(
        "viewpos", "", "Prints the eye's place and angles, as setviewpos takes them",
        [&, player](base::Arguments) {
            const Vec3 eye = connection.state(player).eye();
            base::printLine(fmt::format("viewpos {:.2f} {:.2f} {:.2f} {:.2f} {:.2f}", eye.x, eye.y, eye.z,
                                        controls.view().yaw, controls.view().pitch));
        });
    console.addCommand(
        "setviewpos", "X Y Z [YAW] [PITCH]", "Moves the player's eye there",
        [&, slot](base::Arguments arguments) {
            server.nextInput().teleports.push_back(parseTeleport(slot, arguments, controls.view()));
        });
    console.addCommand(
        "give", "WEAPON", "Hands the player a fresh weapon", [&, slot](base::Arguments arguments) {
            server.nextInput().gives.push_back({slot, findWeapon(*server.world().level, arguments[0])});
        });
    console.addCommand("kill", "", "Kills the player",
                       [&, slot](base::Arguments) { server.nextInput().suicides.push_back(slot); });
}

}  // namespace oiw::client
