// What bots are taught shows in how they play.
#include <gtest/gtest.h>

#include "bot_match.h"
#include "bots/hand.h"
#include "learn/actor.h"
#include "learn/study.h"
#include "support/test_maps.h"

namespace oiw::test {
namespace {

// A hall with a block in the middle, which leaves a way on the north side and one on the south.
sim::Level hallOfTwoWays() {
    const auto map =
        MapBuilder{}.room({-900, -450, 0}, {900, 450, 300}).box({-450, -200, 0}, {450, 200, 300}).build();
    assets::MapEntities entities;
    for (const char* origin : {"-800 0 8", "800 0 8"})
        entities.entities.push_back({{{"classname", "mp_tdm_spawn"}, {"origin", origin}}});
    return levelOf(map, entities);
}

bots::Schooling taughtBy(const Actor& actor) {
    learn::Study study = learn::studyOf(std::array{learn::Play{"mp_hall", {actor.track}}});
    return {.lore = learn::loreOf(study.maps["mp_hall"]), .clips = std::move(study.clips)};
}

// The seconds that a bot spends so, in three minutes alone in the hall.
float secondsSpent(bots::Schooling schooling, const auto& isSo) {
    BotMatch match{hallOfTwoWays(), 1, std::move(schooling)};
    match.addBots(1, 0.5F);
    float seconds = 0;
    for (int tick = 0; tick < 180'000 / sim::tickMs; ++tick) {
        match.tick();
        if (isSo(match.snapshot.own[0].state)) seconds += sim::tickSeconds;
    }
    return seconds;
}

bool isUnderWay(const sim::PlayerState& state) {
    return glm::length(Vec2{state.velocity}) > 60;
}

TEST(SlowSchooling, BotsTakeTheLaneThatPlayersTook) {
    for (const float side : {1.0F, -1.0F}) {
        Actor actor;
        for (int life = 0; life < 4; ++life)
            actor.spawn({-800, 0, 0})
                .walk({-520, 320 * side, 0})
                .walk({520, 320 * side, 0})
                .walk({800, 0, 0});
        const auto secondsOn = [&](float way) {
            return secondsSpent({.lore = taughtBy(actor).lore}, [&](const sim::PlayerState& state) {
                return isUnderWay(state) && std::abs(state.origin.x) < 100 && state.origin.y * way > 0;
            });
        };
        EXPECT_GT(secondsOn(side), 2 * secondsOn(-side)) << side;
    }
}

TEST(SlowSchooling, BotsHoldWherePlayersHeldAndWatchWhatTheyWatched) {
    constexpr Vec3 spot{650, 250, 0};
    Actor actor;
    for (int life = 0; life < 4; ++life) actor.spawn({800, 0, 0}).walk(spot).wait(4, -105).walk({800, 0, 0});
    const auto holdsThere = [&](const sim::PlayerState& state) {
        return !isUnderWay(state) && glm::distance(state.origin, spot) < 48 &&
               std::abs(state.view.yaw + 105) < 15;
    };
    EXPECT_GT(secondsSpent({.lore = taughtBy(actor).lore}, holdsThere), 2 + 2 * secondsSpent({}, holdsThere));
}

TEST(SlowSchooling, BotsWalkAsTheClipsDo) {
    Actor actor;
    actor.spawn({}).now.view.x = -25;
    actor.walk({3000, 0, 0}, 120, 0, sim::Stance::Crouch);
    const auto creepsLookingUp = [](const sim::PlayerState& state) {
        return isUnderWay(state) && state.stance == sim::Stance::Crouch && state.view.pitch < -20;
    };
    EXPECT_LT(secondsSpent({}, creepsLookingUp), 2);
    EXPECT_GT(secondsSpent({.clips = taughtBy(actor).clips}, creepsLookingUp), 24);
}

struct HandsFlicks {
    float meanMs = 0;  // until the crosshair first is on the target
    int overshoots = 0;
    int settled = 0;
};

HandsFlicks hundredFlicks(float skill, float degrees) {
    constexpr float width = 2;
    const bots::Traits traits = bots::traitsFor(skill);
    base::Random random{1};
    HandsFlicks flicks;
    for (int count = 0; count < 100; ++count) {
        bots::Hand hand{{0, 0}};
        bool arrived = false;
        float farthest = 0;
        for (int tick = 0; tick < 375; ++tick) {
            hand.reach({0, degrees}, width, traits.turnSpeed, traits, random);
            farthest = std::max(farthest, hand.view().y);
            arrived = arrived || hand.view().y > degrees - width / 2;
            if (!arrived) flicks.meanMs += sim::tickMs / 100.0F;
        }
        if (farthest > degrees + width / 2) ++flicks.overshoots;
        if (glm::length(hand.offsetTo({0, degrees})) < width / 2) ++flicks.settled;
    }
    return flicks;
}

TEST(Hand, TakesTheSameTimeMoreForEachDoubling) {
    const float near = hundredFlicks(0.5F, 10).meanMs;
    const float middle = hundredFlicks(0.5F, 30).meanMs;
    const float far = hundredFlicks(0.5F, 90).meanMs;
    EXPECT_GT(middle, near);
    EXPECT_NEAR((far - middle) / (middle - near), 1, 0.5) << "at a steady speed it would be 3";
    EXPECT_LT(hundredFlicks(1, 30).meanMs, middle * 0.7F);
}

TEST(Hand, MissesAndCorrects) {
    const HandsFlicks flicks = hundredFlicks(0.5F, 40);
    EXPECT_GT(flicks.overshoots, 25);
    EXPECT_LT(flicks.overshoots, 85);
    EXPECT_EQ(flicks.settled, 100);
}

}  // namespace
}  // namespace oiw::test
