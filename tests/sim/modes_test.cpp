// Each mode's rules and their edges, as short stories.
#include <gtest/gtest.h>

#include "field.h"
#include "sim/aftermath.h"

namespace oiw::sim {
namespace {

constexpr Slot ally = 0;
constexpr Slot enemy = 1;

TEST(FreeForAll, ScoresFiveForAnyoneAndEndsAt150) {
    Field field{Mode::FreeForAll};
    const Slot other = field.place(Team::Allies, {0, 3000, 0});
    for (int kills = 0; kills < 30; ++kills) {
        ASSERT_FALSE(field.match().ended());
        field.kill(ally, other);
        field.until([&] { return field.state(other).alive || field.match().ended(); });
    }
    EXPECT_EQ(field.snapshot.player(ally)->score.points, 150);
    EXPECT_EQ(field.match().end, MatchEnd::Score);
    EXPECT_EQ(field.match().champion, ally);
}

TEST(Matches, ThatEndLevelAreDrawn) {
    for (const Mode mode : {Mode::TeamDeathmatch, Mode::FreeForAll, Mode::Domination, Mode::Headquarters}) {
        Field field{mode};
        field.input.limits = {.score = 100, .timeMs = 5000};
        field.until([&] { return field.match().ended(); });
        EXPECT_EQ(field.match().end, MatchEnd::Time);
        EXPECT_EQ(field.match().winner, std::nullopt);
        EXPECT_EQ(field.match().champion, nobody);
    }
}

TEST(Matches, KeepOnlyTheirOwnModesObjects) {
    for (const auto& [mode, models] : {std::pair{Mode::TeamDeathmatch, 0},
                                       {Mode::Domination, 0},
                                       {Mode::SearchAndDestroy, 1},
                                       {Mode::Headquarters, 2}}) {
        const Field field{mode};
        EXPECT_EQ(std::ssize(field.level.props) +
                      std::ranges::count_if(field.level.set.fixtures, &Fixture::matters),
                  models);
    }
    EXPECT_EQ(Field{Mode::TeamDeathmatch}.match().siteCount, 0);
    EXPECT_EQ(Field{Mode::Domination}.match().sites[0].origin.x, Field::siteA.x);
}

TEST(Matches, BeginWithACountdownThatHoldsPlayersAndTheClock) {
    Arena arena;
    arena.tune(&Tuning::countdown, 5);
    arena.input.joins.push_back({});
    arena.held[0].forward = 127;
    arena.tick();
    const Vec3 start = arena.state(0).origin;
    EXPECT_NEAR(arena.until([&] { return arena.state(0).origin != start; }), 5, 0.02);
    EXPECT_LT(arena.world.match.elapsedMs, 20);
}

TEST(Matches, GiveAClassAtOnceDuringTheCountdown) {
    Field field{Mode::SearchAndDestroy};
    field.tune(&Tuning::countdown, 5);
    field.input.suicides.push_back(enemy);
    field.until([&] { return field.match().countdownMs > 0; });
    field.input.classChoices.push_back({ally, field.level.arsenal.classes[4].loadout});
    field.tick();
    EXPECT_EQ(field.inHands(ally), "m40a3_mp");
    EXPECT_FALSE(field.snapshot.ownView(ally)->classChanges);
}

TEST(Domination, AFlagTakes10SecondsAndScoresEvery5) {
    Field field{Mode::Domination};
    field.move(ally, Field::siteA);
    EXPECT_NEAR(field.untilNotice(Notice::Captured), 10, 0.02);
    EXPECT_EQ(field.match().sites[0].owner, Team::Allies);
    EXPECT_EQ(field.snapshot.player(ally)->score.points, 15);
    field.until([&] { return field.match().teamScores[0] == 1; });
    EXPECT_NEAR(field.until([&] { return field.match().teamScores[0] == 3; }), 10, 0.01);
    field.until([&] { return field.match().ended(); }, 1100);
    EXPECT_EQ(field.match().teamScores, (std::array{200, 0}));
    EXPECT_EQ(field.match().winner, Team::Allies);
}

TEST(Domination, AContestedFlagWaitsAndLeavingStartsItOver) {
    Field field{Mode::Domination};
    field.move(ally, Field::siteA);
    field.run(6);
    field.move(enemy, Field::siteA + Vec3{60, 0, 0});
    EXPECT_EQ(field.untilNotice(Notice::Captured, 20), -1);
    EXPECT_TRUE(field.match().sites[0].contested);
    field.move(enemy, {3000, 0, 0});
    field.run(3.9F);
    field.move(ally, {-3000, 0, 0});
    field.move(ally, Field::siteA);
    EXPECT_NEAR(field.untilNotice(Notice::Captured), 10, 0.02);
}

struct Hq : Field {
    Hq() : Field{Mode::Headquarters} {}

    size_t active() const { return match().sites[0].active ? 0 : 1; }
    void take() {
        move(ally, match().sites[active()].origin);
        EXPECT_NEAR(untilNotice(Notice::Captured), 20, 0.02);
    }
};

TEST(Headquarters, ScoresEachSecondFor60AndThenComesUpElsewhere) {
    Hq hq;
    const size_t first = hq.active();
    hq.take();
    EXPECT_NEAR(hq.untilNotice(Notice::Offline, 70), 60, 0.02);
    EXPECT_EQ(hq.match().teamScores, (std::array{60, 0}));
    hq.untilNotice(Notice::Revealed);
    EXPECT_NE(hq.active(), first);
}

TEST(Headquarters, ItsHoldersStayDeadUntilItIsDestroyedIn10Seconds) {
    Hq hq;
    hq.take();
    hq.input.suicides.push_back(ally);
    hq.held[ally].buttons = button::use;
    hq.run(15);
    EXPECT_EQ(hq.snapshot.own[0].respawnInMs, -1);
    hq.move(enemy, hq.match().sites[hq.active()].origin);
    EXPECT_NEAR(hq.until([&] { return hq.state(ally).alive; }), 10, 0.03);
    EXPECT_EQ(hq.match().teamScores[0], 25);
}

struct Search : Field {
    explicit Search(Mode mode = Mode::SearchAndDestroy) : Field{mode} {}

    void fetch(Slot slot) {
        move(slot, match().bomb.origin);
        tick();
        ASSERT_EQ(match().bomb.carrier, slot);
    }

    // Returns how long it took.
    float work(Slot slot, Vec3 place, Notice done) {
        move(slot, place);
        run(0.1F);
        held[slot].buttons = button::use;
        const float seconds = untilNotice(done, 8);
        held[slot].buttons = 0;
        return seconds;
    }

    float plant() {
        fetch(ally);
        const float seconds = work(ally, siteB, Notice::Planted);
        move(ally, {-3000, 0, 0});
        return seconds;
    }

    void expectRound(RoundEnd how, Team winner) const {
        EXPECT_EQ(match().roundEnd, how);
        EXPECT_EQ(match().winner, winner);
    }
};

TEST(SearchAndDestroy, PlantingTakes5AndTheFuse45WhichOutlastsTheClock) {
    Search search;
    search.run(130);
    EXPECT_NEAR(search.plant(), 5, 0.02);
    const Slot bystander = enemy;
    search.move(bystander, Field::siteB + Vec3{100, 0, 0});
    EXPECT_NEAR(search.untilNotice(Notice::Exploded, 60), 45, 0.03);
    search.expectRound(RoundEnd::Exploded, Team::Allies);
    EXPECT_FALSE(search.state(bystander).alive);
    EXPECT_TRUE(search.match().sites[1].destroyed);
}

TEST(SearchAndDestroy, APlanterCannotMoveOrShootAndLettingGoStartsOver) {
    Search search;
    search.fetch(ally);
    search.move(ally, Field::siteA);
    search.held[ally].buttons = button::use;
    search.run(0.2F);
    search.held[ally].buttons |= button::attack;
    search.held[ally].forward = 127;
    search.run(4);
    EXPECT_EQ(search.inHands(ally), "briefcase_bomb_mp");
    EXPECT_EQ(search.state(ally).origin.x, Field::siteA.x);
    EXPECT_TRUE(search.eventsOf(EventKind::Shot).empty());
    search.held[ally] = {.number = search.held[ally].number};
    EXPECT_NEAR(search.work(ally, Field::siteA, Notice::Planted), 5, 0.02);
}

TEST(SearchAndDestroy, ADefusalInTheFusesLastTickCountsAndOneTickLaterDoesNot) {
    for (const int spareMs : {0, -tickMs}) {
        Search search;
        search.plant();
        search.move(enemy, Field::siteB);
        search.until([&] { return search.match().bomb.fuseMs == 5000 + spareMs; }, 45);
        search.held[enemy].buttons = button::use;
        search.until([&] { return search.match().roundOver(); });
        search.expectRound(spareMs == 0 ? RoundEnd::Defused : RoundEnd::Exploded,
                           spareMs == 0 ? Team::Axis : Team::Allies);
    }
}

TEST(SearchAndDestroy, TheLastAttackersDeathLosesBeforeThePlantButNotAfter) {
    Search before;
    before.kill(enemy, ally);
    before.expectRound(RoundEnd::Eliminated, Team::Axis);

    Search after;
    after.plant();
    after.kill(enemy, ally);
    EXPECT_NEAR(after.until([&] { return after.match().roundOver(); }, 50), 44.3, 0.7);
    after.expectRound(RoundEnd::Exploded, Team::Allies);
}

TEST(SearchAndDestroy, TheBombFallsWhereItsCarrierDiesLeavesOrChangesSide) {
    for (const TickInput& order : std::vector<TickInput>{
             {.suicides = {ally}}, {.leaves = {ally}}, {.teamChoices = {{ally, Allegiance::Axis}}}}) {
        Search search;
        const Slot second = search.place(Team::Allies, {-2000, 500, 0});
        search.fetch(ally);
        search.move(ally, {700, 700, 0});
        search.input = order;
        search.tick();
        EXPECT_EQ(search.match().bomb.state, BombState::Lying);
        EXPECT_LT(glm::distance(search.match().bomb.origin, Vec3{700, 700, 0}), 1);
        // A defender cannot take it.
        search.move(enemy, {700, 700, 0});
        search.move(enemy, {3000, 0, 0});
        search.fetch(second);
    }
}

TEST(SearchAndDestroy, ABombThatFallsOffTheMapReturnsToItsStart) {
    Search search;
    search.place(Team::Allies, {-2000, 500, 0});
    search.fetch(ally);
    search.move(ally, {9000, 0, 0});
    search.untilNotice(Notice::BombDropped);
    EXPECT_LT(glm::distance(search.match().bomb.origin, Field::bombStart), 1);
}

TEST(SearchAndDestroy, TimeGoesToTheDefendersSidesSwapAfter3AndTheFirstTo4Wins) {
    Search search;
    std::vector<Team> attackers;
    while (!search.match().ended()) {
        search.until([&] { return search.match().inPlay(); });
        attackers.push_back(search.match().attackers);
        search.until([&] { return !search.match().inPlay(); }, 200);
        EXPECT_EQ(search.match().elapsedMs, 150000);
    }
    using enum Team;
    EXPECT_EQ(attackers, (std::vector{Allies, Allies, Allies, Axis, Axis, Axis, Allies}));
    EXPECT_EQ(search.match().teamScores, (std::array{3, 4}));
    EXPECT_EQ(search.match().end, MatchEnd::Score);
}

TEST(SearchAndDestroy, ThereIsOneLifeAndALatecomerWaitsForTheNextRound) {
    Search search;
    const Slot second = search.place(Team::Allies, {-2000, 500, 0});
    search.input.suicides.push_back(second);
    search.run(20);
    search.input.joins.push_back({.slot = 9, .team = Team::Axis});
    search.run(20);
    EXPECT_FALSE(search.state(second).alive || search.state(9).alive);
    search.kill(ally, enemy);
    search.expectRound(RoundEnd::Eliminated, Team::Allies);
    EXPECT_NEAR(search.until([&] { return search.state(second).alive && search.state(9).alive; }), 7, 0.3);
}

TEST(SearchAndDestroy, ASideThatEmptiesLosesThatRoundAndNoOtherAtOnce) {
    Search search;
    search.input.leaves.push_back(enemy);
    search.tick();
    search.expectRound(RoundEnd::Eliminated, Team::Allies);
    search.run(60);
    EXPECT_EQ(search.match().round, 2);
    EXPECT_TRUE(search.match().inPlay());
}

TEST(SearchAndDestroy, WhoeverChangesSideBeforeFightingPlaysThatRound) {
    Search search;
    search.input.teamChoices.push_back({ally, Allegiance::Axis});
    search.run(1);
    EXPECT_TRUE(search.state(ally).alive && search.match().inPlay());

    Search hurt;
    hurt.place(Team::Allies, {-2000, 500, 0});
    hurt.shoot(enemy, ally);
    hurt.input.teamChoices.push_back({ally, Allegiance::Axis});
    hurt.run(6);
    EXPECT_FALSE(hurt.state(ally).alive);
}

TEST(Sabotage, EitherSidePlantsIn2AndAHalfAndADefusedBombLiesThere) {
    Search sabotage{Mode::Sabotage};
    sabotage.fetch(ally);
    EXPECT_EQ(sabotage.work(ally, Field::siteA, Notice::Planted), -1);
    EXPECT_NEAR(sabotage.plant(), 2.5, 0.02);
    EXPECT_NEAR(sabotage.work(enemy, Field::siteB, Notice::Defused), 2.5, 0.02);
    sabotage.tick();
    EXPECT_EQ(sabotage.match().bomb.carrier, enemy);
    sabotage.work(enemy, Field::siteA, Notice::Planted);
    EXPECT_NEAR(sabotage.until([&] { return sabotage.match().ended(); }, 40), 30, 0.02);
    EXPECT_EQ(sabotage.match().end, MatchEnd::Objective);
    EXPECT_EQ(sabotage.match().winner, Team::Axis);
    EXPECT_NEAR(sabotage.until([&] { return !isAftermath(sabotage.match()); }), 3, 0.02);
}

TEST(Sabotage, After20MinutesNobodyRespawnsAndTheLastSideAliveWins) {
    Search sabotage{Mode::Sabotage};
    const Slot second = sabotage.place(Team::Allies, {-2000, 500, 0});
    sabotage.until([&] { return sabotage.match().suddenDeath; }, 1300);
    EXPECT_EQ(sabotage.match().elapsedMs, 20 * 60000);
    sabotage.input.suicides.push_back(second);
    sabotage.run(20);
    EXPECT_FALSE(sabotage.state(second).alive);
    sabotage.kill(enemy, ally);
    EXPECT_EQ(sabotage.match().winner, Team::Axis);

    Search both{Mode::Sabotage};
    both.input.limits = {.score = 1, .timeMs = 3000};
    both.until([&] { return both.match().suddenDeath; });
    both.input.suicides = {ally, enemy};
    both.tick();
    EXPECT_TRUE(both.match().ended() && !both.match().winner);
}

TEST(Hardcore, Has30HealthFriendlyFireNoHealingSlowRespawnsAndNoKillcam) {
    Field field{Mode::TeamDeathmatch};
    field.tune(&Tuning::hardcore, 1);
    const Slot comrade = field.place(Team::Allies, {0, 2000, 0});
    EXPECT_EQ(field.health(comrade), 30);
    field.kill(ally, comrade);
    EXPECT_EQ(field.eventsOf(EventKind::Shot).size(), 1U);
    EXPECT_EQ(field.snapshot.player(ally)->score, Score{});
    EXPECT_EQ(field.snapshot.ownView(comrade)->killer, nobody);
    field.held[comrade].buttons = button::use;
    EXPECT_NEAR(field.until([&] { return field.state(comrade).alive; }), 10, 0.03);

    field.move(ally, {0, -2000, 214});
    field.run(10);
    EXPECT_NEAR(field.health(ally), 15, 1);
    field.tune(&Tuning::regenerationDelay, 5);
    field.run(6);
    EXPECT_EQ(field.health(ally), 30);
}

TEST(FriendlyFire, CanBeReflectedOrShared) {
    for (const auto& [rule, shooter, victim] :
         {std::tuple{0.0F, 100, 100}, {1.0F, 100, 60}, {2.0F, 60, 100}, {3.0F, 80, 80}}) {
        Field field{Mode::TeamDeathmatch};
        field.tune(&Tuning::friendlyFire, rule);
        const Slot comrade = field.place(Team::Allies, {0, 2000, 0});
        field.shoot(ally, comrade);
        EXPECT_EQ(field.health(ally), shooter);
        EXPECT_EQ(field.health(comrade), victim);
    }
}

TEST(Scores, AKillIsWorthWhatIsSetAndATeamKillCostsAsMuch) {
    Field field{Mode::TeamDeathmatch};
    field.input.limits = {.killPoints = 25};
    field.tune(&Tuning::punishesTeamKills, 1);
    field.tune(&Tuning::friendlyFire, 1);
    const Slot comrade = field.place(Team::Allies, {0, 2000, 0});
    field.kill(ally, enemy);
    EXPECT_EQ(field.snapshot.player(ally)->score.points, 25);
    field.kill(ally, comrade);
    EXPECT_EQ(field.snapshot.player(ally)->score.points, 0);
    EXPECT_EQ(field.match().teamScores[0], 25);
}

TEST(Scores, AnAssistGives2UnlessTheVictimHadHealed) {
    for (const auto& [pause, assists] : {std::pair{1.0F, 1}, {7.0F, 0}}) {
        Field field{Mode::TeamDeathmatch};
        const Slot helper = field.place(Team::Allies, {0, 2000, 0});
        field.shoot(helper, enemy);
        field.move(helper, {0, 2000, 0});
        field.run(pause);
        field.kill(ally, enemy);
        EXPECT_EQ(field.snapshot.player(helper)->score, (Score{.points = 2 * assists, .assists = assists}));
        EXPECT_EQ(field.match().teamScores[0], 10);
    }
}

TEST(Respawns, WaitForTheKillcamUnlessItIsSkipped) {
    Field field{Mode::TeamDeathmatch};
    field.kill(ally, enemy);
    EXPECT_EQ(field.snapshot.ownView(enemy)->killer, ally);
    EXPECT_NEAR(field.until([&] { return field.state(enemy).alive; }), 7.25, 0.02);
}

TEST(Teams, AreEvenedOutFromTheDeadAndASpectatorNeverSpawns) {
    Field field{Mode::TeamDeathmatch};
    const Slot second = field.place(Team::Allies, {0, 2000, 0});
    field.input.teamChoices.push_back({enemy, Allegiance::Spectator});
    field.run(10);
    EXPECT_FALSE(field.state(enemy).alive);
    EXPECT_EQ(field.snapshot.player(second)->team, Team::Allies);
    field.input.suicides.push_back(second);
    field.tick();
    EXPECT_EQ(field.snapshot.player(second)->team, Team::Axis);
    field.input.teamChoices.push_back({enemy, Allegiance::Any});
    field.run(0.1F);
    EXPECT_TRUE(field.state(enemy).alive);
}

TEST(Hazards, AHurtTriggerDoesItsDamage20TimesASecondAndAMineWaitsAMoment) {
    Field field{Mode::TeamDeathmatch};
    field.move(ally, Field::fire);
    EXPECT_NEAR(field.untilNext(EventKind::Kill), 1, 0.06);
    EXPECT_EQ(field.eventsOf(EventKind::Kill)[0].cause, DamageCause::Hazard);

    field.move(enemy, Field::mines);
    field.run(0.4F);
    field.move(enemy, {3000, 0, 0});
    EXPECT_EQ(field.untilNext(EventKind::Explosion, 2), -1);
    field.move(enemy, Field::mines);
    EXPECT_NEAR(field.untilNext(EventKind::Kill), 0.75, 0.26);
}

TEST(Spawns, EighteenPlayersOnTwoPointsAllSpawnAndCanPart) {
    Arena arena;
    arena.level.spawns.resize(2);
    for (Slot slot = 0; slot < 18; ++slot) {
        arena.input.joins.push_back({.slot = slot});
        arena.held[slot].forward = 127;
        arena.held[slot].setView({.yaw = static_cast<float>(slot) * 20});
    }
    arena.tick();
    EXPECT_EQ(std::ranges::count(arena.snapshot.players, true, &PlayerView::alive), 18);
    const std::vector<PlayerView> before = arena.snapshot.players;
    arena.run(3);
    for (const PlayerView& player : arena.snapshot.players)
        EXPECT_GT(glm::distance(player.origin, before[player.slot].origin), 100);
}

TEST(Spawns, AreNeverInAnEnemysSightWhileAnotherIsFree) {
    int choices = 0;
    for (uint64_t seed = 1; seed <= 60; ++seed) {
        base::Random random{seed};
        const auto anywhere = [&] {
            return Vec3{random.between(-1500, 1500), random.between(-1500, 1500), 0.125F};
        };
        test::MapBuilder map = openGround();
        for (int wall = 0; wall < 14; ++wall) {
            const Vec3 corner = anywhere();
            map.box(corner, corner + (wall % 2 == 0 ? Vec3{900, 8, 200} : Vec3{8, 900, 200}));
        }
        Level level = levelWithSpawn(map, {test::plainRifle()});
        level.spawns.resize(6);
        for (SpawnPoint& point : level.spawns) point.origin = anywhere();
        level.layout.starts[0] = {{anywhere()}};
        Arena arena{std::move(level), seed};
        for (Slot slot = 0; slot < 3; ++slot) {
            arena.input.joins.push_back({.slot = slot, .team = Team::Axis});
            arena.input.teleports.push_back({slot, anywhere() + Vec3{0, 0, 60}});
        }
        arena.tick();
        const auto isSeen = [&](Vec3 feet) {
            return std::ranges::any_of(std::array{0, 1, 2}, [&](Slot slot) {
                return !arena.level.collision.blocks(arena.state(slot).eye(), feet + Vec3{0, 0, 60},
                                                     assets::contents::solid);
            });
        };
        const auto hidden = std::ranges::count_if(
            arena.level.spawns, [&](const SpawnPoint& point) { return !isSeen(point.origin); });
        arena.input.joins.push_back({.slot = 3, .team = Team::Allies});
        arena.tick();
        EXPECT_TRUE(hidden == 0 || !isSeen(arena.state(3).origin)) << seed;
        choices += hidden > 0 && hidden < 6 ? 1 : 0;
    }
    EXPECT_GT(choices, 30);
}

}  // namespace
}  // namespace oiw::sim
