// What a base map's scripts add to the server's tick: matches of 24 bots with and without them, in turn.
#include <ctime>

#include "base/console.h"
#include "base/error.h"
#include "server/hosted_match.h"

namespace {

using namespace oiw;

// In processor time, so that a busy machine matters less.
double tickMicroseconds(const sim::Level& level, uint64_t seed, base::Jobs& jobs) {
    constexpr int ticks = 15000;
    server::MatchOptions options{.bots = 24, .seed = seed};
    options.modes[0].scoreLimit = 0;
    server::Server server{level, options, jobs};
    const std::clock_t start = std::clock();
    for (int tick = 0; tick < ticks; ++tick) server.tick();
    return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC / ticks;
}

}  // namespace

int main() {
    constexpr int seeds = 5;
    base::Jobs jobs;
    for (const char* map : {"mp_oiw_town", "mp_oiw_yard", "mp_oiw_valley"}) {
        const install::Content content{{.map = map, .install = std::nullopt}, jobs};
        const auto levelWith = [&](const sim::ScriptSetup& scripts) {
            return sim::makeLevel(content.clipMap(), content.entities(), content.library(),
                                  sim::findWeapons(content.library()), sim::Mode::TeamDeathmatch, scripts);
        };
        const sim::Level plain = levelWith({});
        const sim::Level scripted = levelWith(server::scriptsOf(content, false));
        double without = 0;
        double with = 0;
        for (uint64_t seed = 1; seed <= seeds; ++seed) {
            without += tickMicroseconds(plain, seed, jobs) / seeds;
            with += tickMicroseconds(scripted, seed, jobs) / seeds;
        }
        base::printLine(
            fmt::format("{}: {:.1f} us without its scripts, {:.1f} us with: {:+.1f}% (goal: at most 10%)",
                        map, without, with, 100 * (with / without - 1)));
    }
}
