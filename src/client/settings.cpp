#include "client/settings.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "client/config_import.h"

namespace oiw::client {
namespace {

base::Path guestFile(const base::Path& hosts, size_t number) {
    return hosts.empty() ? hosts : hosts.parent_path() / fmt::format("settings-player{}.json", number + 1);
}

// The HUD asks for its buttons several times a frame.
const input::Bindings::Table& keptPadLayout(int number) {
    static thread_local std::map<int, input::Bindings::Table> layouts;
    const auto [layout, isNew] = layouts.try_emplace(number);
    if (isNew) layout->second = input::padLayout(number);
    return layout->second;
}

}  // namespace

base::Path settingsPath(bool scripted) {
    if (scripted && !base::environment("OPENIW3_HOME")) return {};
    return base::settingsFolder() / "settings.json";
}

Settings::Settings(GameOptions& options, const Script& script, base::Path file)
    : options_{options}, player_{options}, script_{script}, file_{std::move(file)} {
    addPreferences(preferences_, usual_);
    start();
}

Settings::Settings(Settings& host, PlayerOptions& options, const Script& script, size_t number)
    : options_{host.options_},
      player_{options},
      host_{&host},
      script_{script},
      file_{guestFile(host.file_.path(), number)} {
    usual_.playerName = options.playerName;
    addPlayerPreferences(preferences_, usual_);
    start();
}

void Settings::start() {
    addSettings(defaults_, usual_, usual_);
    addTo(console_);
    load();
}

void Settings::load() {
    const SavedSettings saved = file_.entries();
    for (const auto& [name, value] : saved.settings) {
        const std::optional<std::string> now = console_.valueOf(name);
        if (!now || *now != defaultOf(name) || isHosts(name)) continue;
        try {
            applyUnsaved(name, value);
        } catch (const base::Error& error) {
            base::logWarning("{}: {}", file_.path().string(), error.what());
        }
    }
    for (const auto& [key, commands] : saved.bindings) bindUnsaved(key, commands);
}

void Settings::applyUnsaved(std::string_view name, const std::string& value) {
    console_.onAssignment({});
    try {
        console_.run(std::array{std::string{name}, value});
    } catch (const base::Error&) {
        listenTo(console_);
        throw;
    }
    listenTo(console_);
}

void Settings::noteAssignment(const base::Setting& setting, bool archive) {
    if (isHosts(setting.name)) return host_->noteAssignment(setting, archive);
    const bool isPreference = preferences_.has(setting.name) && !script_.runsCommandLine();
    // A mode is a wish for the next map, and would outrank --mode ever after.
    if ((archive && setting.name != "g_gametype") || isPreference) remember(setting.name, setting.value);
}

void Settings::listenTo(base::Console& console) {
    console.onAssignment(
        [this](const base::Setting& setting, bool archive) { noteAssignment(setting, archive); });
}

void Settings::addTo(base::Console& console) {
    addSettings(console, options_, player_);
    listenTo(console);
    addBindingCommands(console);
    console.addCommand("reset", "NAME", "Gives a setting its default, and forgets what was saved",
                       [this](base::Arguments arguments) { reset(arguments[0]); });
    console.addCommand("importconfig", "FILE", "Takes the preferences and keys from a CoD4 config_mp.cfg",
                       [this](base::Arguments arguments) { base::printLine(importConfig(arguments[0])); });
}

void Settings::addBindingCommands(base::Console& console) {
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

std::string Settings::defaultOf(std::string_view name) const {
    return defaults_.valueOf(name).value_or("");
}

void Settings::set(std::string_view name, const std::string& value) {
    if (!find(name)) base::fail("there is no setting '{}'", name);
    console_.run(std::array{std::string{"seta"}, std::string{name}, value});
}

void Settings::reset(std::string_view name) {
    if (!find(name)) base::fail("there is no setting '{}'", name);
    if (isHosts(name)) return host_->reset(name);
    applyUnsaved(name, defaultOf(name));
    file_.entries().settings.erase(base::toLower(name));
    file_.save();
}

void Settings::remember(std::string_view name, const std::string& text) {
    file_.entries().settings[base::toLower(name)] = text;
    file_.save();
}

std::optional<std::string> Settings::recall(std::string_view name) const {
    const SavedSettings::Section& saved = file_.entries().settings;
    const auto found = saved.find(base::toLower(name));
    return found != saved.end() ? std::optional{found->second} : std::nullopt;
}

// Only differences are saved, so that a key which a later version adds reaches everybody.
void Settings::noteBinding(std::string_view key, std::string_view commands) {
    if (commands == usualBindings_.commandsOf(key) && !input::padButtonOf(key)) {
        file_.entries().bindings.erase(input::keyName(key));
    } else {
        file_.entries().bindings[input::keyName(key)] = commands;
    }
}

void Settings::bindUnsaved(std::string_view key, std::string_view commands) {
    if (input::padButtonOf(key)) {
        padChanges_[input::keyName(key)] = commands;
    } else {
        bindings_.bind(key, commands);
    }
}

input::Bindings::Table Settings::padBindings() const {
    input::Bindings::Table table = padChanges_;
    table.merge(input::padLayout(player_.pad.buttonLayout));
    return table;
}

std::optional<input::PadButton> Settings::padButtonFor(std::string_view commands) const {
    for (const auto& [key, bound] : padChanges_) {
        if (bound == commands) return input::padButtonOf(key);
    }
    for (const auto& [key, bound] : keptPadLayout(player_.pad.buttonLayout)) {
        if (bound == commands && !padChanges_.contains(key)) return input::padButtonOf(key);
    }
    return std::nullopt;
}

void Settings::tradePadButton(input::PadButton button, std::string_view commands) {
    const std::string key{input::keyOf(button)};
    if (const auto old = padButtonFor(commands)) bind(input::keyOf(*old), padBindings()[key]);
    bind(key, commands);
}

void Settings::resetPadBindings() {
    for (const auto& change : std::exchange(padChanges_, {})) file_.entries().bindings.erase(change.first);
    file_.save();
}

void Settings::bind(std::string_view key, std::string_view commands) {
    bindUnsaved(key, commands);
    noteBinding(key, commands);
    file_.save();
}

void Settings::replaceBindings(const input::Bindings::Table& table, bool saved) {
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

void Settings::resetBindings() {
    replaceBindings(usualBindings_.table(), true);
}

std::string Settings::importConfig(const base::Path& path) {
    const base::Bytes bytes = base::readFile(path, base::maxCommandTextBytes);
    const ImportedConfig config = readPlayerConfig(base::asText(bytes.bytes()), path.string(), bindings_);
    for (const std::string& fault : config.faults) base::logWarning("{}", fault);
    for (const auto& [name, value] : config.preferences) {
        applyUnsaved(name, value);
        file_.entries().settings[name] = value;
    }
    replaceBindings(config.bindings.table(), true);
    return fmt::format("Imported {} settings and {} keys; {} settings and {} keys have no use here",
                       config.preferences.size(), config.keysTaken, config.settingsLeft, config.keysLeft);
}

}  // namespace oiw::client
