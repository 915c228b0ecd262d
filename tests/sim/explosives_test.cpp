// The base pack's grenades and equipment against CoD4's figures.
#include <gtest/gtest.h>

#include "arena.h"

namespace oiw::sim {
namespace {

constexpr Slot thrower = 0;

struct Pit : Range {
    explicit Pit(std::string_view kit, const test::MapBuilder& map = openGround()) : Range{map} {
        place(Team::Allies, {0, 0, 0}, 0, kit);
    }

    const WeaponState& hands() const { return state(thrower).weapon; }

    // Returns when it has left the hand.
    void toss(Buttons grenade, float pitch = 0) {
        held[thrower].setView({.pitch = pitch});
        tap(thrower, grenade);
        untilNext(EventKind::Launch);
    }

    void takeEquipment() {
        tap(thrower, button::equipment);
        until([&] { return hands().phase == WeaponPhase::Ready; });
    }

    // Lays the thrower's missile there, as if it had landed.
    void putMissileAt(Vec3 place) {
        for (LiveThing& thing : world.things) {
            if (!thing.present || thing.kind != ThingKind::Missile) continue;
            thing.origin = place;
            thing.velocity = Vec3{0};
        }
    }
};

TEST(Frag, GoesOff3AndAHalfSecondsAfterThePinHoweverLongItIsHeld) {
    for (const float cooked : {0.0F, 2.0F, 9.0F}) {
        Pit pit{"m4"};
        pit.held[thrower].buttons = button::frag;
        EXPECT_NEAR(pit.until([&] { return pit.hands().phase == WeaponPhase::Holding; }), 0.25 + 0.6, 0.02);
        const Tick pin = pit.world.tick;
        pit.until([&] { return !pit.state(thrower).alive; }, cooked);
        pit.held[thrower].buttons = 0;
        pit.run(4);
        EXPECT_NEAR(static_cast<double>(pit.eventsOf(EventKind::Explosion).at(0).tick - pin) * tickMs, 3500,
                    16);
        EXPECT_EQ(pit.eventsOf(EventKind::Kill).size(), cooked > 3.5F ? 1U : 0U);
        EXPECT_EQ(pit.eventsOf(EventKind::Explosion).size(), 1U);
    }
}

TEST(Frag, FliesAt940Plus120UpAndThereIsOneALife) {
    Pit pit{"m4"};
    pit.toss(button::frag);
    EXPECT_LT(glm::distance(pit.snapshot.things.at(0).velocity, Vec3{940, 0, 120}), 8);
    pit.run(2);
    EXPECT_EQ(pit.inHands(thrower), "m4_mp");
    pit.tap(thrower, button::frag);
    EXPECT_EQ(pit.untilNext(EventKind::Launch, 3), -1);
}

TEST(Frag, BouncesFartherOnConcreteThanOnMud) {
    const auto rolled = [](assets::SurfaceType surface) {
        Pit pit{"m4", test::MapBuilder{}.floor(8192, {.flags = test::flagsOf(surface)})};
        pit.toss(button::frag);
        pit.untilNext(EventKind::Explosion);
        return pit.eventsOf(EventKind::Explosion).at(0).to.x - pit.eventsOf(EventKind::Bounce).at(0).to.x;
    };
    EXPECT_GT(rolled(assets::SurfaceType::Concrete), 200);
    EXPECT_LT(rolled(assets::SurfaceType::Mud), 60);
}

// From 300 at the centre to 75 at 256 inches.
TEST(Frag, HurtsByDistancePerkAndCover) {
    struct Row {
        std::string_view kit;
        Vec3 offset;
        Team team;
        std::string_view victim;
        int health;
    };
    for (const Row& row : std::vector<Row>{{"m4", {200, 0, 0}, Team::Axis, "m4", 0},
                                           {"m4", {250, 0, 0}, Team::Axis, "m4", 20},
                                           {"m4", {260, 0, 0}, Team::Axis, "m4", 100},
                                           {"m4", {250, 0, 0}, Team::Axis, "m4 juggernaut", 40},
                                           {"m4 sonic_boom", {252, 0, 0}, Team::Axis, "m4", 3},
                                           {"m4", {50, 0, 0}, Team::Allies, "m4", 100},
                                           {"m4", {0, 150, 0}, Team::Axis, "m4", 100}}) {
        const Vec3 spot{2000, 0, 0.2F};
        Pit pit{row.kit, openGround().box({1900, 80, 0}, {2100, 90, 200})};
        const Slot victim = pit.place(row.team, spot + row.offset, 0, row.victim);
        pit.toss(button::frag);
        pit.putMissileAt(spot);
        pit.untilNext(EventKind::Explosion);
        EXPECT_NEAR(pit.health(victim), row.health, 1) << row.kit << ' ' << row.offset.x << ' ' << row.victim;
    }
}

TEST(Frag, FallsLiveFromADeadHandAndFromAMartyr) {
    Pit cook{"m4"};
    cook.held[thrower].buttons = button::frag;
    cook.run(0.85F + 1);
    cook.input.suicides.push_back(thrower);
    EXPECT_NEAR(cook.untilNext(EventKind::Explosion), 2.5, 0.04);

    Pit martyr{"m4 martyrdom"};
    const Slot enemy = martyr.place(Team::Axis, {100, 0, 0});
    martyr.input.suicides.push_back(thrower);
    EXPECT_NEAR(martyr.untilNext(EventKind::Explosion), 2.5, 0.02);
    EXPECT_FALSE(martyr.state(enemy).alive);
    EXPECT_EQ(martyr.snapshot.player(thrower)->score.kills, 1);
}

TEST(Frag, IsThrownBackWithWhatIsLeftOfItsFuse) {
    Pit pit{"m4"};
    const Slot enemy = pit.place(Team::Axis, {900, 0, 0}, 180, "mp5");
    pit.toss(button::frag);
    const Tick thrown = pit.world.tick;
    pit.putMissileAt({850, 0, 0.2F});
    pit.run(0.1F);
    EXPECT_EQ(pit.snapshot.own[1].use, UseKind::ThrowBack);
    pit.tap(enemy, button::frag);
    pit.untilNext(EventKind::Explosion);
    EXPECT_NEAR(static_cast<double>(pit.world.tick - thrown) * tickMs, 3500 - 130, 32);
    EXPECT_EQ(pit.eventsOf(EventKind::Kill).at(0).actor, enemy);
    EXPECT_EQ(pit.state(enemy).weapon[Holster::Frag].clip, 1);
}

TEST(SpecialGrenades, FlashAndStunByDistanceAndFacing) {
    struct Row {
        std::string_view grenade;
        float distance;
        float yaw;
        Team team;
        double seconds;
    };
    for (const Row& row : std::vector<Row>{{"flash", 180, 180, Team::Axis, 4.5},
                                           {"flash", 180, 0, Team::Axis, 2.25},
                                           {"flash", 497, 180, Team::Axis, 2.25},
                                           {"flash", 810, 180, Team::Axis, 0},
                                           {"flash", 180, 180, Team::Allies, 0},
                                           {"stun", 20, 0, Team::Axis, 5.84},
                                           {"stun", 256, 0, Team::Axis, 4},
                                           {"stun", 520, 0, Team::Axis, 0},
                                           {"stun", 20, 0, Team::Allies, 0}}) {
        Pit pit{fmt::format("m4 {}", row.grenade)};
        const Slot victim = pit.place(row.team, {2000 + row.distance, 0, 0}, row.yaw);
        pit.toss(button::special);
        pit.putMissileAt({2000, 0, 0.2F});
        pit.untilNext(EventKind::Explosion);
        const PlayerState& state = pit.state(victim);
        EXPECT_NEAR(pit.until([&] { return state.flashedMs + state.stunnedMs == 0; }), row.seconds, 0.03)
            << row.grenade << ' ' << row.distance << ' ' << row.yaw;
    }
}

TEST(SpecialGrenades, AStunSlowsMovingAndTurning) {
    Pit pit{"mp5 stun"};
    pit.toss(button::special);
    pit.putMissileAt({30, 0, 0.2F});
    pit.untilNext(EventKind::Explosion);
    pit.held[thrower].forward = 127;
    pit.run(1);
    EXPECT_NEAR(pit.state(thrower).velocity.x, 76, 1);
    pit.held[thrower].setView({.yaw = 170});
    pit.run(1);
    EXPECT_NEAR(pit.state(thrower).view.yaw, 90, 1);
}

TEST(SpecialGrenades, SmokeHidesFor15Seconds) {
    Pit pit{"m4 smoke"};
    pit.toss(button::special);
    pit.putMissileAt({500, 0, 0.2F});
    pit.untilNext(EventKind::Explosion);
    pit.run(3);
    EXPECT_TRUE(smokeHides(pit.snapshot.things, {0, 0, 60}, {1000, 0, 60}));
    EXPECT_FALSE(smokeHides(pit.snapshot.things, {0, 0, 60}, {1000, 600, 60}));
    EXPECT_NEAR(pit.until([&] { return pit.snapshot.things.empty(); }), 12, 0.02);
}

TEST(Rocket, WaitsForTheSightsFliesStraightAndGoesOffWhereItHits) {
    Pit pit{"m4 rpg", openGround().box({1500, -500, 0}, {1520, 500, 500})};
    const Slot enemy = pit.place(Team::Axis, {1450, 80, 0});
    pit.takeEquipment();
    pit.tap(thrower, button::attack);
    EXPECT_NEAR(pit.untilNext(EventKind::Launch), 0.5, 0.02);
    EXPECT_NEAR(pit.untilNext(EventKind::Explosion), 1, 0.02);
    EXPECT_LT(glm::distance(pit.eventsOf(EventKind::Explosion)[0].to, Vec3{1500, 0, 60}), 50);
    EXPECT_FALSE(pit.state(enemy).alive);

    pit.held[thrower].buttons = button::aim;
    pit.run(4);
    pit.tap(thrower, button::attack);
    pit.run(2);
    EXPECT_EQ(pit.eventsOf(EventKind::Launch).size(), 2U);
    EXPECT_EQ(pit.inHands(thrower), "m4_mp");
}

TEST(Launcher, ArmsAfter375InchesAndHurtsWhoeverADudHits) {
    for (const auto& [distance, explosions] : {std::pair{350.0F, 0U}, {400.0F, 1U}}) {
        Pit pit{"m16 gl", openGround().box({distance, -500, 0}, {distance + 20, 500, 500})};
        pit.takeEquipment();
        EXPECT_EQ(pit.inHands(thrower), "gl_m16_mp");
        pit.tap(thrower, button::attack);
        pit.run(10);
        EXPECT_EQ(pit.eventsOf(EventKind::Explosion).size(), explosions);
        EXPECT_TRUE(pit.snapshot.things.empty());
    }
    Pit pit{"m16 gl"};
    pit.place(Team::Axis, {80, 0, 0});
    pit.takeEquipment();
    pit.aim(thrower, {80, 0, 40});
    pit.tap(thrower, button::attack);
    pit.run(1);
    EXPECT_EQ(pit.eventsOf(EventKind::Kill).at(0).cause, DamageCause::Impact);
}

TEST(C4, SticksToAWallAndGoesOffByTheDetonatorOrADoubleTap) {
    for (const bool taps : {false, true}) {
        Pit pit{"m4 c4", openGround().box({150, -99, 0}, {170, 99, 200})};
        pit.takeEquipment();
        pit.toss(button::attack, -15);
        pit.move(thrower, {-500, 0, 0});
        pit.run(100);
        EXPECT_NEAR(pit.snapshot.things.at(0).origin.x, 150, 0.5);
        EXPECT_GT(pit.snapshot.things.at(0).origin.z, 40);
        if (taps) {
            pit.tap(thrower, button::use | button::primary);
            pit.run(0.2F);
        }
        pit.tap(thrower, taps ? button::use : button::aim);
        EXPECT_NEAR(pit.untilNext(EventKind::Explosion), taps ? 0.1 : 0.33, 0.03);
    }
}

struct Minefield : Pit {
    Minefield() : Pit{"m4 claymore"} {
        takeEquipment();
        toss(button::attack);
        run(1);
        mine = snapshot.things.at(0).origin;
        move(thrower, {-2000, 0, 0});
    }

    Vec3 mine{0};
};

TEST(Claymore, GoesOffThreeQuartersOfASecondAfterAnEnemyMovesInItsCone) {
    struct Row {
        float distance;
        float bearing;
        Team team;
        bool moves;
        bool trips;
    };
    for (const Row& row : std::vector<Row>{{150, 0, Team::Axis, true, true},
                                           {185, 0, Team::Axis, true, true},
                                           {200, 0, Team::Axis, true, false},
                                           {150, 66, Team::Axis, true, true},
                                           {150, -73, Team::Axis, true, false},
                                           {100, 180, Team::Axis, true, false},
                                           {16, 0, Team::Axis, true, false},
                                           {150, 0, Team::Axis, false, false},
                                           {150, 0, Team::Allies, true, false}}) {
        Minefield field;
        const Vec3 way = toAxes({.yaw = row.bearing}).forward;
        const Slot walker =
            field.place(row.team, Vec3{Vec2{field.mine}, 0} + way * row.distance, row.bearing);
        field.held[walker].forward = row.moves ? 127 : 0;
        field.tick();
        field.held[walker].forward = 0;
        EXPECT_NEAR(field.untilNext(EventKind::Explosion, 2), row.trips ? 0.75 : -1, 0.02)
            << row.distance << ' ' << row.bearing;
        if (row.trips && row.distance == 150 && row.bearing == 0) {
            EXPECT_FALSE(field.state(walker).alive);
        }
    }
}

TEST(Claymore, CanBeShotAndGoesWithItsOwner) {
    Minefield shot;
    const Slot enemy = shot.place(Team::Axis, {600, 0, 0}, 180);
    shot.held[enemy].buttons = button::aim;
    shot.aim(enemy, shot.mine + Vec3{0, 0, 4});
    shot.run(0.5F);
    shot.tap(enemy, button::attack);
    EXPECT_NEAR(shot.untilNext(EventKind::Explosion), 0.1, 0.02);

    for (const TickInput& order : std::vector<TickInput>{
             {.suicides = {0}}, {.leaves = {0}}, {.teamChoices = {{0, Allegiance::Axis}}}}) {
        Minefield field;
        field.input = order;
        field.run(4.1F);
        EXPECT_EQ(std::ranges::count(field.snapshot.things, ThingKind::Missile, &Thing::kind), 0);
    }
}

}  // namespace
}  // namespace oiw::sim
