// openiw3-server: hosts a match without a window.
#include <cmath>

#include "../common/command_line.h"
#include "base/console.h"
#include "base/jobs.h"
#include "base/log.h"
#include "base/process.h"
#include "base/stopwatch.h"
#include "server/hosted_match.h"
#include "server/report.h"

namespace oiw::apps {
namespace {

constexpr int longestSimulation = 7 * 24 * 60 * 60;

void printOutcome(const server::HostedMatch& match) {
    const sim::World& world = match.server().world();
    base::printLine(fmt::format("{}: allies {}, axis {} after {:.1f} s; state hash {:016x}",
                                match.content().mapName(), world.match.teamScores[0],
                                world.match.teamScores[1],
                                static_cast<double>(world.tick * sim::tickMs) / 1000, sim::stateHash(world)));
}

void serve(CLI::App& app, int count, char** arguments) {
    const base::Stopwatch sinceStart;
    server::MatchOptions options;
    std::string report;
    double seconds = 0;
    addMatchOptions(app, options, report, sim::maxPlayers);
    addNumber<double>(app, "--simulate", seconds, 0, longestSimulation,
                      "Plays this much of a match, or up to its end, as fast as it can")
        ->type_name("SECONDS")
        ->required();
    const std::vector<base::Command> commands = parse(app, count, arguments);

    base::Console console;
    server::addSettings(console, options);
    base::HeldLog log;
    base::Jobs jobs;
    server::HostedMatch match{options, jobs};
    match.addCommands(console);
    for (const base::Command& command : commands) console.run(command.words);
    log.release();
    const double loadMs = sinceStart.milliseconds();

    base::catchInterrupts();
    server::Server& server = match.server();
    const sim::Tick lastTick = std::llround(seconds * 1000 / sim::tickMs);
    while (server.world().tick < lastTick && !server.world().match.ended() && !base::wasInterrupted())
        server.tick();

    printOutcome(match);
    if (!report.empty()) server::writeReport(report, match, {sinceStart.seconds(), loadMs});
}

}  // namespace
}  // namespace oiw::apps

int main(int count, char** arguments) {
    return oiw::apps::runProgram("openiw3-server", "Hosts an OpenIW3 match without a window.", count,
                                 arguments, oiw::apps::serve);
}
