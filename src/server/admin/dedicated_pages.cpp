// What a dedicated server tells its orchestrator and Prometheus.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "server/admin/dedicated.h"
#include "server/admin/footprint.h"
#include "sim/rules.h"

namespace oiw::server {

std::optional<Page> Dedicated::page(std::string_view path) {
    if (path == "/metrics") return Page{"text/plain; version=0.0.4; charset=utf-8", metrics()};
    if (path != "/health" && path != "/healthz") return std::nullopt;
    const nlohmann::ordered_json health{{"status", "ok"},
                                        {"map", net::fieldText(match_->content().mapName(), 128)},
                                        {"mode", sim::rulesOf(match_->level().mode).name()},
                                        {"players", people()},
                                        {"port", host_->address().port}};
    return Page{"application/json", health.dump() + "\n"};
}

std::string Dedicated::metrics() {
    MetricsText out;
    const auto gauge = [&](std::string_view name, auto value, std::string_view help) {
        out.gauge(fmt::format("openiw3_{}", name), static_cast<double>(value), help);
    };
    const auto counter = [&](std::string_view name, int64_t value, std::string_view help) {
        out.counter(fmt::format("openiw3_{}_total", name), static_cast<double>(value), help);
    };
    const Server& server = match_->server();
    const HostCounters traffic = host_->counters();
    const net::Responder& queries = listing_->responder();
    out.gauge("openiw3_info", 1, "What is played.",
              {{"version", OPENIW3_VERSION},
               {"map", match_->content().mapName()},
               {"mode", sim::rulesOf(match_->level().mode).name()}});
    gauge("players", people(), "People, with those who are still loading.");
    gauge("max_players", settings_.host.maxPlayers, "sv_maxclients.");
    gauge("bots", std::ranges::count(server.snapshot().players, true, &sim::PlayerView::bot), "Bots.");
    gauge("uptime_seconds", now_, "The time since the start.");
    out.histogram("openiw3_tick_seconds", tickTimes_, "How long ticks took. Each has 8 ms.");
    counter("skipped_ticks", skippedTicks_, "Ticks left out because the machine fell behind.");
    counter("maps", rotation_.loaded(), "Maps loaded.");
    counter("map_failures", rotation_.failures(), "Maps that did not load.");
    gauge("map_load_seconds", loadSeconds_, "How long the last map change took.");
    gauge("script_errors", server.scriptErrors().size(), "Places at which this map's scripts have failed.");
    counter("received_bytes", traffic.bytesIn, "Bytes received on the game's port.");
    counter("sent_bytes", traffic.bytesOut, "Bytes sent from the game's port.");
    counter("received_packets", traffic.packetsIn, "Packets received.");
    counter("sent_packets", traffic.packetsOut, "Packets sent.");
    counter("ignored_packets", traffic.packetsIgnored,
            "Packets that were unproven, forged, replayed or too many.");
    counter("admitted", traffic.admitted, "Clients let in.");
    counter("refused", traffic.refused, "Clients turned away.");
    counter("downloaded_bytes", traffic.downloadedBytes, "Bytes of maps and mods served.");
    counter("queries", queries.answered(), "Queries answered.");
    counter("dropped_queries", queries.dropped(), "Queries beyond the limits.");
    gauge("masters", queries.heartbeats().answeringMasters(), "Masters that answer the heartbeats.");
    counter("rcon_commands", rcon_->commands(), "Commands from the remote console.");
    counter("rcon_failures", rcon_->failures(), "Wrong passwords for the remote console.");
    gauge("bans", moderation_->banCount(), "Bans in force.");
    out.gauge("process_resident_memory_bytes", static_cast<double>(residentBytes()), "Resident memory.");
    out.counter("process_cpu_seconds_total", processorSeconds(), "Processor time used.");
    return out.text();
}

}  // namespace oiw::server
