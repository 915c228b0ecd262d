// What seeking costs in a replay: opening it, and decoding the two seconds about each time.
//
//     openiw3-server --map mp_oiw_town --bots 12 --simulate 600 --save-replay long.replay +scr_war_scorelimit
//     0 bench_replay_seek long.replay
#include "base/stopwatch.h"
#include "server/hosted_match.h"
#include "server/recording.h"

namespace oiw {
namespace {

void measureSeeks(const std::string& file) {
    server::MatchOptions options;
    server::adopt(server::ReplayReader{base::readFile(file), file}.header(), options);
    base::Jobs jobs;
    const server::HostedMatch match{options, jobs};

    const base::Stopwatch opening;
    server::Recording recording{{base::readFile(file), file}, match.level()};
    const double openMs = opening.milliseconds();

    // From the end back, so that no seek follows on from the last.
    double slowest = 0;
    double total = 0;
    size_t snapshots = 0;
    const size_t last = recording.pieceOf(recording.lastTick());
    for (size_t piece = last; piece > 0; --piece) {
        const base::Stopwatch stopwatch;
        snapshots += recording.piece(piece - 1).snapshots.size() + recording.piece(piece).snapshots.size();
        const double spent = stopwatch.milliseconds();
        slowest = std::max(slowest, spent);
        total += spent;
    }
    fmt::print("opened in {:.1f} ms; {} seeks read {} snapshots: mean {:.2f} ms, slowest {:.2f} ms\n", openMs,
               last, snapshots, total / static_cast<double>(std::max<size_t>(last, 1)), slowest);
}

}  // namespace
}  // namespace oiw

int main(int count, char** arguments) try {
    if (count != 2) oiw::base::fail("usage: bench_replay_seek FILE");
    oiw::measureSeeks(arguments[1]);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
