#include "client/config_import.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"
#include "client/options.h"
#include "input/controls.h"

namespace oiw::client {
namespace {

// Beside the actions and the settings. A match need not be running, so no console can be asked.
constexpr auto keyCommands = std::to_array<std::string_view>(
    {"+actionslot", "gocrouch", "goprone", "kill", "openscriptmenu", "quit", "toggleconsole", "togglecrouch",
     "toggleprone", "weapnext", "weaponslot", "weapprev"});

// CoD4 has no such commands, so its `unbindall` does not speak of their keys.
constexpr auto commandsOfOurs = std::to_array<std::string_view>(
    {"+inspect", "bugreport", "togglebodycam", "togglefullscreen", "togglethirdperson", "toggleconsole"});

// They were chosen for another renderer, and often for a machine of its day.
constexpr auto settingsOfItsRenderer =
    std::to_array<std::string_view>({"r_aasamples", "r_mode", "r_texfilteranisomax"});

bool isAmong(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::any_of(names,
                               [&](std::string_view one) { return base::equalsIgnoringCase(one, name); });
}

class ConfigReader {
public:
    ConfigReader(std::string_view source, const input::Bindings& present) : source_{source} {
        config_.bindings = present;
        addPreferences(preferences_, options_);
        addSettings(known_, options_, options_);
    }

    void read(const base::Command& command) {
        const base::Arguments words = command.words;
        const std::string verb = base::toLower(words[0]);
        if (verb == "unbindall") unbindAll();
        if (verb == "unbind" && words.size() == 2) config_.bindings.bind(words[1], "");
        if (verb == "bind" && words.size() > 2) bind(words[1], boundText(words.subspan(2)));
        if (isAmong(setVerbs, verb) && words.size() > 2) set(words.subspan(1), command.line);
        if (preferences_.valueOf(verb) && words.size() > 1) set(words, command.line);
    }

    ImportedConfig& config() { return config_; }

private:
    static constexpr auto setVerbs = std::to_array<std::string_view>({"set", "seta", "sets", "setu"});

    void unbindAll() {
        const input::Bindings::Table before = config_.bindings.table();
        for (const auto& [key, commands] : before) {
            if (!isAmong(commandsOfOurs, commands)) config_.bindings.bind(key, "");
        }
    }

    bool isUsable(base::Arguments words) const {
        const std::string verb = base::toLower(words[0]);
        const auto isAction = [&](const input::ActionName& action) { return verb.substr(1) == action.name; };
        if (verb.starts_with('+') && std::ranges::any_of(input::actionNames(), isAction)) return true;
        if (verb == "toggle" || isAmong(setVerbs, verb))
            return words.size() > 1 && known_.valueOf(words[1]).has_value();
        return isAmong(keyCommands, verb) || isAmong(commandsOfOurs, verb) || known_.valueOf(verb);
    }

    void bind(const std::string& key, const std::string& text) {
        std::string kept;
        for (base::Command& command : base::parseCommands(text)) {
            std::string& verb = command.words[0];
            verb = base::toLower(verb);
            // What follows was meant for later, and a key's commands all run at once here.
            if (verb == "wait") break;
            // What is left of a message and a `quit`, say, is not what the key was for.
            if (!isUsable(command.words) && kept.empty()) break;
            if (!isUsable(command.words)) continue;
            if (verb.starts_with('+') && verb != "+actionslot") command.words.resize(1);
            kept += (kept.empty() ? "" : "; ") + boundText(command.words);
        }
        // A number is CoD4's code for a letter of a national keyboard, which says nothing of its place.
        const bool isCode = key.size() > 1 && base::parseInt(key);
        if (kept.empty() || isCode) {
            ++config_.keysLeft;
        } else {
            config_.bindings.bind(key, kept);
            ++config_.keysTaken;
        }
    }

    void set(base::Arguments words, int line) {
        const std::string name = base::toLower(words[0]);
        if (!preferences_.valueOf(name) || isAmong(settingsOfItsRenderer, name)) {
            ++config_.settingsLeft;
            return;
        }
        std::vector<std::string> command{"set"};
        command.insert(command.end(), words.begin(), words.end());
        // CoD4 takes 125.0 where it wants a whole number.
        if (const auto number = base::parseFloat(command[2]); number && name != "name")
            command[2] = fmt::format("{}", *number);
        try {
            preferences_.run(command);
            config_.preferences[name] = preferences_.valueOf(name).value_or("");
        } catch (const base::Error& error) {
            config_.faults.push_back(fmt::format("{}:{}: {}", source_, line, error.what()));
        }
    }

    std::string_view source_;
    GameOptions options_;  // only to try values on
    base::Console preferences_;
    base::Console known_;
    ImportedConfig config_;
};

}  // namespace

std::string boundText(base::Arguments words) {
    std::string text = words[0];
    for (const std::string& word : words.subspan(1)) {
        const bool isPlain = !word.empty() && word.find_first_of(" \t;/") == std::string::npos;
        text += isPlain ? " " + word : " \"" + word + '"';
    }
    return text;
}

ImportedConfig readPlayerConfig(std::string_view file, std::string_view source,
                                const input::Bindings& present) {
    ConfigReader reader{source, present};
    for (const base::Command& command : base::parseCommands(base::toUtf8(file))) reader.read(command);
    ImportedConfig& config = reader.config();
    if (config.preferences.empty() && config.keysTaken == 0) {
        if (!config.faults.empty()) base::fail("{}", config.faults.front());
        base::fail("{}: not a player's config: it sets no preference and binds no key", source);
    }
    return std::move(config);
}

}  // namespace oiw::client
