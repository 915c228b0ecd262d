#include "client/player_commands.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "server/armoury.h"
#include "server/server.h"

namespace oiw::client {
namespace {

size_t choiceAmong(std::initializer_list<std::string_view> choices, std::string_view word) {
    const auto* found = std::ranges::find(choices, base::toLower(word));
    if (found == choices.end()) base::fail("'{}' is none of {}", word, fmt::join(choices, ", "));
    return static_cast<size_t>(found - choices.begin());
}

void addStances(base::Console& console, input::Controls& controls) {
    console.addCommand("gocrouch", "", "Crouches",
                       [&](base::Arguments) { controls.setStance(sim::Stance::Crouch); });
    console.addCommand("goprone", "", "Lies down",
                       [&](base::Arguments) { controls.setStance(sim::Stance::Prone); });
    console.addCommand("togglecrouch", "", "Crouches, or stands up",
                       [&](base::Arguments) { controls.toggleStance(sim::Stance::Crouch); });
    console.addCommand("toggleprone", "", "Lies down, or stands up",
                       [&](base::Arguments) { controls.toggleStance(sim::Stance::Prone); });
}

void addWeaponCommands(base::Console& console, input::Controls& controls) {
    using input::Action;
    const auto tap = [&controls](Action action) {
        controls.press(action);
        controls.release(action);
    };
    for (const std::string_view name : {"weapnext", "weapprev"})
        console.addCommand(name, "", "Switches guns", [tap](base::Arguments) { tap(Action::NextWeapon); });
    console.addCommand("weaponslot", "primary|secondary", "Takes that gun", [tap](base::Arguments arguments) {
        const std::string word = base::toLower(arguments[0]);
        if (word != "primary" && word != "secondary" && word != "primaryb")
            base::fail("the slot must be primary or secondary, not '{}'", arguments[0]);
        tap(word == "primary" ? Action::Primary : Action::Secondary);
    });
    console.addCommand("+actionslot", "1..4",
                       "1 is night vision, 3 takes the equipment or launcher, and 4 calls a kill streak",
                       [tap](base::Arguments arguments) {
                           const auto slot = base::numberArgument("the slot", arguments[0], 1, 4);
                           if (slot == 1) tap(Action::NightVision);
                           if (slot >= 3) tap(slot == 3 ? Action::Equipment : Action::Streak);
                       });
    console.addCommand("-actionslot", "[1..4]", "", [](base::Arguments) {});
}

void addChoices(base::Console& console, net::Wishes& wishes) {
    console.addCommand("openscriptmenu", "MENU RESPONSE",
                       "Answers the map's scripts as one of their menus would",
                       [&](base::Arguments arguments) { wishes.respond(arguments[0], arguments[1]); });
    console.addCommand("team", "allies|axis|spectator|autoassign", "Changes sides",
                       [&](base::Arguments arguments) {
                           wishes.askFor(static_cast<sim::Allegiance>(
                               choiceAmong({"allies", "axis", "spectator", "autoassign"}, arguments[0])));
                       });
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

sim::WeaponId weaponToGive(const sim::Level& level, std::string_view name) {
    const sim::WeaponId id = sim::findWeapon(level.weapons, name);
    if (id != sim::noWeapon && !sim::canCarry(level.weapons[id])) base::fail("nobody can carry {}", name);
    if (id != sim::noWeapon) return id;
    base::fail("there is no weapon '{}' in this match; try {}", name, level.weapons[0].name);
}

void printPlace(Vec3 eye, Angles view) {
    base::printLine(
        fmt::format("viewpos {:.2f} {:.2f} {:.2f} {:.2f} {:.2f}", eye.x, eye.y, eye.z, view.yaw, view.pitch));
}

// `place` gives the eye and its angles, and `move` takes new ones.
void addPlaceCommands(base::Console& console, auto place, auto move) {
    console.addCommand("viewpos", "", "Prints the eye's place and angles, as setviewpos takes them",
                       [place](base::Arguments) { printPlace(place().eye, place().view); });
    console.addCommand("setviewpos", "X Y Z [YAW] [PITCH]", "Moves the eye there",
                       [place, move](base::Arguments arguments) {
                           move(parseTeleport(place().slot, arguments, place().view));
                       });
}

}  // namespace

void addActions(base::Console& console, input::Controls& controls) {
    for (const input::ActionName& entry : input::actionNames()) {
        console.addCommand(fmt::format("+{}", entry.name), "", entry.help,
                           [&controls, action = entry.action](base::Arguments) { controls.press(action); });
        console.addCommand(fmt::format("-{}", entry.name), "", "",
                           [&controls, action = entry.action](base::Arguments) { controls.release(action); });
    }
}

void addFlightCommands(base::Console& console, Watcher& watcher) {
    addPlaceCommands(
        console,
        [&] {
            return sim::Teleport{0, watcher.eye(), watcher.view()};
        },
        [&](const sim::Teleport& to) { watcher.flyTo(to.eye, to.view); });
}

void addPlayerCommands(base::Console& console, MatchLink& match, size_t player, Watcher& watcher) {
    Connection& connection = match.connection();
    const auto favours = [&match]() -> sim::TickInput& {
        if (match.ownServer() == nullptr) base::fail("only the match's host can do that");
        return match.ownServer()->nextInput();
    };
    input::Controls& controls = connection.controls(player);
    const sim::Slot slot = connection.slot(player);
    // Their place among the local players changes when another leaves.
    const auto stateOf = [&connection, slot]() -> const sim::PlayerState& {
        size_t place = 0;
        while (connection.slot(place) != slot) ++place;
        return connection.state(place);
    };
    addActions(console, controls);
    addStances(console, controls);
    addWeaponCommands(console, controls);
    addChoices(console, connection.wishes(player));

    addPlaceCommands(
        console,
        [&, slot, stateOf] {
            return watcher.isWatching() ? sim::Teleport{slot, watcher.eye(), watcher.view()}
                                        : sim::Teleport{slot, stateOf().eye(), controls.view()};
        },
        [&, favours](const sim::Teleport& to) {
            if (!watcher.flyTo(to.eye, to.view)) favours().teleports.push_back(to);
        });
    console.addCommand("give", "WEAPON", "Hands the player a fresh weapon",
                       [&, slot, favours](base::Arguments arguments) {
                           sim::TickInput& input = favours();
                           server::Armoury* armoury = match.ownServer()->armoury();
                           if (armoury != nullptr) armoury->fetch(base::toLower(arguments[0]));
                           input.gives.push_back({slot, weaponToGive(connection.level(), arguments[0])});
                       });
    console.addCommand(
        "givestreak", "uav|airstrike|helicopter", "Hands the player that reward",
        [&, slot, favours](base::Arguments arguments) {
            const size_t choice = choiceAmong({"uav", "airstrike", "helicopter"}, arguments[0]);
            favours().streaks.push_back({slot, static_cast<sim::Streak>(choice + 1)});
        });
    console.addCommand("kill", "", "Kills the player", [&match, slot](base::Arguments) { match.kill(slot); });
}

}  // namespace oiw::client
