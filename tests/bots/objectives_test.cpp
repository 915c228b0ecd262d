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

// The limits are lowered, so that each match is a few minutes of play.
Tally playEveryMode(const std::string& map, int bots, bool replays) {
    const test::ScratchFolder folder;
    base::Jobs jobs;
    Tally tally;
    for (size_t index = 0; index < sim::modeCount; ++index) {
        MatchOptions options{.map = map, .mode = static_cast<sim::Mode>(index), .bots = bots, .skill = 0.2F};
        if (replays) options.replayToSave = (folder / "replay").string();
        ModeOptions& mode = options.modes[index];
        if (mode.roundSwitch == 0) mode.scoreLimit /= 8;
        mode.timeLimitMinutes = std::min(mode.timeLimitMinutes, 4.0F);
        HostedMatch match{options, jobs, mapc::compileDraftToCache};
        Server& server = match.server();
        while (!server.world().match.ended() && server.world().tick < 150000) server.tick();
        EXPECT_TRUE(server.world().match.ended()) << map << ' ' << index;
        tally.captures += server.statistics().count(sim::Notice::Captured);
        tally.plants += server.statistics().count(sim::Notice::Planted);
        tally.defusals += server.statistics().count(sim::Notice::Defused);
        if (!replays) continue;

        server.finishReplay();
        ReplayReader reader{base::readFile(folder / "replay"), "replay"};
        sim::World again{match.level(), reader.header().seed};
        while (const auto piece = reader.next()) {
            for (const sim::TickInput& input : piece->inputs) sim::step(again, input);
        }
        EXPECT_EQ(sim::stateHash(again), server.hash()) << map << ' ' << index;
    }
    EXPECT_GT(tally.captures, 0) << map;
    return tally;
}

TEST(SlowObjectives, ArePlayedToTheEndOnTheBasePacksMapsAndReplaysGiveTheSameHash) {
    int64_t defusals = 0;
    for (const std::string map : {"mp_oiw_town", "mp_oiw_yard", "mp_oiw_valley"}) {
        const Tally tally = playEveryMode(map, 6, map == "mp_oiw_yard");
        EXPECT_GT(tally.plants, 0) << map;
        defusals += tally.defusals;
    }
    EXPECT_GT(defusals, 0);
}

// On maps this small, a crowd keeps everyone from the bomb.
TEST(SlowObjectives, ArePlacedAndPlayedOnRealMapsThatHaveNone) {
    SKIP_WITHOUT_CORPUS();
    const Tally arena = playEveryMode((test::corpusFolder() / "maps/mp_surv_testmap").string(), 2, true);
    const Tally source =
        playEveryMode((test::corpusFolder() / "sources/mp_pussthecat_org_l").string(), 2, false);
    EXPECT_GT(arena.defusals, 0);
    EXPECT_GT(source.defusals, 0);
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
