// A dedicated server's memory over a day of rotation, as fast as it can be played. Two players are in the
// match: bots, and for a minute in every five a person in the place of one, who comes over loopback with a
// new key.
//
//     OPENIW3_HOME=$(mktemp -d) bench_uptime [HOURS]
#include "../tests/hosting/caller.h"
#include "base/log.h"
#include "base/process.h"
#include "base/text.h"
#include "server/admin/footprint.h"

namespace oiw {
namespace {

void measureUptime(int hours) {
    constexpr int64_t minute = 60000 / sim::tickMs;
    base::setLogLevel(base::LogLevel::Warning);
    server::Dedicated server{{}};
    server.console().runText(R"(net_ip 127.0.0.1; net_port 0; sv_botFill 2
        scr_war_timelimit 7; scr_dm_timelimit 7; scr_dom_timelimit 7; scr_koth_timelimit 7; scr_sab_timelimit 7
        sv_mapRotation "gametype war map mp_oiw_yard gametype dm map mp_oiw_town gametype dom map mp_oiw_valley gametype sd map mp_oiw_yard gametype koth map mp_oiw_town gametype sab map mp_oiw_valley")");
    server.start();

    std::optional<test::Caller> person;
    int64_t played = 0;
    double peak = 0;
    fmt::print("hour  maps  joins  played  most MiB  CPU s\n");
    for (int64_t tick = 0; tick < hours * 60 * minute; ++tick) {
        const int64_t phase = tick % (5 * minute);
        if (phase == 0) person.emplace(server, fmt::format("Guest {}", tick / minute));
        if (phase == minute) {
            played += person->isIn() ? 1 : 0;
            person.reset();
        }
        server.tick(static_cast<double>(tick) * sim::tickMs / 1000);
        if (person) person->poll();
        if (tick % minute == 0)
            peak = std::max(peak, static_cast<double>(server::residentBytes()) / (1 << 20));
        if ((tick + 1) % (60 * minute) != 0) continue;
        fmt::print("{:4} {:5} {:6} {:7} {:9.1f} {:6.0f}\n", (tick + 1) / (60 * minute), server.mapsLoaded(),
                   server.host().counters().admitted, played, std::exchange(peak, 0),
                   server::processorSeconds());
        static_cast<void>(std::fflush(stdout));
    }
    server.stop();
    fmt::print("at its peak, while loading: {:.1f} MiB\n", base::peakMemoryMib());
}

}  // namespace
}  // namespace oiw

int main(int count, char** arguments) try {
    oiw::measureUptime(count > 1 ? oiw::base::parseInt(arguments[1]).value_or(24) : 24);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "bench_uptime: {}\n", error.what());
    return 1;
}
