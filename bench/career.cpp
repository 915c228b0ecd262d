// What a career costs the frame loop, in a profile that holds 10,000 matches: opening the Combat Record, and
// counting a kill.
//
//     bench_career FOLDER
#include <algorithm>
#include <ctime>
#include <thread>

#include "base/error.h"
#include "base/stopwatch.h"
#include "install/content.h"
#include "profile/record.h"
#include "profile/tracker.h"
#include "sim/arsenal.h"

namespace oiw {
namespace {

constexpr int storedMatches = 10000;

void fillProfile(const base::Path& folder) {
    profile::SavedProfile saved{"Veteran"};
    for (int match = 0; match < storedMatches; ++match)
        saved.matches["game"].push_back(
            {.endedAt = 1700000000 + int64_t{match} * 900,
             .map = "mp_oiw_town",
             .seconds = 600,
             .score = {match % 400, match % 40, match % 23},
             .replay = (folder / fmt::format("replays/{}.replay", match)).string()});
    profile::Store{folder}.add(saved);
}

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

// By the clock on the wall, and by this thread's own, which leaves out what other programs take.
void measure(std::string_view title, int times, const auto& work) {
    std::array<std::vector<double>, 2> spent;
    for (int time = 0; time < times; ++time) {
        const base::Stopwatch stopwatch;
        const double before = threadMilliseconds();
        work();
        spent[1].push_back(threadMilliseconds() - before);
        spent[0].push_back(stopwatch.milliseconds());
        std::this_thread::sleep_for(std::chrono::milliseconds{4});
    }
    for (std::vector<double>& all : spent) std::ranges::sort(all);
    fmt::print("{}: median {:.3f} ms, slowest {:.3f} ms; of processor time {:.3f} and {:.3f} ms\n", title,
               spent[0][times / 2], spent[0].back(), spent[1][times / 2], spent[1].back());
}

void measureCareer(const base::Path& folder) {
    if (exists(folder)) base::fail("{}: name a folder that does not exist yet", folder.string());
    base::Jobs jobs;
    const install::Content content{{.install = std::nullopt}, jobs};
    const auto tables = std::make_shared<const profile::Tables>(profile::readTables(content.library()));
    fillProfile(folder);

    std::optional<profile::Store> store;
    std::optional<profile::Profile> career;
    measure("open and verify the file", 1, [&] { store.emplace(folder); });
    measure("open the profile", 5, [&] { career.emplace(*store, "Veteran", tables); });
    measure("read the record and the oldest page of history", 20, [&] {
        OIW_ASSERT(overviewOf(*career).stages > 0 &&
                   career->matches(career->matchCount() - 50, 50).size() == 50);
    });
    measure("read all history", 5, [&] { OIW_ASSERT(career->matches(0, SIZE_MAX).size() == storedMatches); });

    const std::vector<assets::Weapon> weapons = sim::findWeapons(content.library());
    profile::Tracker tracker{*career, weapons, "mp_oiw_town"};
    sim::Snapshot now;
    now.players.resize(2);
    now.players[1].slot = 1;
    now.players[1].team = sim::Team::Axis;
    const auto nextFrame = [&] {
        ++now.tick;
        now.match.elapsedMs += sim::tickMs;
        now.match.end = now.tick % 100 == 0 ? sim::MatchEnd::Score : sim::MatchEnd::None;
        tracker.see(now, 0);
    };
    measure("a quiet frame", 99, nextFrame);
    measure("a frame with a kill, and in each hundredth a match's end and a backup", 1000, [&] {
        now.events = {
            {.number = now.tick, .tick = now.tick, .kind = sim::EventKind::Kill, .actor = 0, .target = 1}};
        nextFrame();
    });
    OIW_ASSERT(store->flush());
}

}  // namespace
}  // namespace oiw

int main(int count, char** arguments) try {
    if (count != 2) oiw::base::fail("usage: bench_career FOLDER");
    oiw::measureCareer(arguments[1]);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
