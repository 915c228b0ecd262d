// What the command lines of the game and the server have in common.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <exception>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/command_text.h"
#include "base/system.h"
#include "base/text.h"
#include "server/options.h"
#include "server/schooling.h"
#include "sim/limits.h"
#include "sim/rules.h"

namespace oiw::apps {

// CLI11's own conversions take "nan" for a number, "010" for 8 and "-1" for a huge seed.
template <typename Number>
CLI::Option* addNumber(CLI::App& app, const std::string& name, Number& value, Number low, Number high,
                       const std::string& help) {
    const auto read = [=, &value](const std::string& word) {
        const char* end = word.data() + word.size();
        const auto [stop, error] = std::from_chars(word.data(), end, value);
        const bool inRange = value >= low && value <= high;
        if (error != std::errc{} || stop != end || !inRange)
            throw CLI::ValidationError{
                fmt::format("{} takes a number from {} to {}, not '{}'", name, low, high, word)};
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("N");
}

inline void addMatchOptions(CLI::App& app, server::MatchOptions& match, std::string& report, int mostBots) {
    app.add_option("--map", match.map, "A map's name or folder, or its .ff, .d3dbsp or .map file")
        ->type_name("MAP");
    app.add_option("--mod", match.mod, "A mod's name or folder")->type_name("MOD");
    const auto readMode = [&](const std::string& name) {
        const auto mode = sim::findMode(name);
        if (!mode)
            throw CLI::ValidationError{
                fmt::format("--mode takes war, dm, dom, sd, koth or sab, not '{}'", name)};
        match.mode = *mode;
    };
    app.add_option_function<std::string>("--mode", readMode,
                                         "war (Team Deathmatch), dm (Free-for-all), dom (Domination), sd "
                                         "(Search and Destroy), koth (Headquarters) or sab (Sabotage)")
        ->type_name("MODE");
    app.add_flag_callback(
        "--hardcore", [&] { match.tuning.hardcore = 1; },
        "30 health, friendly fire, slow respawns and little HUD");
    addNumber(app, "--bots", match.bots, 0, mostBots, "The number of bots in the whole match (0 with --map)");
    addNumber(app, "--skill", match.skill, 0.0F, 1.0F, "The bots' skill, from 0 to 1 (0.5)");
    app.add_option_function<std::string>(
           "--bot-profile", [&](const std::string& file) { server::takeBotProfile(match, file); },
           "Bots play like the player of that profile, who has --skill 0.5")
        ->type_name("FILE");
    app.add_option_function<std::string>(
           "--bot-aim", [&](const std::string& file) { server::takeAimNetwork(match, file); },
           "Bots aim with that network, from openiw3-tool train-aim")
        ->type_name("FILE");
    app.add_flag("--record", match.recordsBots,
                 "Records how the bots and the local players play, for openiw3-tool fit-player");
    addNumber<uint64_t>(app, "--seed", match.seed, 0, UINT64_MAX,
                        "The same seed and input give the same match");
    app.add_option("--report", report, "Writes figures about the run there as JSON, on exit")
        ->type_name("FILE");
    app.add_option("--save-replay", match.replayToSave, "Records the match there")->type_name("FILE");
    app.footer("+COMMAND ARGUMENTS... runs a console command at the start; with a map, +help lists them.");
}

// Parses the options, and returns the `+command arguments`, each of which runs up to the next one or the next
// --option.
inline std::vector<base::Command> parse(CLI::App& app, int count, char** arguments) {
    std::vector<std::string> options;
    std::vector<base::Command> commands;
    bool inCommand = false;
    bool valueIsNext = false;
    for (int index = 1; index < count; ++index) {
        const std::string word = arguments[index];
        const bool isBinding =
            inCommand && commands.back().words.size() == 2 && commands.back().words[0] == "bind";
        if (word.starts_with('+') && word.size() > 1 && !valueIsNext && !isBinding) {
            commands.push_back({.words = {word.substr(1)}, .line = 0});
            inCommand = true;
        } else if (inCommand && !word.starts_with("--")) {
            commands.back().words.push_back(word);
        } else {
            options.push_back(word);
            inCommand = false;
        }
        const CLI::Option* option = word.starts_with("--") ? app.get_option_no_throw(word) : nullptr;
        valueIsNext = option != nullptr && option->get_expected_min() > 0;
    }
    std::reverse(options.begin(), options.end());  // as CLI11 wants them
    app.parse(options);
    return commands;
}

// CLI11 would list beside each option all those that it excludes. The error for such a pair names them.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        const std::string text = Formatter::make_option_opts(option);
        return text.substr(0, text.find(" Excludes:"));
    }
};

// Runs `body(app, count, arguments)`, and turns its end into an exit status and at most one line of
// complaint.
template <typename Body>
int runProgram(const char* name, const char* description, int count, char** arguments, Body body) {
    try {
        base::startProgram(count, arguments);
        CLI::App app{description, name};
        app.formatter(std::make_shared<HelpFormatter>());
        app.set_version_flag("--version", fmt::format("{} {}", name, OPENIW3_VERSION));
        try {
            body(app, count, arguments);
            return 0;
        } catch (const CLI::Success& request) {
            return app.exit(request);
        }
    } catch (const CLI::ParseError& error) {
        base::complain(fmt::format("{}: {} (see --help)", name, base::printable(error.what())));
        return 2;
    } catch (const std::exception& error) {
        base::complain(fmt::format("{}: {}", name, base::printable(error.what())));
        return 1;
    }
}

}  // namespace oiw::apps
