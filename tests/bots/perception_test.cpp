// What bots find out, and what they may not.
#include <gtest/gtest.h>

#include "assets/gfx_world.h"
#include "bot_match.h"
#include "bots/thickets.h"
#include "pack/built_pack.h"

namespace oiw::bots {
namespace {

using sim::Team;
using test::armedLevel;
using test::BotMatch;
using test::pillars;

enum class Screen : uint8_t { None, Wall, Foliage, Bush, Model, Smoke, Flash };

sim::Level screenedLevel(Screen screen) {
    namespace contents = assets::contents;
    test::MapBuilder map = pillars(600).box({584, 24, -16}, {616, 56, 0});
    const uint32_t filling = screen == Screen::Wall      ? contents::solid
                             : screen == Screen::Foliage ? contents::foliage
                             : screen == Screen::Model   ? contents::shotClip
                                                         : 0;
    if (filling != 0) map.box({400, -200, -99}, {408, 200, 200}, {filling});
    sim::Level level = armedLevel(map);
    const assets::StaticModel bush{
        .model = "oiw_standin_bush", .placement = {.origin = {400, 0, -40}}, .scale = 4};
    if (screen == Screen::Bush) level.thickets = findThickets({&bush, 1}, test::builtPack());
    return level;
}

// Where the best of bots looks and what it presses, in 20 s with an enemy who keeps still at `hideout`.
std::vector<std::pair<float, sim::Buttons>> conductBefore(Screen screen, Vec3 hideout) {
    BotMatch match{screenedLevel(screen)};
    match.doctor = [&](sim::Snapshot& snapshot) {
        if (screen == Screen::Smoke)
            snapshot.things = {
                {.id = 1, .kind = sim::ThingKind::Smoke, .origin = {400, 0, 0}, .ageMs = 5000}};
        if (screen == Screen::Flash && !snapshot.own.empty()) snapshot.own[0].state.flashedMs = 3000;
    };
    const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 1);
    match.place(Team::Axis, hideout, 180);
    std::vector<std::pair<float, sim::Buttons>> conduct;
    for (int tick = 0; tick < 2500; ++tick) {
        match.tick();
        conduct.emplace_back(match.state(bot).view.yaw, match.state(bot).heldButtons);
    }
    EXPECT_EQ(match.records[bot].shots > 0, screen == Screen::None);
    return conduct;
}

TEST(Perception, ASilentPlayerWhoIsHiddenChangesNothingThatABotDoes) {
    using enum Screen;
    for (const Screen screen : {None, Wall, Foliage, Bush, Model, Smoke, Flash}) {
        SCOPED_TRACE(static_cast<int>(screen));
        EXPECT_EQ(conductBefore(screen, {600, 0, 0}) == conductBefore(screen, {600, 40, 0}), screen != None);
    }
}

// With its head held still, so that the angle stays.
float secondsToNotice(float range, float degreesAside) {
    BotMatch match{armedLevel(pillars(range))};
    match.doctor = [&](sim::Snapshot& snapshot) {
        if (!snapshot.own.empty()) snapshot.own[0].state.view = {.yaw = degreesAside};
    };
    const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, degreesAside, 0.5F);
    match.place(Team::Axis, {range, 0, 0}, 0);
    return match.timeUntilSaid(bot, "aiming at", 5).value_or(5);
}

TEST(Perception, TakesLongerFarOffAndAtTheEdgeOfView) {
    const float ahead = secondsToNotice(300, 0);
    EXPECT_NEAR(ahead, 0.4, 0.15);
    EXPECT_GT(secondsToNotice(3000, 0), ahead * 1.4F);
    EXPECT_GT(secondsToNotice(300, 45), ahead * 1.4F);
    EXPECT_LT(secondsToNotice(300, 45), 2);
    EXPECT_EQ(secondsToNotice(300, 120), 5);
}

TEST(Perception, HearsAShotThroughAWallAndForgetsItInTime) {
    for (const bool silenced : {false, true}) {
        BotMatch match{armedLevel(pillars(1500).box({400, -200, -99}, {408, 200, 200}))};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.5F);
        const sim::Slot enemy = match.place(Team::Axis, {1500, 0, 0}, 0, {}, silenced ? "m4 silencer" : "m4");
        match.hold(enemy, sim::button::attack, {});
        EXPECT_EQ(match.timeUntilSaid(bot, "heard an enemy", 3).has_value(), !silenced);
        match.hold(enemy, 0, {});
        match.run(5);
        EXPECT_EQ(match.timeUntilSaid(bot, "heard an enemy", 1).has_value(), !silenced);
        match.run(10);
        EXPECT_FALSE(match.timeUntilSaid(bot, "an enemy", 1));
    }
}

TEST(Perception, IsToldByASideThatSeesButNotInFreeForAll) {
    for (const sim::Mode mode : {sim::Mode::TeamDeathmatch, sim::Mode::FreeForAll}) {
        // The watcher looks through glass, so no shot gives the enemy away.
        const auto map = pillars(600)
                             .box({300, -99, -99}, {304, 99, 200}, {assets::contents::glass})
                             .box({-99, 200, -99}, {900, 208, 300})
                             .box({-16, 384, -16}, {16, 416, 0});
        BotMatch match{armedLevel(map, mode)};
        match.place(Team::Allies, {0, 0, 0}, 0, 1);
        const sim::Slot listener = match.place(Team::Allies, {0, 400, 0}, 0, 0.5F);
        match.place(Team::Axis, {600, 0, 0}, 0);
        const auto seconds = match.timeUntilSaid(listener, "was told of an enemy", 5);
        EXPECT_EQ(seconds.has_value(), mode == sim::Mode::TeamDeathmatch);
        EXPECT_GT(seconds.value_or(5), 0.7F);
    }
}

TEST(Perception, CallsAUavAndReadsItsSweepsUnlessJammed) {
    for (const bool jams : {false, true}) {
        BotMatch match{screenedLevel(Screen::Wall)};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.5F);
        match.place(Team::Axis, {600, 0, 0}, 0, {}, jams ? "m4 uav_jammer" : "m4");
        match.input.streaks = {{bot, sim::Streak::Uav}};
        EXPECT_EQ(match.timeUntilSaid(bot, "the UAV showed an enemy at 600 0", 10).has_value(), !jams);
    }
}

}  // namespace
}  // namespace oiw::bots
