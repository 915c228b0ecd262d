// Bots alone, through the real server, in every mode.
#include <algorithm>

#include <gtest/gtest.h>

#include "mapc/usermap.h"
#include "server/hosted_match.h"
#include "support/corpus.h"
#include "support/scratch_folder.h"

namespace oiw::server {
namespace {

struct Tally {
    int64_t captures = 0;
    int64_t plants = 0;
    int64_t defusals = 0;
};

// The limits are lowered, so that a match is a few minutes of play.
void playMatch(MatchOptions options, bool replays, Tally& tally) {
    SCOPED_TRACE(testing::Message{} << options.map << ' ' << static_cast<int>(options.mode));
    const test::ScratchFolder folder;
    base::Jobs jobs;
    if (replays) options.replayToSave = (folder / "replay").string();
    ModeOptions& mode = options.modes[static_cast<size_t>(options.mode)];
    if (mode.roundSwitch == 0) mode.scoreLimit /= 8;
    mode.timeLimitMinutes = std::min(mode.timeLimitMinutes, 4.0F);
    HostedMatch match{options, jobs, mapc::compileDraftToCache};
    Server& server = match.server();
    while (!server.world().match.ended() && server.world().tick < 150000) server.tick();
    EXPECT_TRUE(server.world().match.ended());
    tally.captures += server.statistics().count(sim::Notice::Captured);
    tally.plants += server.statistics().count(sim::Notice::Planted);
    tally.defusals += server.statistics().count(sim::Notice::Defused);
    if (!replays) return;

    server.finishReplay();
    ReplayReader reader{base::readFile(folder / "replay"), "replay"};
    sim::World again{match.level(), reader.header().seed};
    while (const auto piece = reader.next()) {
        for (const sim::TickInput& input : piece->inputs) sim::step(again, input);
    }
    EXPECT_EQ(sim::stateHash(again), server.hash());
}

void playEveryMode(const std::string& map, int bots, bool replays) {
    constexpr uint64_t mostRematches = 24;
    MatchOptions options{.map = map, .bots = bots, .skill = 0.2F};
    Tally tally;
    for (size_t index = 0; index < sim::modeCount; ++index) {
        options.mode = static_cast<sim::Mode>(index);
        playMatch(options, replays, tally);
    }
    // Many a match ends without a defusal.
    options.mode = sim::Mode::Sabotage;
    for (uint64_t rematch = 0; rematch < mostRematches && tally.defusals == 0; ++rematch) {
        ++options.seed;
        playMatch(options, false, tally);
    }
    EXPECT_GT(tally.captures, 0) << map;
    EXPECT_GT(tally.plants, 0) << map;
    EXPECT_GT(tally.defusals, 0) << map;
}

TEST(SlowObjectives, ArePlayedToTheEndOnTheBasePacksMapsAndReplaysGiveTheSameHash) {
    for (const std::string map : {"mp_oiw_town", "mp_oiw_yard", "mp_oiw_valley"})
        playEveryMode(map, 4, map == "mp_oiw_yard");
}

// On maps this small, a crowd keeps everyone from the bomb.
TEST(SlowObjectives, ArePlacedAndPlayedOnRealMapsThatHaveNone) {
    SKIP_WITHOUT_CORPUS();
    playEveryMode((test::corpusFolder() / "maps/mp_surv_testmap").string(), 2, true);
    playEveryMode((test::corpusFolder() / "sources/mp_pussthecat_org_l").string(), 2, false);
}

TEST(SlowStreaks, BotsShootAtAnEnemysHelicopter) {
    base::Jobs jobs;
    MatchOptions options{.map = "mp_oiw_yard", .bots = 8};
    options.tuning.health = 1000;
    HostedMatch match{options, jobs, mapc::compileDraftToCache};
    Server& server = match.server();
    float damage = 0;
    for (int tick = 0; tick < 15000; ++tick) {
        if (!server.world().match.helicopter) server.nextInput().streaks = {{0, sim::Streak::Helicopter}};
        server.tick();
        damage = std::max(damage, server.world().support.pilot.damage);
    }
    EXPECT_GT(damage, 100);
}

}  // namespace
}  // namespace oiw::server
