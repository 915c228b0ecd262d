#include "hosting.h"

#include <cmath>

#include <fmt/format.h>

#include "../common/service.h"
#include "base/log.h"
#include "base/text.h"
#include "mapc/usermap.h"
#include "server/admin/dedicated.h"
#include "server/report.h"
#include "typed_lines.h"

namespace oiw::apps {
namespace {

void applyFlags(const server::MatchOptions& options, const HostingFlags& flags,
                server::DedicatedSettings& settings) {
    if (!options.map.empty()) settings.match.map = options.map;
    if (flags.hasMode) settings.match.gameType.clear();
    if (options.bots > 0) settings.fill.bots = options.bots;
    if (!flags.bind.empty()) settings.bind = flags.bind;
    if (flags.port >= 0) settings.port = flags.port;
    if (!flags.metrics.empty()) settings.metrics = flags.metrics;
    if (!flags.masters.empty()) settings.listing.masters = fmt::format("{}", fmt::join(flags.masters, " "));
    net::parseMasters(settings.listing.masters);
}

void keepTime(server::Dedicated& server) {
    constexpr double tickSeconds = sim::tickMs / 1000.0;
    // Time beyond this is given up rather than caught up with, which players would see as a burst of speed.
    constexpr double longestLag = 0.25;
    TypedLines input;
    const base::Stopwatch clock;
    int64_t maps = server.mapsLoaded();
    for (double due = 0; !isAskedToStop() && !server.wantsToQuit(); due += tickSeconds) {
        const double lag = clock.seconds() - due;
        const bool hasLoaded = std::exchange(maps, server.mapsLoaded()) != server.mapsLoaded();
        if (lag < 0) base::sleepSeconds(-lag);
        if (lag > longestLag && !hasLoaded) server.noteSkipped(std::llround(lag / tickSeconds));
        if (lag > longestLag || hasLoaded) due = clock.seconds();
        server.tick(clock.seconds());
        if (const auto line = input.take()) server.console().runText(*line);
    }
}

}  // namespace

void host(const server::MatchOptions& options, const HostingFlags& flags,
          std::vector<base::Command> commands) {
    const base::Stopwatch sinceStart;
    runAsService();
    server::Dedicated server{options, mapc::compileDraftToCache};
    server::AdminConsole& console = server.console();
    base::HeldLog log;
    if (!flags.config.empty()) commands.insert(commands.begin(), {{"exec", flags.config}});
    // What needs players or a match waits until there is one.
    const auto rest =
        std::stable_partition(commands.begin(), commands.end(), [&](const base::Command& command) {
            const std::string verb = base::toLower(command.words[0]);
            return verb == "map_rotate" || (command.words.size() > 1 && console.console().has(verb));
        });
    for (const base::Command& command : std::span{commands.begin(), rest}) console.run(command.words);
    applyFlags(options, flags, server.settings());
    server.start();
    for (const base::Command& command : std::span{rest, commands.end()}) console.run(command.words);
    log.release();
    const double loadMs = sinceStart.milliseconds();
    base::printLine(fmt::format("listening on {}", server.host().address().text()));
    if (const auto metrics = server.metricsAddress())
        base::printLine(fmt::format("health and metrics at http://{}", metrics->text()));

    keepTime(server);
    server.stop();
    if (!flags.report.empty())
        server::writeReport(flags.report, server.match(), {sinceStart.seconds(), loadMs});
    base::printLine("stopped");
}

}  // namespace oiw::apps
