// openiw3-server: hosts matches on the network, simulates one, or checks a replay.
#include <algorithm>
#include <cmath>
#include <random>

#include "../common/command_line.h"
#include "../common/service.h"
#include "base/console.h"
#include "base/jobs.h"
#include "base/log.h"
#include "base/process.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "hosting.h"
#include "mapc/usermap.h"
#include "server/hosted_match.h"
#include "server/recording.h"
#include "server/report.h"

namespace oiw::apps {
namespace {

constexpr int longestSimulation = 7 * 24 * 60 * 60;

double secondsPlayed(const server::Server& server) {
    return static_cast<double>(server.snapshot().tick * sim::tickMs) / 1000;
}

void printOutcome(const server::HostedMatch& match) {
    const server::Server& server = match.server();
    const std::array<int, 2>& scores = server.snapshot().match.teamScores;
    base::printLine(fmt::format("{}: allies {}, axis {} after {:.1f} s; state hash {:016x}",
                                match.content().mapName(), scores[0], scores[1], secondsPlayed(server),
                                server.hash()));
}

void simulate(server::Server& server, double seconds) {
    const sim::Tick lastTick = std::llround(seconds * 1000 / sim::tickMs);
    while (server.world().tick < lastTick && !server.world().match.ended() && !base::wasInterrupted())
        server.tick();
}

void checkContent(const sim::ContentHashes& recorded, const sim::Level& level, const std::string& name) {
    const sim::ContentHashes here = sim::hashContent(level);
    if (here.map == recorded.map && here.weapons == recorded.weapons) return;
    base::fail(
        "{}: it was played with {}, so the match would go another way: --map, --mod or the install differ "
        "(COD4_PATH=none leaves that out)",
        name, here.map != recorded.map ? "another map or other scripts" : "other weapons");
}

void runAgain(server::Server& server, server::ReplayReader& replay, const std::string& name) {
    const bool sameRules = replay.header().rules == sim::rulesVersion;
    if (!sameRules)
        base::logInfo("{}: played by another release's rules, so its snapshots are reported unchecked", name);
    if (sameRules) checkContent(replay.header().content, *server.world().level, name);
    while (auto piece = replay.next()) {
        if (base::wasInterrupted()) return;
        if (!sameRules) {
            for (const sim::Snapshot& snapshot : piece->snapshots) server.show(snapshot, piece->hash);
            continue;
        }
        for (sim::TickInput& input : piece->inputs) server.tick(std::move(input));
        if (sim::stateHash(server.world()) != piece->hash)
            base::fail("{}: by {:.1f} s the match went another way: the rules, --map, --mod or the install "
                       "differ (COD4_PATH=none leaves that out)",
                       name, secondsPlayed(server));
    }
    if (replay.wasCutOff()) base::logWarning("{}: cut off after {:.1f} s", name, secondsPlayed(server));
}

void addHostingFlags(CLI::App& app, HostingFlags& flags) {
    for (CLI::Option* option :
         {app.add_option("--config", flags.config, "A server.cfg to run first, as +exec does")
              ->type_name("FILE"),
          addBind(app, flags.bind),
          addNumber(app, "--port", flags.port, 0, UINT16_MAX,
                    "The UDP port (the first free one from 28960 to 28963); 0 takes any"),
          app.add_option("--master", flags.masters, "A master server to be listed by; may be repeated (none)")
              ->type_name("HOST:PORT")
              ->allow_extra_args(false),
          app.add_option("--metrics", flags.metrics,
                         "Serves /health and /metrics over HTTP; a port alone is on 127.0.0.1 (off)")
              ->type_name("[ADDR:]PORT")})
        option->excludes("--simulate", "--replay");
}

void serve(CLI::App& app, int count, char** arguments) {
    const base::Stopwatch sinceStart;
    server::MatchOptions options;
    std::string report;
    std::string replayFile;
    double seconds = 0;
    addMatchOptions(app, options, report, sim::maxPlayers);
    addNumber<double>(app, "--simulate", seconds, 0, longestSimulation,
                      "Plays this much of a match, or up to its end, as fast as it can")
        ->type_name("SECONDS")
        ->needs("--map");
    app.add_option("--replay", replayFile,
                   "Runs a recorded match again, and checks that it goes the same way")
        ->type_name("FILE")
        ->excludes("--simulate", "--bots", "--skill", "--seed", "--mode", "--hardcore", "--save-replay");
    HostingFlags flags;
    addHostingFlags(app, flags);
    std::vector<base::Command> commands = parse(app, count, arguments);
    if (app.count("--simulate") + app.count("--replay") == 0) {
        if (app.count("--seed") == 0) options.seed = std::random_device{}();
        flags.report = report;
        flags.hasMode = app.count("--mode") != 0;
        return host(options, flags, std::move(commands));
    }

    base::Console console;
    server::addSettings(console, options);
    base::HeldLog log;
    // Settings count before the map is loaded, since they may choose its mode.
    const auto rest =
        std::stable_partition(commands.begin(), commands.end(), [&](const base::Command& command) {
            return console.concernsSetting(command.words) ||
                   base::equalsIgnoringCase(command.words[0], "exec");
        });
    for (const base::Command& command : std::span{commands.begin(), rest}) console.run(command.words);
    takeGameType(options);
    std::optional<server::ReplayReader> replay;
    if (app.count("--replay") != 0)
        adopt(replay.emplace(base::readFile(replayFile), replayFile).header(), options);

    base::Jobs jobs;
    server::HostedMatch match{options, jobs, mapc::compileDraftToCache};
    match.addCommands(console);
    for (const base::Command& command : std::span{rest, commands.end()}) console.run(command.words);
    server::applyGameDefaults(console, match.content().library());
    log.release();
    const double loadMs = sinceStart.milliseconds();

    base::catchInterrupts();
    replay ? runAgain(match.server(), *replay, replayFile) : simulate(match.server(), seconds);
    match.server().finishReplay();

    printOutcome(match);
    if (!report.empty()) server::writeReport(report, match, {sinceStart.seconds(), loadMs});
}

}  // namespace
}  // namespace oiw::apps

int main(int count, char** arguments) {
    return oiw::apps::runProgram("openiw3-server", "Hosts OpenIW3 matches on the network, or simulates one.",
                                 count, arguments, oiw::apps::serve);
}
