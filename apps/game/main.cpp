// openiw3: the game.
#include <random>

#include "../common/asked_names.h"
#include "../common/command_line.h"
#include "base/log.h"
#include "client/game.h"
#include "client/settings.h"
#include "client/shell/lobby.h"

namespace oiw::apps {
namespace {

// For a launch without --map.
constexpr int defaultBots = 11;
constexpr float defaultCountdownSeconds = 5;

void takeSize(const std::string& size, client::GameOptions& options) {
    options.sizeIsGiven = true;
    if (client::readSize(size, options)) return;
    throw CLI::ValidationError{fmt::format("--size takes WIDTHxHEIGHT, each from {} to {}, not '{}'",
                                           client::smallestSide, client::largestSide, size)};
}

void takeDevices(const std::string& list, client::Launch& launch) {
    try {
        launch.devices = client::parseDevices(list);
    } catch (const base::Error& error) {
        throw CLI::ValidationError{fmt::format("--splitscreen: {}", error.what())};
    }
}

void takeServer(const std::string& address, client::Launch& launch) {
    try {
        launch.server = net::parseEndpoint(address, net::gamePort);
    } catch (const base::Error& error) {
        throw CLI::ValidationError{fmt::format("--connect: {}", error.what())};
    }
}

void play(CLI::App& app, int count, char** arguments) {
    client::Launch launch;
    client::GameOptions& options = launch.options;
    std::string report;
    std::string script;
    addMatchOptions(app, options.match, report, sim::maxPlayers - 1);
    app.add_option_function<std::string>(
           "--size", [&](const std::string& size) { takeSize(size, options); },
           "The picture's size (1280x720)")
        ->type_name("WxH");
    app.add_flag("--headless", options.headless, "Draws without a window");
    app.add_option("--script", script, "Runs console commands from there, with time going by fixed frames")
        ->type_name("FILE");
    app.add_option_function<std::string>(
           "--splitscreen", [&](const std::string& list) { takeDevices(list, launch); },
           "Shares the screen: each player's device is kbm, pad, or pad:NAME")
        ->type_name("DEVICE,...");
    std::string followed;
    app.add_option("--spectate", followed, "Looks on: flying freely, or following that player")
        ->expected(0, 1)
        ->type_name("[NAME]");
    std::string replay;
    app.add_option("--replay", replay, "Shows a recorded match; --map and --mod say where those are now")
        ->type_name("FILE")
        ->check([](const std::string& name) { return name.empty() ? "it takes a file" : ""; })
        ->excludes("--bots", "--skill", "--seed", "--mode", "--hardcore", "--save-replay", "--splitscreen");
    app.add_option_function<std::string>(
           "--connect", [&](const std::string& address) { takeServer(address, launch); },
           "Joins that server; the usual port is 28960")
        ->type_name("HOST[:PORT]")
        ->excludes("--map", "--mod", "--bots", "--skill", "--seed", "--mode", "--hardcore", "--save-replay",
                   "--replay");
    launch.commands = parse(app, count, arguments);
    launch.replay = replay;
    options.match.spectate = app.count("--spectate") != 0;
    if (options.match.spectate) {
        using Words = std::vector<std::string>;
        launch.commands.insert(launch.commands.begin(),
                               {.words = followed.empty() ? Words{"freecam"} : Words{"follow", followed}});
    }
    if (app.count("--map") == 0 && replay.empty()) {
        // Whoever describes a match wants to be in it.
        launch.opensMenus =
            launch.server ||
            std::ranges::none_of(std::array{"--mode", "--bots", "--skill", "--hardcore", "--spectate"},
                                 [&](const char* flag) { return app.count(flag) != 0; });
        options.match.map = client::defaultMap;
        if (script.empty() && !options.headless) options.match.tuning.countdown = defaultCountdownSeconds;
        if (app.count("--bots") == 0) options.match.bots = defaultBots;
    }
    if (options.match.recordsBots) options.recordsThisRun = true;
    if (client::settingsPath(!script.empty()).empty()) {
        if (options.match.recordsBots)
            base::logWarning("--record: a scripted run records only where OPENIW3_HOME is set");
        options.recordsThisRun = options.match.recordsBots = false;
    }
    launch.report = report;
    launch.script = script;
    if (app.count("--seed") == 0 && script.empty()) options.match.seed = std::random_device{}();
    launch.askedNames = askedNames();
    launch.version = OPENIW3_VERSION;
    client::playGame(std::move(launch));
}

}  // namespace
}  // namespace oiw::apps

int main(int count, char** arguments) {
    return oiw::apps::runProgram("openiw3", "Call of Duty 4 multiplayer on a new engine.", count, arguments,
                                 oiw::apps::play);
}
