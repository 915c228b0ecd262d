#include "client/settings.h"

#include <array>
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
    keys_.addCommands(console);
    console.addCommand("reset", "NAME", "Gives a setting its default, and forgets what was saved",
                       [this](base::Arguments arguments) { reset(arguments[0]); });
    console.addCommand("importconfig", "FILE", "Takes the preferences and keys from a CoD4 config_mp.cfg",
                       [this](base::Arguments arguments) { base::printLine(importConfig(arguments[0])); });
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

std::string Settings::importConfig(const base::Path& path) {
    const base::Bytes bytes = base::readFile(path, base::maxCommandTextBytes);
    const ImportedConfig config =
        readPlayerConfig(base::asText(bytes.bytes()), path.string(), keys_.bindings());
    for (const std::string& fault : config.faults) base::logWarning("{}", fault);
    for (const auto& [name, value] : config.preferences) {
        applyUnsaved(name, value);
        file_.entries().settings[name] = value;
    }
    keys_.replaceBindings(config.bindings.table(), true);
    return fmt::format("Imported {} settings and {} keys; {} settings and {} keys have no use here",
                       config.preferences.size(), config.keysTaken, config.settingsLeft, config.keysLeft);
}

}  // namespace oiw::client
