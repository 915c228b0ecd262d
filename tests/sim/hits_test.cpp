// Where bullets and the knife hit, and what they pass through.
#include <gtest/gtest.h>

#include "arena.h"

namespace oiw::sim {
namespace {

using assets::HitLocation;
using assets::SurfaceType;

constexpr Slot attacker = 0;
constexpr Slot victim = 1;

struct Gallery : Range {
    Gallery(std::string_view kit, float distance, std::string_view victimsKit = "",
            const test::MapBuilder& map = openGround())
        : Range{map} {
        place(Team::Allies, {0, 0, 0}, 0, kit);
        place(Team::Axis, {distance, 0, 0}, 180, victimsKit);
        held[attacker].buttons = button::aim | button::holdBreath;
        run(0.8F);
    }

    // An aimed shot at a place beside the victim's feet. Returns the damage.
    int shoot(Vec3 offset = {0, 0, 50}) {
        until([&] {
            return state(attacker).weapon.phase == WeaponPhase::Ready &&
                   state(attacker).weapon.kick == Vec2{0};
        });
        const Angles wanted = toAngles(state(victim).origin + offset - state(attacker).eye());
        const Vec2 sway = state(attacker).weapon.sway;
        held[attacker].setView({wanted.pitch - sway.x, wanted.yaw - sway.y});
        events.clear();
        tap(attacker, button::attack);
        held[attacker].setView({-80, 0});  // the rest of a burst misses
        const std::vector<Event> blows = eventsOf(EventKind::Damage);
        run(0.25F);
        return blows.empty() ? 0 : blows[0].damage;
    }

    HitLocation locationAt(Vec3 offset) {
        world.players[victim].health = 100;
        run(0.8F);
        return shoot(offset) > 0 ? eventsOf(EventKind::Damage)[0].location : HitLocation::None;
    }
};

TEST(Hits, ShotsToKillByRangeAndPerk) {
    struct Row {
        std::string_view kit;
        float distance;
        std::string_view victim;
        int shots;
    };
    for (const Row& row : std::vector<Row>{{"ak47", 500, "mp5", 3},
                                           {"ak47", 2500, "mp5", 4},
                                           {"ak47 stopping_power", 500, "mp5", 2},
                                           {"ak47 stopping_power", 2500, "mp5", 3},
                                           {"ak47", 500, "mp5 juggernaut", 4},
                                           {"ak47 stopping_power", 500, "mp5 juggernaut", 3},
                                           {"ak47 silencer", 1200, "mp5", 5},
                                           {"m4", 500, "mp5", 4},
                                           {"m4 stopping_power", 500, "mp5", 3},
                                           {"m4", 2500, "mp5", 5},
                                           {"mp5", 500, "mp5", 3},
                                           {"mp5", 1500, "mp5", 5},
                                           {"m40a3", 3000, "mp5", 2},
                                           {"m40a3 stopping_power", 3000, "mp5", 1},
                                           {"remington700", 3000, "mp5", 1},
                                           {"remington700", 3000, "mp5 juggernaut", 2},
                                           {"winchester1200", 100, "mp5", 1}}) {
        Gallery gallery{row.kit, row.distance, row.victim};
        int shots = 0;
        for (; gallery.state(victim).alive && shots < 9; ++shots) gallery.shoot();
        EXPECT_EQ(shots, row.shots) << row.kit << " at " << row.distance << " against " << row.victim;
    }
}

TEST(Hits, FollowTheAnimatedSkeleton) {
    Gallery gallery{"ak47", 300};
    gallery.tune(&Tuning::flinchScale, 0);
    EXPECT_EQ(gallery.locationAt({0, 0, 65}), HitLocation::Head);
    EXPECT_EQ(gallery.locationAt({0, 0, 51}), HitLocation::UpperTorso);
    EXPECT_EQ(gallery.locationAt({0, 0, 37}), HitLocation::LowerTorso);
    EXPECT_EQ(gallery.locationAt({0, -6, 24}), HitLocation::LeftUpperLeg);
    EXPECT_EQ(gallery.locationAt({0, 0, 74}), HitLocation::None);

    // They face us, so their right is our left.
    gallery.held[victim].buttons = button::leanRight;
    EXPECT_EQ(gallery.locationAt({0, 0, 66}), HitLocation::None);
    EXPECT_EQ(gallery.locationAt({0, 14, 61}), HitLocation::Head);
    gallery.held[victim].buttons = 0;

    gallery.held[victim].stance = Stance::Crouch;
    EXPECT_EQ(gallery.locationAt({0, 0, 55}), HitLocation::None);
    EXPECT_EQ(gallery.locationAt({0, 0, 45}), HitLocation::Head);
    gallery.held[victim].stance = Stance::Prone;
    EXPECT_EQ(gallery.locationAt({-12, 0, 11}), HitLocation::Head);
    EXPECT_EQ(gallery.locationAt({0, 0, 26}), HitLocation::None);
}

test::MapBuilder walls(SurfaceType surface, float thickness, int count = 1, uint32_t flags = 0) {
    test::MapBuilder map = openGround();
    for (int wall = 0; wall < count; ++wall) {
        const float x = 100 + 40 * static_cast<float>(wall);
        map.box({x, -99, 0}, {x + thickness, 99, 99}, {.flags = test::flagsOf(surface) | flags});
    }
    return map;
}

// Each of these guns does 40 at this range, less the share of its depth that the wall takes.
TEST(Penetration, GoesByGunSurfaceAndPerk) {
    struct Row {
        std::string_view kit;
        SurfaceType surface;
        float thickness;
        int damage;
    };
    for (const Row& row : std::vector<Row>{{"mp5", SurfaceType::Concrete, 3, 20},
                                           {"mp5", SurfaceType::Concrete, 6.5F, 0},
                                           {"ak47", SurfaceType::Concrete, 6, 20},
                                           {"ak47", SurfaceType::Concrete, 12.5F, 0},
                                           {"ak47 deep_impact", SurfaceType::Concrete, 12, 20},
                                           {"mp5", SurfaceType::Wood, 9, 10},
                                           {"ak47", SurfaceType::Wood, 4, 30},
                                           {"ak47", SurfaceType::Glass, 36, 20},
                                           {"ak47", SurfaceType::Dirt, 1, 0}}) {
        Gallery gallery{row.kit, 500, "", walls(row.surface, row.thickness)};
        EXPECT_NEAR(gallery.shoot(), row.damage, row.damage > 0 ? 1 : 0) << row.kit << ' ' << row.thickness;
    }
}

TEST(Penetration, EndsAfterFiveSurfacesAndAtOneThatForbidsIt) {
    const auto through = [](const test::MapBuilder& map) { return Gallery{"ak47", 500, "", map}.shoot(); };
    EXPECT_NEAR(through(walls(SurfaceType::Wood, 2, 5)), 15, 1);
    EXPECT_EQ(through(walls(SurfaceType::Wood, 2, 6)), 0);
    EXPECT_EQ(through(walls(SurfaceType::Wood, 2, 1, assets::surface_flags::noPenetration)), 0);
    // Two brushes that touch are as thick as both.
    EXPECT_NEAR(through(walls(SurfaceType::Wood, 4)
                            .box({104, -99, 0}, {108, 99, 99}, {.flags = test::flagsOf(SurfaceType::Wood)})),
                20, 2);
}

TEST(Penetration, HurtsEachPlayerInLineOnce) {
    Gallery gallery{"m60e4", 300};
    const Slot behind = gallery.place(Team::Axis, {400, 0, 0}, 180);
    EXPECT_EQ(gallery.shoot({0, 0, 53}), 50);
    const std::vector<Event> blows = gallery.eventsOf(EventKind::Damage);
    ASSERT_EQ(blows.size(), 2U);
    EXPECT_EQ(blows[1].target, behind);
    EXPECT_TRUE(blows[1].pierced);
    EXPECT_GT(blows[1].damage, 10);
    EXPECT_LT(blows[1].damage, 40);
}

TEST(Penetration, ItsTableIsReadAsPeopleSaveIt) {
    const PenetrationTable table = parsePenetration(
        "\xEF\xBB\xBF"
        "BULLET_PEN_TABLE\\Small_Wood\\12\r\n\\large_x\\1\\medium_ice\\oops\\large_ice\\-4\\odd");
    EXPECT_EQ(table[1][static_cast<size_t>(SurfaceType::Wood)], 12);
    EXPECT_EQ(table[2][static_cast<size_t>(SurfaceType::Ice)], 0);
    EXPECT_EQ(table[3][static_cast<size_t>(SurfaceType::Ice)], 0);
}

TEST(Knife, KillsWithin64AndLungesFrom128) {
    struct Row {
        float distance;
        float lungeRange;
        WeaponPhase phase;
        bool kills;
    };
    for (const Row& row : std::vector<Row>{{70, 0, WeaponPhase::Knifing, true},
                                           {80, 0, WeaponPhase::Knifing, false},
                                           {127, 128, WeaponPhase::Lunging, true},
                                           {135, 128, WeaponPhase::Knifing, false}}) {
        Gallery gallery{"m4", row.distance, "mp5 juggernaut"};
        gallery.tune(&Tuning::lungeRange, row.lungeRange);
        gallery.tap(attacker, button::melee);
        EXPECT_EQ(gallery.state(attacker).weapon.phase, row.phase) << row.distance;
        EXPECT_NEAR(gallery.untilNext(EventKind::Stab), row.phase == WeaponPhase::Knifing ? 0.13 : 0.16,
                    0.01);
        EXPECT_EQ(gallery.state(victim).alive, !row.kills) << row.distance;
    }
}

TEST(Knife, StopsAtAWallAndCancelsAReload) {
    Gallery gallery{"m4", 60, "", openGround().box({25, -99, 0}, {27, 99, 99})};
    gallery.tap(attacker, button::attack);
    gallery.tap(attacker, button::reload);
    gallery.tap(attacker, button::melee);
    EXPECT_NEAR(gallery.until([&] { return gallery.state(attacker).weapon.phase == WeaponPhase::Ready; }),
                0.8, 0.01);
    EXPECT_EQ(gallery.health(victim), 100);
    EXPECT_EQ(gallery.state(attacker).weapon.held().clip, 29);
}

struct LastStand : Gallery {
    LastStand() : Gallery{"ak47", 300, "mp5 colt45 last_stand"} {
        for (int shot = 0; shot < 3; ++shot) shoot();
    }
};

TEST(LastStand, DownsAPlayerWithTheirPistolUntilTheyBleedOutToTheShooter) {
    LastStand duel;
    EXPECT_EQ(duel.state(victim).carriage, Carriage::Downed);
    EXPECT_EQ(duel.inHands(victim), "colt45_mp");
    EXPECT_EQ(duel.state(victim).weapon.held().reserve, duel.level.weapons[duel.idOf("colt45_mp")].maxAmmo);
    duel.held[victim].forward = 127;
    EXPECT_NEAR(duel.untilNext(EventKind::Kill), 10 - 0.25, 0.03);
    EXPECT_NEAR(duel.state(victim).origin.x, 300, 0.1);
    EXPECT_EQ(duel.state(victim).eyeHeight, 22);
    EXPECT_EQ(duel.snapshot.player(attacker)->score.kills, 1);
}

TEST(LastStand, EndsWithAnotherBulletOrTheUseKeyAndNeverFollowsAHeadshot) {
    LastStand finished;
    finished.run(1);
    finished.shoot({0, 0, 10});
    EXPECT_FALSE(finished.state(victim).alive);

    LastStand quitter;
    quitter.held[victim].buttons = button::use;
    EXPECT_NEAR(quitter.untilNext(EventKind::Kill), 0.7, 0.02);

    Gallery headshot{"m40a3", 300, "mp5 last_stand"};
    headshot.shoot({0, 0, 65});
    EXPECT_FALSE(headshot.state(victim).alive);
}

TEST(LastStand, ScoresForNobodyOnceTheShooterHasLeft) {
    LastStand duel;
    duel.held.erase(attacker);
    duel.input.leaves.push_back(attacker);
    duel.input.joins.push_back({.slot = attacker, .team = Team::Allies});
    duel.untilNext(EventKind::Kill);
    EXPECT_EQ(duel.snapshot.player(attacker)->score, Score{});
}

TEST(LastStand, TakesTheGrenadesAndChangingSidesDoesNotDenyTheKill) {
    LastStand duel;
    EXPECT_FALSE(duel.state(victim).weapon[Holster::Frag].exists());
    duel.input.teamChoices.push_back({victim, Allegiance::Allies});
    duel.tick();
    EXPECT_EQ(duel.snapshot.player(attacker)->score.kills, 1);
}

TEST(Footsteps, AreHeardOfARunnerButNotWithDeadSilenceOrCrouched) {
    const auto stepsOf = [](std::string_view kit, Stance stance) {
        Range range;
        const Slot slot = range.place(Team::Allies, {0, 0, 0}, 0, kit);
        range.held[slot].forward = 127;
        range.held[slot].stance = stance;
        range.run(3);
        return range.eventsOf(EventKind::Footstep).size();
    };
    EXPECT_GT(stepsOf("mp5", Stance::Stand), 6U);
    EXPECT_EQ(stepsOf("mp5 dead_silence", Stance::Stand), 0U);
    EXPECT_EQ(stepsOf("mp5", Stance::Crouch), 0U);
}

struct Nest : Range {
    explicit Nest(Mode mode = Mode::TeamDeathmatch)
        : Range{openGround(),
                {.entities = {{{{"classname", "misc_turret"},
                                {"origin", "50 0 43"},
                                {"model", "weapon_saw_mg_setup"},
                                {"weaponinfo", "saw_bipod_stand_mp"},
                                {"leftarc", "30"}}}}},
                mode} {
        place(Team::Allies, {0, -16, 0});
        place(Team::Allies, {5, 25, 0});
        place(Team::Axis, {600, 0, 0});
    }

    bool mounts(Slot slot) {
        tap(slot, button::use);
        run(0.2F);
        return state(slot).carriage == Carriage::Mounted;
    }
};

TEST(MountedGun, FiresWithinItsArcsWithoutAmmunitionAndIsLeftWithTheSameKey) {
    Nest nest;
    EXPECT_EQ(nest.snapshot.own[0].use, UseKind::Mount);
    ASSERT_TRUE(nest.mounts(0));
    EXPECT_FALSE(nest.mounts(1));
    nest.held[0].setView({.yaw = 80});
    nest.tick();
    EXPECT_NEAR(nest.state(0).view.yaw, 30, 0.01);
    nest.held[0].buttons = button::attack;
    nest.until([&] {
        nest.aim(0, {600, 0, 45});
        return !nest.state(2).alive;
    });
    EXPECT_EQ(nest.eventsOf(EventKind::Kill).at(0).weapon, nest.idOf("saw_bipod_stand_mp"));
    nest.held[0].buttons = 0;
    EXPECT_FALSE(nest.mounts(0));
    EXPECT_EQ(nest.inHands(0), "ak47_mp");
    EXPECT_EQ(nest.state(0).weapon.held().clip, 30);
}

TEST(MountedGun, IsFreeAfterItsGunnerDiesLeavesChangesTeamOrIsMoved) {
    for (const TickInput& order : std::vector<TickInput>{{.suicides = {0}},
                                                         {.leaves = {0}},
                                                         {.teamChoices = {{0, Allegiance::Axis}}},
                                                         {.teleports = {{0, {-500, 0, 61}}}}}) {
        Nest nest;
        ASSERT_TRUE(nest.mounts(0));
        nest.input = order;
        nest.tick();
        EXPECT_NE(nest.state(0).carriage, Carriage::Mounted);
        EXPECT_TRUE(nest.mounts(1));
    }
}

TEST(MountedGun, IsFreeWhileItsGunnerWaitsForAKillcam) {
    Nest nest;
    ASSERT_TRUE(nest.mounts(0));
    nest.input.teleports.push_back({1, {-500, 500, 61}});
    nest.held[2].buttons = button::attack | button::aim;
    nest.until([&] {
        nest.aim(2, nest.state(0).eye());
        return !nest.state(0).alive;
    });
    nest.held[2].buttons = 0;
    ASSERT_EQ(nest.world.players[0].killer, 2);
    nest.input.teleports.push_back({1, {5, 25, 61}});
    nest.run(0.5F);
    EXPECT_TRUE(nest.mounts(1));
    EXPECT_FALSE(nest.state(0).alive);
}

TEST(MountedGun, IsLeftAsARoundEndsAndIsFreeInTheNext) {
    Nest nest{Mode::SearchAndDestroy};
    ASSERT_TRUE(nest.mounts(0));
    nest.input.suicides.push_back(2);
    ASSERT_GE(nest.until([&] { return !nest.world.match.inPlay(); }), 0);
    EXPECT_NE(nest.state(0).carriage, Carriage::Mounted);
    ASSERT_GE(nest.until([&] { return nest.world.match.inPlay(); }), 0);
    nest.input.teleports.push_back({1, {5, 25, 61}});
    nest.run(1);
    EXPECT_TRUE(nest.mounts(1));
}

}  // namespace
}  // namespace oiw::sim
