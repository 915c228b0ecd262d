#include <set>

#include "bot_match.h"
#include "bots/level_mesh.h"
#include "support/corpus.h"
#include "support/test_maps.h"

namespace oiw::bots {
namespace {

using sim::EventKind;
using sim::Team;
using test::BotMatch;
using test::BotRecord;
using test::levelOf;
using test::MapBuilder;
using test::pillars;

sim::Level duelLevel(const MapBuilder& map) {
    sim::Level level = levelOf(map.build());
    level.spawns.push_back({{0, 0, 0.125F}});
    return level;
}

MapBuilder yard() {
    return MapBuilder{}
        .room({-700, -700, 0}, {700, 700, 300})
        .box({-20, -450, 0}, {20, 450, 300})
        .box({200, 200, 0}, {330, 330, 100})
        .box({-450, -300, 0}, {-300, 100, 80})
        .ramp({-300, -300, 0}, {-120, -200, 80}, {-1, 0});
}

// The mean time that a bot of this skill needs to kill someone who stands still 800 inches before it.
float meanSecondsToKill(float skill) {
    constexpr int rounds = 8;
    constexpr float limit = 20;
    float total = 0;
    for (uint64_t seed = 0; seed < rounds; ++seed) {
        BotMatch match{duelLevel(pillars(800)), seed};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, skill);
        match.run(1.5F);
        match.input.teleports.push_back({bot, {0, 0, 60.125F}, {}});
        match.place(Team::Axis, {800, 0, 0}, 0);
        total += match.timeUntil(EventKind::Kill, bot, limit).value_or(limit);
    }
    return total / rounds;
}

TEST(Bots, KillSoonerTheMoreSkilledTheyAre) {
    const float veteran = meanSecondsToKill(1);
    const float regular = meanSecondsToKill(0.5F);
    EXPECT_LT(veteran, 2);
    EXPECT_GT(regular, veteran + 0.5F);
    EXPECT_LT(regular, 6);
    EXPECT_GT(meanSecondsToKill(0), 12);
}

TEST(Bots, NeedAMomentToReactAndThenAimDownTheSights) {
    BotMatch match{duelLevel(pillars(800))};
    const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.5F);
    match.run(2);
    match.input.teleports.push_back({bot, {0, 0, 60.125F}, {}});
    match.place(Team::Axis, {800, 0, 0}, 0);
    const float seconds = match.timeUntil(EventKind::Shot, bot, 9).value_or(9);
    EXPECT_GT(seconds, 0.5F);
    EXPECT_LT(seconds, 2);
    EXPECT_EQ(match.records[bot].sightedShots, 1);
}

TEST(Bots, HoldFireAtFriendsAndAtWhatWallsOrGlassCover) {
    for (const uint32_t wall : {0U, assets::contents::solid, assets::contents::glass}) {
        BotMatch match{duelLevel(pillars(400).box({200, -500, -99}, {208, 500, 300}, {wall}))};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 1);
        match.place(wall == 0 ? Team::Allies : Team::Axis, {400, 0, 0}, 0);
        EXPECT_FALSE(match.timeUntil(EventKind::Shot, bot, 10)) << wall;
    }
}

// A bot with its back to an enemy, in a lane that it cannot leave soon.
TEST(Bots, DoNotSeeBehindThemButTurnOnAShooter) {
    for (const bool shoots : {false, true}) {
        BotMatch match{duelLevel(MapBuilder{}.room({-600, -60, 0}, {9000, 60, 200}))};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.5F);
        const sim::Slot enemy = match.place(Team::Axis, {-500, 0, 0}, 180);
        match.run(1);
        if (shoots) {
            const uint8_t epoch = match.snapshot.own[enemy].state.epoch;
            sim::UserCmd command{.epoch = epoch, .buttons = sim::button::attack, .pitch = -9000};
            for (command.number = 1; command.number < 140; ++command.number) {
                match.input.commands.push_back({enemy, command});
            }
        }
        EXPECT_EQ(match.timeUntil(EventKind::Shot, bot, 4).has_value(), shoots);
    }
}

TEST(Bots, PlayAMatchWithEveryControl) {
    BotMatch match{levelOf(yard().build())};
    match.addBots(6, 0.5F);
    match.run(60);
    EXPECT_GT(std::min(match.snapshot.match.teamScores[0], match.snapshot.match.teamScores[1]), 0);
    int reloads = 0;
    for (const BotRecord& bot : match.records) {
        EXPECT_GT(bot.distance, 3000);
        EXPECT_GT(bot.sprintSeconds, 0);
        EXPECT_LT(bot.stuckSeconds, 2);
        EXPECT_LT(bot.fastestTurn, bots::traitsFor(1).turnSpeed);
        reloads += bot.reloads;
    }
    EXPECT_GT(reloads, 0);
}

TEST(Bots, StayOnNarrowBridgesOverAVoid) {
    MapBuilder map;
    for (const float side : {-400.0F, 400.0F}) {
        map.box({side - 150, -500, -16}, {side + 150, 500, 0})
            .box({-400, side - 40, -16}, {400, side + 40, 0});
    }
    BotMatch match{levelOf(map.build())};
    match.addBots(8, 0.2F);
    match.run(90);
    for (const BotRecord& bot : match.records) {
        EXPECT_EQ(bot.falls, 0);
        EXPECT_GT(bot.distance, 2000);
    }
}

TEST(Bots, GetPastSomeoneWhoStandsInTheWay) {
    BotMatch match{duelLevel(MapBuilder{}.room({-100, -50, 0}, {3000, 50, 200}))};
    const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.5F);
    match.place(Team::Allies, {200, 0, 0}, 0);
    match.run(4);
    EXPECT_GT(match.snapshot.players[bot].origin.x, 400);
}

TEST(Bots, PlayTheSameForTheSameSeed) {
    const auto hashOf = [](uint64_t seed) {
        BotMatch match{levelOf(yard().build()), seed};
        match.addBots(4, 0.7F);
        match.run(10);
        return sim::stateHash(match.world);
    };
    EXPECT_EQ(hashOf(1), hashOf(1));
    EXPECT_NE(hashOf(1), hashOf(2));
}

TEST(Bots, SendOneCommandEachUntilRemoved) {
    BotMatch match{levelOf(MapBuilder{}.build())};
    match.addBots(3, 0.5F);
    match.run(1);
    match.bots.remove(1);
    match.bots.add(9, 0.5F);
    std::vector<sim::PlayerCommand> commands;
    match.bots.think(match.snapshot, commands);
    ASSERT_EQ(commands.size(), 2);
    EXPECT_EQ(commands[1].slot, 2);
}

TEST(BotNames, AreAllDifferent) {
    std::set<std::string> names;
    for (size_t i = 0; i < sim::maxPlayers; ++i) names.insert(sim::cleanName(botName(i)));
    EXPECT_EQ(names.size(), sim::maxPlayers);
}

TEST(SlowCorpus, TwelveBotsPlayFiveMinutesOnARealMap) {
    SKIP_WITHOUT_CORPUS();
    BotMatch match{test::corpusLevel("mp_surv_testmap")};
    match.addBots(12, 0.5F);
    match.run(300);
    EXPECT_GT(std::min(match.snapshot.match.teamScores[0], match.snapshot.match.teamScores[1]), 200);
    for (const BotRecord& bot : match.records) {
        EXPECT_GT(bot.distance, 10000);
        EXPECT_LT(bot.stuckSeconds, 6);
        EXPECT_EQ(bot.falls, 0);
    }
}

TEST(SlowCorpus, MapsWithTooFewSpawnsGetMoreAndNobodyFallsOff) {
    SKIP_WITHOUT_CORPUS();
    for (const char* name : {"mp_lobby", "mp_bouncebuilder"}) {
        BotMatch match{test::corpusLevel(name)};
        EXPECT_GT(match.level.spawns.size() + match.input.addedSpawns.size(), 8) << name;
        match.addBots(8, 0.5F);
        match.run(60);
        for (const BotRecord& bot : match.records) {
            EXPECT_GT(bot.distance, 1000) << name;
            EXPECT_EQ(bot.falls, 0) << name;
        }
    }
}

}  // namespace
}  // namespace oiw::bots
