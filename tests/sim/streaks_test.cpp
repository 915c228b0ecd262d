#include <gtest/gtest.h>

#include "field.h"

namespace oiw::sim {
namespace {

constexpr Slot caller = 0;
constexpr Slot prey = 1;

struct Skies : Field {
    Skies() : Field{Mode::TeamDeathmatch} {}

    void call(Streak streak) {
        input.streaks.push_back({caller, streak});
        tick();
        tap(caller, button::streak);
    }

    Helicopter craft() const { return match().helicopter.value_or(Helicopter{}); }
};

TEST(Streaks, ComeAt3And5And7KillsInOneLifeAndOutliveTheirEarner) {
    Skies skies;
    using enum Streak;
    for (const Streak expected : {None, None, Uav, Uav, Airstrike, Airstrike, Helicopter}) {
        skies.until([&] { return skies.state(prey).alive; });
        skies.kill(caller, prey);
        EXPECT_EQ(skies.snapshot.own[0].streak, expected);
    }
    skies.input.suicides.push_back(caller);
    skies.run(8);
    EXPECT_EQ(skies.snapshot.own[0].streak, Helicopter);
    skies.tap(caller, button::streak);
    skies.input.streaks.push_back({prey, None});
    skies.kill(caller, prey);
    EXPECT_EQ(skies.snapshot.own[0].streak, None);
}

TEST(Uav, SweepsEvery4SecondsFor30ShowsNoJammerAndTellsOnlyItsSide) {
    Skies skies;
    const Slot comrade = skies.place(Team::Allies, {0, 2000, 0});
    skies.place(Team::Axis, {0, -2000, 0}, 0, "m4 uav_jammer");
    skies.call(Streak::Uav);
    const auto sweepsFor = [&](Slot viewer) {
        return std::ranges::count(cutFor(skies.snapshot, {&viewer, 1}).events, EventKind::Sweep,
                                  &Event::kind);
    };
    EXPECT_EQ(sweepsFor(comrade), 1);
    EXPECT_EQ(sweepsFor(prey), 0);
    EXPECT_NEAR(skies.until([&] { return skies.snapshot.ownView(comrade)->uavMs == 0; }, 40), 30, 0.02);
    const std::vector<Event> sweeps = skies.eventsOf(EventKind::Sweep);
    ASSERT_EQ(sweeps.size(), 8U);
    EXPECT_EQ(std::ranges::count(sweeps, prey, &Event::target), 8);
    EXPECT_EQ((sweeps[1].tick - sweeps[0].tick) * tickMs, 4000);
}

TEST(Airstrike, ThreeJetsDrop12BombletsEachAboutTheMark) {
    Skies skies;
    skies.held[caller].setMark({3000, 0});
    skies.call(Streak::Airstrike);
    skies.call(Streak::Airstrike);
    EXPECT_EQ(skies.snapshot.own[0].streak, Streak::Airstrike);
    skies.run(14);
    const std::vector<Event> blasts = skies.eventsOf(EventKind::Explosion);
    ASSERT_EQ(blasts.size(), 36U);
    Vec3 middle{0};
    for (const Event& blast : blasts) middle += blast.to / 36.0F;
    EXPECT_LT(glm::distance(middle, Vec3{3000, 0, 0}), 200);
    EXPECT_EQ(skies.eventsOf(EventKind::Kill).at(0).actor, caller);
    EXPECT_EQ(skies.eventsOf(EventKind::Kill).at(0).weapon, skies.idOf("artillery_mp"));
}

TEST(Helicopter, FliesItsPathsKillsForItsCallerAndLeaves) {
    Skies skies;
    skies.place(Team::Axis, {3000, 150, 0});
    skies.call(Streak::Helicopter);
    std::array<float, 3> nearest{1e9F, 1e9F, 1e9F};
    skies.until(
        [&] {
            const std::array<Vec3, 3> nodes{{{0, 2000, 1000}, {2000, 0, 1000}, {0, -2000, 1000}}};
            for (size_t node = 0; node < 3; ++node)
                nearest[node] = std::min(nearest[node], glm::distance(skies.craft().origin, nodes[node]));
            return !skies.match().helicopter;
        },
        90);
    EXPECT_FALSE(skies.match().helicopter);
    EXPECT_LT(std::ranges::max(nearest), 460);
    EXPECT_GE(skies.snapshot.player(caller)->score.kills, 2);
    EXPECT_EQ(skies.eventsOf(EventKind::Kill).at(0).cause, DamageCause::Helicopter);
    EXPECT_EQ(skies.eventsOf(EventKind::Launch).at(0).weapon, skies.idOf("cobra_ffar_mp"));
    EXPECT_EQ(skies.snapshot.player(caller)->score.deaths, 0);
}

// 40 a bullet: 42 at 0.3 of that to get through 500 of armour, and 15 more for the 1100.
TEST(Helicopter, SmokesAfterItsArmourAndCrashesAfter1100) {
    Skies skies;
    skies.level.weapons[0].minDamage = 40;
    skies.level.weapons[skies.level.arsenal.cannon].playerDamage = 0;
    skies.level.weapons[skies.level.arsenal.cannon].damage =
        skies.level.weapons[skies.level.arsenal.cannon].minDamage = 0;
    skies.tune(&Tuning::flinchScale, 0);
    skies.move(prey, {0, 0, 0});
    skies.call(Streak::Helicopter);
    const auto hitsUntil = [&](const auto& isSo) {
        skies.until([&] {
            skies.aim(prey, skies.craft().origin);
            skies.held[prey].buttons = button::attack;
            return isSo();
        });
        return std::ranges::count(skies.eventsOf(EventKind::Notice), Notice::HelicopterHit, &Event::notice);
    };
    EXPECT_EQ(hitsUntil([&] { return skies.craft().smoking; }), 42);
    EXPECT_EQ(hitsUntil([&] { return skies.craft().phase == FlightPhase::Crashing; }), 57);
    EXPECT_GT(skies.untilNext(EventKind::Explosion), 2);
    EXPECT_FALSE(skies.match().helicopter);
}

TEST(Helicopter, LeavesWithItsCallerAndNeedsPaths) {
    Skies skies;
    skies.call(Streak::Helicopter);
    skies.input.leaves.push_back(caller);
    skies.run(1);
    EXPECT_EQ(skies.craft().phase, FlightPhase::Leaving);

    Range range;
    range.place(Team::Allies, {0, 0, 0});
    range.input.streaks.push_back({caller, Streak::Helicopter});
    range.tap(caller, button::streak);
    EXPECT_FALSE(range.world.match.helicopter);
}

}  // namespace
}  // namespace oiw::sim
