#include <gtest/gtest.h>

#include "arena.h"

namespace oiw::sim {
namespace {

constexpr Slot shooter = 0;
constexpr Slot target = 1;

struct Duel : Arena {
    explicit Duel(float distance, Team targetTeam = Team::Axis,
                  const test::MapBuilder& map = test::MapBuilder{}.floor(8192))
        : Arena{map} {
        place(Team::Allies, {0, 0, 0});
        place(targetTeam, {distance, 0, 0}, 180);
    }

    // Returns the damage done.
    int shootAt(float height) {
        const int before = health(target);
        aim(shooter, state(target).origin + Vec3{0, 0, height});
        tap(shooter, button::attack);
        const int damage = before - health(target);
        run(0.2F);
        return damage;
    }

    void kill() {
        while (state(target).alive) ASSERT_GT(shootAt(48), 0);
    }
};

TEST(Weapon, FiresAtItsRateThenReloadsByItself) {
    Arena arena;
    arena.place(Team::Allies, {0, 0, 0});
    arena.held[shooter].buttons = button::attack;
    arena.run(2.95F);
    const auto shots = arena.eventsOf(EventKind::Shot);
    ASSERT_EQ(shots.size(), 30U);
    EXPECT_NEAR(static_cast<double>((shots.back().tick - shots.front().tick) * tickMs), 2900, tickMs);
    arena.held[shooter].buttons = 0;
    arena.run(3);
    EXPECT_EQ(arena.state(shooter).weapon.held().clip, 0);
    arena.run(0.1F);
    EXPECT_EQ(arena.state(shooter).weapon.held().clip, 30);
    EXPECT_EQ(arena.state(shooter).weapon.held().reserve, 30);
}

TEST(Weapon, FiresAsManyRoundsForEachPullAsItsTypeSays) {
    using assets::FireType;
    for (const auto& [type, rounds] :
         {std::pair{FireType::SingleShot, 1U}, {FireType::BurstOfTwo, 2}, {FireType::BurstOfThree, 3}}) {
        assets::Weapon weapon = test::plainRifle();
        weapon.fireType = type;
        Arena arena{test::MapBuilder{}.floor(8192), weapon};
        arena.place(Team::Allies, {0, 0, 0});
        arena.tap(shooter, button::attack);
        arena.run(1);
        EXPECT_EQ(arena.eventsOf(EventKind::Shot).size(), rounds);
        arena.held[shooter].buttons = button::attack;
        arena.run(1);
        EXPECT_EQ(arena.eventsOf(EventKind::Shot).size(), 2 * rounds);
    }
}

TEST(Weapon, ABoltTakesItsTimeAndRoundsAreFedOneByOne) {
    assets::Weapon weapon = test::plainRifle();
    weapon.boltAction = weapon.ammunition.segmentedReload = true;
    weapon.times.rechamber = 900;
    weapon.reloadTime = 500;
    weapon.ammunition.reloadAdd = 1;
    Arena arena{test::MapBuilder{}.floor(8192), weapon};
    arena.place(Team::Allies, {0, 0, 0});
    const WeaponState& gun = arena.state(shooter).weapon;
    arena.held[shooter].buttons = button::attack;
    arena.run(2.5F);
    EXPECT_EQ(gun.held().clip, 27);
    arena.held[shooter].buttons = 0;
    arena.tap(shooter, button::reload);
    arena.run(1.1F);
    EXPECT_EQ(gun.held().clip, 29);
    arena.run(0.5F);
    EXPECT_EQ(gun.held().clip, 30);
    EXPECT_FALSE(gun.reloading());
}

TEST(Weapon, AReloadKeepsTheRoundsAndASprintAbandonsIt) {
    Arena arena;
    arena.place(Team::Allies, {0, 0, 0});
    const WeaponState& gun = arena.state(shooter).weapon;
    arena.tap(shooter, button::attack);
    arena.tap(shooter, button::reload);
    arena.held[shooter].forward = 127;
    arena.tap(shooter, button::sprint);
    arena.run(2.5F);
    EXPECT_EQ(gun.held().clip, 29);
    arena.held[shooter].forward = 0;
    arena.tap(shooter, button::reload);
    arena.run(2);
    EXPECT_EQ(gun.held().clip, 30);
    EXPECT_EQ(gun.held().reserve, 59);
}

TEST(Weapon, ScattersFromTheHipKicksUpAndIsTrueDownTheSights) {
    Arena arena{test::MapBuilder{}.floor(8192), test::livelyRifle()};
    arena.place(Team::Allies, {0, 0, 0});
    const auto degreesOff = [&] {
        arena.tap(shooter, button::attack);
        const Event shot = arena.events.back();
        arena.run(0.04F);
        EXPECT_LT(arena.state(shooter).aimAngles().pitch, -0.1F);
        arena.run(1);
        return std::acos(glm::normalize(shot.to - shot.from).x) * 57.29578F;
    };
    float widest = 0;
    for (int shot = 0; shot < 20; ++shot) widest = std::max(widest, degreesOff());
    EXPECT_GT(widest, 2);
    EXPECT_LE(widest, 3.01);
    arena.held[shooter].buttons = button::aim;
    arena.run(0.25F);
    EXPECT_LT(degreesOff(), 0.05);
}

TEST(Damage, FallsWithRangeAndRisesForTheHead) {
    EXPECT_EQ(Duel{500}.shootAt(48), 40);
    EXPECT_EQ(Duel{1500}.shootAt(48), 30);
    EXPECT_EQ(Duel{3000}.shootAt(48), 20);
    EXPECT_EQ(Duel{500}.shootAt(64), 56);
    EXPECT_EQ(Duel{500}.shootAt(75), 0);
}

TEST(Damage, SparesFriendsAndStopsAtShotClipButNotPlayerClip) {
    const auto behind = [](uint32_t contents) {
        return Duel{500, Team::Axis,
                    test::MapBuilder{}.floor(8192).box({200, -50, 0}, {208, 50, 99}, {contents})}
            .shootAt(48);
    };
    EXPECT_EQ(Duel(500, Team::Allies).shootAt(48), 0);
    EXPECT_EQ(behind(assets::contents::solid), 0);
    EXPECT_EQ(behind(assets::contents::shotClip), 0);
    EXPECT_EQ(behind(assets::contents::playerClip), 40);
}

TEST(Damage, HealsAfterFiveQuietSeconds) {
    Duel duel{500};
    duel.shootAt(48);
    duel.run(4.7F);
    EXPECT_EQ(duel.health(target), 60);
    duel.run(1);
    EXPECT_EQ(duel.health(target), 100);
}

TEST(Damage, HitsWhereTheShooterSawTheTargetUpToAQuarterSecondAgo) {
    const auto damageWithLag = [](int seenMsAgo, int claimedMs) {
        Duel duel{500};
        duel.held[target].right = 127;
        duel.run(1);
        duel.aim(shooter, duel.state(target).origin + Vec3{0, 0, 48});
        duel.run(static_cast<float>(seenMsAgo) / 1000);
        duel.lagMs = claimedMs;
        duel.tap(shooter, button::attack);
        return 100 - duel.health(target);
    };
    EXPECT_EQ(damageWithLag(200, 200), 40);
    EXPECT_EQ(damageWithLag(200, 0), 0);
    EXPECT_EQ(damageWithLag(600, 600), 0);
}

TEST(TeamDeathmatch, ScoresKillsAndRespawnsTheDeadOnRequest) {
    Duel duel{500};
    duel.kill();
    EXPECT_EQ(duel.snapshot.player(shooter)->score, (Score{.points = 10, .kills = 1}));
    EXPECT_EQ(duel.snapshot.player(target)->score, (Score{.deaths = 1}));
    EXPECT_EQ(duel.snapshot.match.teamScores, (std::array{10, 0}));
    duel.held[target].buttons = button::use;
    duel.run(1);
    EXPECT_FALSE(duel.state(target).alive);
    duel.run(0.5F);
    EXPECT_EQ(duel.health(target), 100);
}

TEST(TeamDeathmatch, EndsAt75KillsThenRestarts) {
    Duel duel{500};
    for (int kills = 0; kills < 75; ++kills) {
        ASSERT_FALSE(duel.world.match.ended());
        duel.input.gives.push_back({shooter, 0});
        duel.tick();
        while (!duel.state(target).alive) duel.tap(target, button::use);
        duel.input.teleports.push_back({target, {500, 0, 60.125F}});
        duel.run(0.5F);
        duel.kill();
    }
    EXPECT_EQ(duel.world.match.end, MatchEnd::Score);
    const Vec3 frozenAt = duel.state(shooter).origin;
    duel.held[shooter].forward = 127;
    duel.run(11);
    EXPECT_EQ(duel.state(shooter).origin, frozenAt);
    duel.run(1);
    EXPECT_FALSE(duel.world.match.ended());
    EXPECT_EQ(duel.snapshot.match.teamScores, (std::array{0, 0}));
    EXPECT_EQ(duel.snapshot.player(shooter)->score, Score{});
    EXPECT_TRUE(duel.state(target).alive);
}

TEST(TeamDeathmatch, EndsAfterTenMinutes) {
    Arena arena;
    while (!arena.world.match.ended()) arena.tick();
    EXPECT_EQ(arena.world.tick, 75000);
    EXPECT_EQ(arena.world.match.end, MatchEnd::Time);
}

TEST(Snapshots, TellAViewerNothingOfOthersHealth) {
    Duel duel{500};
    const Slot bystander = duel.place(Team::Axis, {0, 900, 0});
    duel.aim(shooter, {500, 0, 48});
    duel.tap(shooter, button::attack);
    const Snapshot seen = cutFor(duel.snapshot, {&bystander, 1});
    ASSERT_EQ(seen.own.size(), 1U);
    EXPECT_EQ(seen.own[0].slot, bystander);
    ASSERT_EQ(seen.events.size(), 1U);
    EXPECT_EQ(seen.events[0].kind, EventKind::Shot);
    EXPECT_EQ(cutFor(duel.snapshot, {&target, 1}).events.size(), 2U);
}

}  // namespace
}  // namespace oiw::sim
