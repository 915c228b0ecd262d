#include "server/options.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "assets/library.h"
#include "assets/text_assets.h"
#include "base/console.h"
#include "base/files.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/text/config.h"
#include "install/disk.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

constexpr int minuteMs = 60000;

bool isAssignment(const base::Command& command) {
    const std::string verb = base::toLower(command.words[0]);
    return command.words.size() >= 3 && (verb == "set" || verb == "seta" || verb == "sets");
}

// Whether it would pin a setting that Hardcore changes to the value that it has anyway.
bool restatesUsual(const base::Command& command) {
    constexpr auto usual =
        std::to_array<std::pair<std::string_view, float>>({{"scr_player_maxhealth", 100},
                                                           {"scr_player_healthregentime", 5},
                                                           {"scr_team_fftype", 0},
                                                           {"scr_game_allowkillcam", 1},
                                                           {"scr_hardcore", 0}});
    return std::ranges::any_of(usual, [&](const auto& setting) {
        return base::equalsIgnoringCase(setting.first, command.words[1]) &&
               base::parseFloat(command.words[2]) == setting.second;
    });
}

void addModeSettings(base::Console& console, const sim::Rules& rules, ModeOptions& mode) {
    const auto name = [&](std::string_view ending) { return fmt::format("scr_{}_{}", rules.name(), ending); };
    const bool hasRounds = rules.facts().limits.roundsPerSide > 0;
    console.addSetting(
        name("scorelimit"), mode.scoreLimit, 0, 1000000,
        fmt::format("The {} that win {}; 0 for no limit", hasRounds ? "rounds" : "points", rules.title()));
    console.addSetting(
        name("timelimit"), mode.timeLimitMinutes, 0.0F, float{sim::maxTimeLimitMs} / minuteMs,
        fmt::format("The minutes that {} lasts; 0 for no limit", hasRounds ? "a round" : "it"));
    console.addSetting(name("playerrespawndelay"), mode.respawnDelaySeconds, -1.0F,
                       sim::maxRespawnDelayMs / 1000.0F,
                       "The least seconds until a respawn; 0 is 1.5, and 10 in Hardcore");
    console.addSetting(name("score_kill"), mode.killPoints, 0, sim::maxKillPoints, "The points for a kill");
    if (!hasRounds) return;
    console.addSetting(name("roundlimit"), mode.roundLimit, 0, sim::maxRound,
                       "The most rounds; 0 for no limit");
    console.addSetting(name("roundswitch"), mode.roundSwitch, 0, sim::maxRound,
                       "The rounds between changes of side; 0 for none");
}

// CoD4 takes 100.0 where it wants a whole number.
void dropZeroFraction(std::string& value) {
    const size_t last = value.find_last_not_of('0');
    if (last != std::string::npos && last > 0 && value[last] == '.' && base::parseFloat(value))
        value.resize(last);
}

// Beside the file that names it, or as in CoD4 from the first one's folder. The extension may be left out.
base::Path findIncluded(const std::string& name, const base::Path& from, const base::Path& outermost) {
    for (const base::Path& folder : {from.parent_path(), outermost.parent_path()}) {
        for (const char* extension : {"", ".cfg"}) {
            const auto found = install::findIgnoringCase(folder / (name + extension));
            if (found && install::isFile(*found)) return *found;
        }
    }
    return from.parent_path() / name;
}

// A file that was written for CoD4 holds much that means nothing here, so a bad line is only a warning.
void execute(const base::Console& console, const base::Path& path, std::vector<base::Path>& running,
             MatchOptions& options) {
    constexpr size_t deepest = 16;
    const base::Bytes bytes = base::readFile(path, base::maxCommandTextBytes);
    const base::Path whole = std::filesystem::weakly_canonical(path);
    if (running.size() == deepest || std::ranges::count(running, whole) != 0)
        base::fail("{}: it executes itself, or files are more than {} deep", path.string(), deepest);
    const std::vector<base::Command> commands =
        formats::readConfig(base::asText(bytes.bytes()), path.string());
    running.push_back(whole);
    const base::Path outermost = running.front();
    for (base::Command command : commands) {
        // Only a server that answers queries tells `sets` from `set`.
        const bool isPublished = base::equalsIgnoringCase(command.words[0], "sets") && console.has("sets") &&
                                 command.words.size() >= 3 && !console.setting(command.words[1]);
        if (isAssignment(command) && !isPublished) command.words[0] = "set";
        if (base::equalsIgnoringCase(command.words[0], "exec") && command.words.size() == 2)
            command.words[1] = findIncluded(command.words[1], path, outermost).string();
        try {
            if (isAssignment(command) && !isPublished) {
                if (!console.concernsSetting(base::Arguments{command.words}.subspan(1))) {
                    options.variables.emplace_back(command.words[1], command.words[2]);
                    base::fail("there is no setting '{}'", command.words[1]);
                }
                dropZeroFraction(command.words[2]);
            }
            console.run(command.words);
        } catch (const base::Error& error) {
            base::logWarning("{}:{}: {}", path.string(), command.line, error.what());
        }
    }
    running.pop_back();
}

}  // namespace

std::array<ModeOptions, sim::modeCount> usualModeOptions() {
    std::array<ModeOptions, sim::modeCount> modes;
    for (size_t index = 0; index < modes.size(); ++index) {
        const sim::MatchLimits& limits = sim::rulesOf(static_cast<sim::Mode>(index)).facts().limits;
        modes[index] = {limits.score,
                        static_cast<float>(limits.timeMs) / minuteMs,
                        limits.rounds,
                        limits.roundsPerSide,
                        0,
                        limits.killPoints};
    }
    return modes;
}

sim::MatchLimits MatchOptions::limits() const {
    const ModeOptions& own = modes[static_cast<size_t>(mode)];
    return {own.scoreLimit,
            static_cast<int>(std::lround(double{own.timeLimitMinutes} * minuteMs)),
            own.roundLimit,
            own.roundSwitch,
            sim::toMs(std::max(own.respawnDelaySeconds, 0.0F)),
            own.killPoints};
}

void addSettings(base::Console& console, MatchOptions& options) {
    for (size_t index = 0; index < sim::modeCount; ++index)
        addModeSettings(console, sim::rulesOf(static_cast<sim::Mode>(index)), options.modes[index]);
    console.addSetting("bots_skillSpread", options.skillSpread, 0.0F, 0.5F,
                       "How far above or below --skill half of the bots play; read as each joins");
    console.addSetting("g_startingClass", options.startingClass,
                       "What people first spawn with, as `class` takes it; read at the start");
    console.addSetting(
        "developer", options.developer, 0, 2,
        "For mappers: loose scripts win over a zone's, and their developer blocks and println run");
    console.addSetting("sv_otherGames", options.otherGames,
                       "Whose guns and characters are allowed: all, none, or any of waw, blackops and mw2; "
                       "read with each map");
    console.addSetting("bots_learn", options.botsLearn,
                       "Bots take clips, lanes and holding spots from demos; read with each map");
    console.onUnknownSetting([&options](std::string_view name, const std::string& value) {
        options.variables.emplace_back(name, value);
    });
    console.addSetting("g_gametype", options.gameType,
                       "The mode of the next map that is loaded, as --mode takes it");
    console.addSetting("sv_mapRotation", options.rotation,
                       "What is played next, such as: gametype dom map mp_a map mp_b");
    for (const sim::TuningField& field : sim::tuningFields()) {
        float& figure = options.tuning.*field.member;
        console.addSetting(field.name, figure, field.low, field.high, field.help);
        // CoD4 has these without the prefix.
        if (field.name.starts_with("scr_koth_"))
            console.addSetting(field.name.substr(4), figure, field.low, field.high, field.help);
    }
    console.addCommand("exec", "FILE", "Runs the commands of a .cfg file",
                       [&console, &options, running = std::make_shared<std::vector<base::Path>>()](
                           base::Arguments arguments) { execute(console, arguments[0], *running, options); });
}

void takeGameType(MatchOptions& options) {
    const std::string name = std::exchange(options.gameType, {});
    if (name.empty()) return;
    const auto mode = sim::findMode(name);
    if (!mode) base::fail("g_gametype: there is no mode '{}'", name);
    options.mode = *mode;
}

void applyGameDefaults(const base::Console& console, const assets::Library& library) {
    const auto* file = library.find<assets::RawFile>("default_mp_gamesettings.cfg");
    if (file == nullptr) return;
    try {
        for (const base::Command& command :
             formats::readConfig(base::asText(file->content.bytes()), file->name)) {
            if (isAssignment(command) && !restatesUsual(command))
                console.suggest(command.words[1], command.words[2]);
        }
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
    }
}

bool advanceRotation(MatchOptions& options) {
    const std::vector<std::string_view> words = base::words(options.rotation);
    for (size_t read = 0; read < words.size() && words.size() >= 2; ++read) {
        size_t& place = options.rotationPlace;
        if (place + 1 >= words.size()) place = 0;
        const std::string key = base::toLower(words[place]);
        const std::string_view value = words[place + 1];
        const auto mode = sim::findMode(value);
        place += key == "map" || key == "gametype" ? 2 : 1;
        if (key == "gametype" && !mode) base::logWarning("sv_mapRotation: there is no mode '{}'", value);
        if (key == "gametype") options.mode = mode.value_or(options.mode);
        if (key != "map") continue;
        options.map = value;
        return true;
    }
    return false;
}

}  // namespace oiw::server
