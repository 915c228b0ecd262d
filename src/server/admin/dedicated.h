// A server that runs for weeks: matches in rotation on one host, with its listing, bans, remote console, log
// and metrics. It has no clock; its owner calls `tick` every 8 ms.
#pragma once

#include "base/jobs.h"
#include "server/admin/admin_console.h"
#include "server/admin/game_log.h"
#include "server/admin/metrics.h"
#include "server/admin/rotation.h"
#include "server/admin/status_pages.h"

namespace oiw::server {

class Dedicated {
public:
    // Opens nothing yet, so that the console can first take a configuration.
    explicit Dedicated(const MatchOptions& match, install::SourceCompiler compileSource = {});
    ~Dedicated();
    Dedicated(const Dedicated&) = delete;
    Dedicated& operator=(const Dedicated&) = delete;

    AdminConsole& console() { return console_; }
    DedicatedSettings& settings() { return settings_; }

    // Opens the ports, and loads the first map. Throws if it cannot.
    void start();
    // `now` is the seconds since the start.
    void tick(double now);
    // Lets the players go, and finishes the log and the replay.
    void stop();

    bool wantsToQuit() const { return quits_; }
    // The owner fell behind, and left out that many.
    void noteSkipped(int64_t ticks) { skippedTicks_ += ticks; }

    // These need `start`.
    const HostedMatch& match() const { return *match_; }
    const Host& host() const { return *host_; }
    std::optional<net::Address> metricsAddress() const;
    int64_t mapsLoaded() const { return rotation_.loaded(); }

private:
    void addCommands();
    HostHooks hooks();
    void openPorts();
    int people() const;
    void countBots();
    void endMatch();
    void rotate();
    void changeMap(const std::string& map, std::optional<sim::Mode> mode = std::nullopt);
    void beginMatch(std::unique_ptr<HostedMatch> match, const base::Stopwatch& stopwatch);
    void carryOut(const net::Motion& motion);
    std::optional<Page> page(std::string_view path);
    std::string metrics();

    DedicatedSettings settings_;
    AdminConsole console_{settings_};
    base::Jobs jobs_;
    Rotation rotation_;
    std::unique_ptr<HostedMatch> match_;
    std::optional<Host> host_;
    std::optional<Listing> listing_;
    std::optional<Moderation> moderation_;
    std::optional<net::RconGate> rcon_;
    std::optional<GameLog> log_;
    std::optional<StatusPages> pages_;

    // These come within `Host::receive`, where the map cannot change.
    std::vector<std::pair<net::Address, std::string>> remoteCalls_;
    std::optional<net::Motion> motion_;

    bool quits_ = false;
    double now_ = 0;
    double loadSeconds_ = 0;  // of the last map change
    int64_t skippedTicks_ = 0;
    int wantedBots_ = 0;
    TickTimes tickTimes_;
};

}  // namespace oiw::server
