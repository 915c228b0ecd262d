// One bot, and flags that it can reach only by one kind of passage.
#include <gtest/gtest.h>

#include "bot_match.h"
#include "bots/level_mesh.h"
#include "bots/reach.h"

namespace oiw::bots {
namespace {

using test::MapBuilder;

struct Obstacle {
    const char* name;
    MapBuilder map;  // the bot starts at the origin
    float floorAtGoal = 0;
};

sim::Layout flagsAt(float height) {
    return {.sites = {{.origin = {500, -30, height}, .radius = 64, .height = 100},
                      {.origin = {500, 30, height}, .radius = 64, .height = 100}}};
}

// A hall whose floor is at z = 0 up to x = 200, and at `beyond` from `resumes` on.
MapBuilder hall(float beyond, float resumes = 200) {
    return MapBuilder{}
        .room({-150, -100, -900}, {650, 100, 600})
        .box({-150, -100, -900}, {200, 100, 0})
        .box({resumes, -100, -900}, {650, 100, beyond});
}

std::vector<Obstacle> obstacles() {
    namespace flags = assets::surface_flags;
    constexpr test::Surface rungs{assets::contents::playerClip, flags::ladder};
    MapBuilder stairs = hall(96, 320);
    for (float step = 0; step < 8; ++step)
        stairs.box({200 + 15 * step, -100, -900}, {320, 100, 12 * (step + 1)});  // NOLINT(cert-flp30-c)
    return {{"stairs", stairs, 96},
            {"ladder up", hall(250).box({196, -12, 0}, {200, 12, 250}, rungs), 250},
            {"ladder down", hall(-350).box({200, -12, -350}, {204, 12, 0}, rungs), -350},
            {"mantle on",
             hall(52).box({200, -100, 50}, {260, 100, 53}, {assets::contents::mantle, flags::mantleOn}), 52},
            {"mantle over",
             hall(0)
                 .box({200, -100, 0}, {208, 100, 45})
                 .box({200, -100, 43}, {208, 100, 46}, {assets::contents::mantle, flags::mantleOver})},
            {"hop", hall(28), 28},
            {"drop", hall(-100), -100},
            {"gap", hall(0, 280)},
            {"crouch space", hall(0).box({200, -100, 56}, {330, 100, 600})}};
}

TEST(Passages, AreFoundFromCollisionAloneAndCrossedUnhurt) {
    for (const auto& [name, map, floorAtGoal] : obstacles()) {
        for (uint64_t seed = 0; seed < 3; ++seed) {
            test::BotMatch match{test::armedLevel(map, sim::Mode::Domination), seed};
            match.input.layout = flagsAt(floorAtGoal);
            EXPECT_EQ(checkReach(match.level, *match.input.layout, match.mesh).faults.size(), 0) << name;
            const auto level = static_cast<float>(seed) / 2;
            const sim::Slot bot =
                match.place(sim::Team::Allies, {0, 60 - 120 * level, 0}, 170 * level, level);
            const Vec3 goal{500, 0, floorAtGoal};
            EXPECT_TRUE(
                match.timeUntil([&] { return glm::distance(match.state(bot).origin, goal) < 110; }, 15))
                << name << ": " << match.bots.describe(bot);
            EXPECT_EQ(match.records[bot].falls, 0) << name;
        }
    }
}

// The ledge can be climbed at one place, and there only by a bot that has come at it anew from the side.
TEST(Passages, ThatFailedAreTriedAgainFromAnotherSpot) {
    const MapBuilder map = hall(52).box({200, -24, 50}, {260, 24, 53},
                                        {assets::contents::mantle, assets::surface_flags::mantleOn});
    for (uint64_t seed = 0; seed < 3; ++seed) {
        test::BotMatch match{test::armedLevel(map, sim::Mode::Domination), seed};
        match.input.layout = flagsAt(52);
        const sim::Slot bot = match.place(sim::Team::Allies, {0, 0, 0}, 0, 0.5F);
        match.tick();
        std::optional<float> firstTry;
        bool steppedAside = false;
        match.doctor = [&](sim::Snapshot& snapshot) {
            sim::PlayerState& state = snapshot.own[bot].state;
            if (!firstTry && state.hint == sim::MoveHint::Mantle) firstTry = state.origin.y;
            steppedAside = steppedAside || (firstTry && glm::abs(state.origin.y - *firstTry) > 20);
            if (!steppedAside) state.hint = sim::MoveHint::None;
        };
        ASSERT_TRUE(match.timeUntil([&] { return firstTry.has_value(); }, 10)) << match.bots.describe(bot);
        EXPECT_TRUE(match.timeUntil([&] { return match.state(bot).origin.z > 50; }, 6))
            << seed << ": " << match.bots.describe(bot);
    }
}

TEST(Passages, ThatNoPlayerCouldCrossAreNamedByTheCheck) {
    const std::vector<Obstacle> impassable{{"wall", hall(90), 90},
                                           {"fatal drop", hall(-400), -400},
                                           {"chasm", hall(0, 420)},
                                           {"slit", hall(0).box({200, -100, 25}, {330, 100, 600})}};
    base::Jobs jobs{1};
    for (const auto& [name, map, floorAtGoal] : impassable) {
        const sim::Level level = test::armedLevel(map, sim::Mode::Domination);
        const Reach reach = checkReach(level, flagsAt(floorAtGoal), meshOf(level, jobs, {}));
        ASSERT_EQ(reach.faults.size(), 2) << name;
        EXPECT_EQ(reach.faults[1],
                  fmt::format("no way to objective B at 500 30 {} from 1 of the spawn points, such as 0 0 0",
                              floorAtGoal));
    }
}

}  // namespace
}  // namespace oiw::bots
