#include "server/admin/admin_console.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/command_text.h"
#include "base/encoding.h"
#include "base/log.h"
#include "base/text.h"
#include "base/transcript.h"
#include "install/game_search.h"

namespace oiw::server {

AdminConsole::AdminConsole(DedicatedSettings& settings) : settings_{settings} {
    constexpr int mostPlayers = sim::maxPlayers;
    addSettings(console_, settings.match);
    addSettings(console_, settings.host);
    addSettings(console_, settings.listing);
    addSettings(console_, settings.moderation);
    console_.addSetting("rcon_password", settings.rcon.password,
                        "Switches the remote console on; at least 8 characters");
    console_.addSetting("rcon_allowPlain", settings.rcon.allowsPlain,
                        "Also takes CoD4's rcon, which sends the password for all to read");
    console_.addSetting("sv_bots", settings.fill.bots, 0, mostPlayers, "The bots, while the server has room");
    console_.addSetting("sv_botFill", settings.fill.players, 0, mostPlayers,
                        "Bots bring the match to this many players, and give way to people");
    console_.addSetting("sv_botSkill", settings.match.skill, 0.0F, 1.0F,
                        "The skill of bots that join from now on");
    console_.addSetting("g_log", settings.gameLog, "The game's log; empty for none; read at the start");
    console_.addSetting("net_ip", settings.bind, "As --bind; read at the start");
    console_.addSetting("net_port", settings.port, -1, UINT16_MAX, "As --port; read at the start");
    console_.addSetting("sv_metrics", settings.metrics, "As --metrics; read at the start");
    console_.addSetting("fs_game", settings.gameFolder, "As --mod, such as mods/NAME; read at the start");
    console_.addSetting("dedicated", settings.dedicated, 0, 2, "");
    console_.addCommand("sets", "NAME VALUE...", "Shows a name and its value to server browsers",
                        [this](base::Arguments words) { publish(words); });
    // CoD4's configurations wait for what is done at once here.
    console_.addCommand("wait", "[FRAMES]", "", [](base::Arguments) {});
    for (const base::Setting& setting : console_.settings())
        defaults_[base::toLower(setting.name)] = setting.value;
}

void AdminConsole::publish(base::Arguments words) {
    // With 64 players, a `statusResponse` then stays below 6 kB.
    constexpr size_t mostBytes = 1024;
    constexpr std::array secret{"pass", "rcon", "key", "token", "secret"};
    const std::string name = base::toLower(words[0]);
    const std::string value = fmt::format("{}", fmt::join(words.subspan(1), " "));
    if (console_.setting(name)) return console_.run(std::array<std::string, 3>{"set", name, value});
    settings_.match.variables.emplace_back(words[0], value);
    if (name == "challenge" ||
        std::ranges::any_of(secret, [&](const char* word) { return name.find(word) != name.npos; }))
        base::fail("'{}' looks like a secret, so browsers are not shown it", words[0]);
    net::InfoString published = settings_.listing.published;
    published.set(words[0], value);
    if (published.text().size() > mostBytes)
        base::fail("browsers are not shown '{}': all that `sets` shows may have {} bytes", words[0],
                   mostBytes);
    settings_.listing.published = std::move(published);
}

// CoD4 keeps its configurations in the mod's folder or in main, and adds the extension.
base::Path AdminConsole::findConfig(const std::string& name) {
    base::Path file{name};
    std::error_code ignored;
    if (!file.has_extension() && (isRemote_ || !std::filesystem::exists(file, ignored))) file += ".cfg";
    if (isRemote_) {
        if (file.has_root_path() || std::ranges::count(file, base::Path{".."}) != 0 ||
            base::toLower(file.extension().string()) != ".cfg")
            base::fail("the remote console runs only .cfg files beside or below the server's own");
        return configFolder_.value_or(base::settingsFolder()) / file;
    }
    std::vector<base::Path> folders{"", base::settingsFolder()};
    if (configFolder_) folders.insert(folders.begin() + 1, *configFolder_);
    if (const auto install = install::findInstall())
        folders.insert(folders.end(), {*install / settings_.gameFolder, *install / "main"});
    const auto found = std::ranges::find_if(
        folders, [&](const base::Path& folder) { return std::filesystem::exists(folder / file, ignored); });
    if (found == folders.end()) return file;
    file = *found / file;
    if (!configFolder_) configFolder_ = std::filesystem::absolute(file).parent_path();
    return file;
}

// In CoD4's words, which admin tools look for.
bool AdminConsole::printValue(const std::string& name) const {
    const std::string key = base::toLower(name);
    std::optional<std::string> value = console_.valueOf(key);
    if ((value ? value->empty() : !console_.has(key)) && facts_) {
        if (const std::string fact{facts_().get(key)}; !fact.empty()) value = fact;
    }
    for (const auto& [other, text] : settings_.match.variables) {
        if (!console_.has(key) && base::equalsIgnoringCase(other, key)) value = text;
    }
    if (!value) return false;
    const auto usual = defaults_.find(key);
    base::printLine(fmt::format(R"("{}" is: "{}^7" default: "{}^7")", name, *value,
                                usual != defaults_.end() ? usual->second : ""));
    return true;
}

void AdminConsole::run(base::Arguments words) {
    if (words.size() == 1 && printValue(words[0])) return;
    if (words.size() == 2 && base::equalsIgnoringCase(words[0], "exec"))
        return console_.run(std::array{words[0], findConfig(words[1]).string()});
    if (!words.empty() && !console_.has(words[0]))
        base::fail("Unknown command '{}' (help lists them)", words[0]);
    console_.run(words);
}

bool AdminConsole::runText(std::string_view text) {
    bool worked = true;
    for (const base::Command& command : base::parseCommands(base::toUtf8(text))) {
        try {
            run(command.words);
        } catch (const Stranded&) {
            throw;
        } catch (const std::exception& error) {
            base::logWarning("{}", error.what());
            worked = false;
        }
    }
    return worked;
}

net::RconResult AdminConsole::runRemote(net::Address from, std::string_view text) {
    // Only the verbs, since the rest may be a password. Tools ask for the status every few seconds.
    std::string verbs;
    for (const base::Command& command : base::parseCommands(text))
        verbs += " " + net::fieldText(command.words[0], 32);
    if (verbs != " status") base::logInfo("rcon from {}:{}", from.hostText(), verbs);
    const base::CapturedLines output;
    isRemote_ = true;
    const bool worked = runText(text);
    isRemote_ = false;
    return {output.text(), !worked};
}

}  // namespace oiw::server
