#include "client/player_keys.h"

#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "client/config_import.h"

namespace oiw::client {
namespace {

// The HUD asks for its buttons several times a frame.
const input::Bindings::Table& keptPadLayout(int number) {
    static thread_local std::map<int, input::Bindings::Table> layouts;
    const auto [layout, isNew] = layouts.try_emplace(number);
    if (isNew) layout->second = input::padLayout(number);
    return layout->second;
}

}  // namespace

PlayerKeys::PlayerKeys(SettingsFile& file, const PlayerOptions& player, const Script& script)
    : file_{file}, player_{player}, script_{script} {
    for (const auto& [key, commands] : file_.entries().bindings) bindUnsaved(key, commands);
}

void PlayerKeys::addCommands(base::Console& console) {
    const auto change = [this](std::string_view key, std::string_view commands) {
        bindUnsaved(key, commands);
        if (!script_.runsCommandLine()) bind(key, commands);
    };
    console.addCommand("bind", "KEY [COMMAND...]", "Makes a key run commands, or prints what it runs",
                       [this, change](base::Arguments arguments) {
                           if (arguments.size() > 1)
                               return change(arguments[0], boundText(arguments.subspan(1)));
                           const std::string key = input::keyName(arguments[0]);
                           base::printLine(fmt::format(
                               "{} is bound to \"{}\"", key,
                               input::padButtonOf(key) ? padBindings()[key] : bindings_.commandsOf(key)));
                       });
    console.addCommand("unbind", "KEY", "Makes a key do nothing",
                       [change](base::Arguments arguments) { change(arguments[0], ""); });
    console.addCommand("unbindall", "", "Makes every key do nothing",
                       [this](base::Arguments) { replaceBindings({}, !script_.runsCommandLine()); });
    console.addCommand("resetbinds", "", "Returns every key to the default layout",
                       [this](base::Arguments) { resetBindings(); });
    console.addCommand("resetpad", "", "Returns a pad's buttons to their layout",
                       [this](base::Arguments) { resetPadBindings(); });
    console.addCommand("bindlist", "", "Prints what each key runs", [this](base::Arguments) {
        for (const auto& [key, commands] : bindings_.table())
            base::printLine(fmt::format("{:<14} {}", key, commands));
    });
}

// Only differences are saved, so that a key which a later version adds reaches everybody.
void PlayerKeys::noteBinding(std::string_view key, std::string_view commands) {
    if (commands == usualBindings_.commandsOf(key) && !input::padButtonOf(key)) {
        file_.entries().bindings.erase(input::keyName(key));
    } else {
        file_.entries().bindings[input::keyName(key)] = commands;
    }
}

void PlayerKeys::bindUnsaved(std::string_view key, std::string_view commands) {
    if (input::padButtonOf(key)) {
        padChanges_[input::keyName(key)] = commands;
    } else {
        bindings_.bind(key, commands);
    }
}

void PlayerKeys::bind(std::string_view key, std::string_view commands) {
    bindUnsaved(key, commands);
    noteBinding(key, commands);
    file_.save();
}

void PlayerKeys::replaceBindings(const input::Bindings::Table& table, bool saved) {
    input::Bindings::Table changes = table;
    for (const input::Bindings* others : std::array<const input::Bindings*, 2>{&bindings_, &usualBindings_}) {
        for (const auto& bound : others->table()) changes.try_emplace(bound.first);
    }
    for (const auto& [key, commands] : changes) {
        bindings_.bind(key, commands);
        if (saved) noteBinding(key, commands);
    }
    file_.save();
}

void PlayerKeys::resetBindings() {
    replaceBindings(usualBindings_.table(), true);
}

input::Bindings::Table PlayerKeys::padBindings() const {
    input::Bindings::Table table = padChanges_;
    table.merge(input::padLayout(player_.pad.buttonLayout));
    return table;
}

std::optional<input::PadButton> PlayerKeys::padButtonFor(std::string_view commands) const {
    for (const auto& [key, bound] : padChanges_) {
        if (bound == commands) return input::padButtonOf(key);
    }
    for (const auto& [key, bound] : keptPadLayout(player_.pad.buttonLayout)) {
        if (bound == commands && !padChanges_.contains(key)) return input::padButtonOf(key);
    }
    return std::nullopt;
}

void PlayerKeys::tradePadButton(input::PadButton button, std::string_view commands) {
    const std::string key{input::keyOf(button)};
    if (const auto old = padButtonFor(commands)) bind(input::keyOf(*old), padBindings()[key]);
    bind(key, commands);
}

void PlayerKeys::resetPadBindings() {
    for (const auto& change : std::exchange(padChanges_, {})) file_.entries().bindings.erase(change.first);
    file_.save();
}

}  // namespace oiw::client
