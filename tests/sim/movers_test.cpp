#include <rapidcheck/gtest.h>

#include "scripted.h"
#include "sim/riding.h"
#include "sim/surroundings.h"

namespace oiw::sim {
namespace {

constexpr std::string_view slab = "script_brushmodel slab 0 0 0 model *1";

TEST(Movers, SpeedUpCruiseAndSlowDown) {
    // 300 inches in 4 s with a second at each end: the top speed is 100.
    Scripted map{R"(main() {
        slab = ent("slab"); slab moveX(300, 4, 1, 1); thread report(slab);
        slab waittill("movedone"); say(getTime() - level.began); say(slab.origin[0]);
    }
    report(slab) { level.began = getTime(); for (i = 0; i < 3; i++) { wait 1; say(slab.origin[0]); } })",
                 {slab}};
    map.run(4.2F);
    EXPECT_EQ(map.said(), "50 150 250 4000 300");
    EXPECT_FLOAT_EQ(map.world.space().traceRay({390, 0, 50}, {390, 0, -50}, assets::contents::solid).end.z,
                    8.125F);
    EXPECT_NEAR(map.world.space().traceRay({0, 0, 50}, {0, 0, -50}, assets::contents::solid).end.z, 0.125F,
                1e-4F);
}

TEST(Movers, TurnTheShortWayAndTakeWhatIsLinkedAlong) {
    Scripted map{R"(main() {
        slab = ent("slab"); slab.angles = (0, 350, 0);
        ent("mark") linkTo(slab, "", (100, 0, 0), (0, 0, 0));
        slab rotateTo((0, 90, 0), 1); wait 0.5; say(slab.angles[1]);
        slab waittill("rotatedone"); mark = ent("mark"); say(int(mark.origin[1] + 0.5));
        mark unlink(); slab moveZ(50, 0.05); slab waittill("movedone"); say(mark.origin[2]);
    })",
                 {slab, "script_origin mark 7 7 7"}};
    map.run(1.5F);
    EXPECT_EQ(map.said(), "400 100 0");
}

TEST(Movers, CarryARiderUpAlongAndRound) {
    Scripted map{R"(main() {
        wait 2; slab = ent("slab");
        slab moveTo((200, 0, 300), 2, 0.5, 0.5); slab waittill("movedone");
        slab rotateYaw(90, 1); slab waittill("rotatedone");
        slab moveZ(-250, 0.5);
    })",
                 {slab}};
    const Slot rider = map.place(Team::Allies, {60, 0, 8});
    while (map.world.tick * tickMs < 6000) {
        map.tick();
        ASSERT_TRUE(map.state(rider).onGround) << map.world.tick;
    }
    EXPECT_LT(glm::distance(map.state(rider).origin, {200, 60, 58.125F}), 0.2F);
    EXPECT_EQ(map.health(rider), 100);
}

TEST(Movers, TiltUnderARiderWithoutStalling) {
    Scripted map{
        R"(main() { wait 2; slab = ent("slab"); slab rotatePitch(-20, 1); wait 1; say(slab.angles[0]); })",
        {slab}};
    const Slot rider = map.place(Team::Allies, {60, 0, 8});
    map.run(3);
    EXPECT_EQ(map.said(), "-20");
    EXPECT_TRUE(map.state(rider).onGround);
    EXPECT_NEAR(map.state(rider).origin.z, 60 * 0.342F + 8, 3);
}

TEST(Movers, ShowOthersARiderOnTheLiftHoweverLateTheirPictureIs) {
    Scripted map{R"(main() { wait 2; ent("slab") moveZ(600, 3); })", {slab}};
    map.lagMs = 200;
    const Slot rider = map.place(Team::Allies, {0, 0, 8});
    map.until([&] { return map.placeOf(0).origin.z > 300; });
    EXPECT_NEAR(map.snapshot.player(rider)->origin.z, map.placeOf(0).origin.z + 8.125F, 0.1F);
    EXPECT_NEAR(map.state(rider).origin.z, map.placeOf(0).origin.z + 8.125F - 200 * 0.208F, 0.1F);
}

TEST(Movers, PushAPlayerAndWaitRatherThanCrushThem) {
    Scripted map{
        R"(main() { wait 2; wall = ent("wall"); wall moveX(190, 1); wall waittill("movedone"); say("done"); })",
        {"script_brushmodel wall 800 -100 0 model *2"}};
    const Slot player = map.place(Team::Allies, {880, 0, 0}, 90);
    map.run(4);
    // Against the fixed wall at 1000, with a hull that is 30 wide.
    EXPECT_NEAR(map.state(player).origin.x, 985, 2);
    EXPECT_NEAR(map.placeOf(0).origin.x, 967, 3);
    EXPECT_EQ(map.said(), "");
    map.held[player].forward = fullMove;
    map.run(2);
    EXPECT_EQ(map.said(), "done");
    EXPECT_EQ(map.placeOf(0).origin.x, 990);
}

TEST(Movers, ThatSwingSweepAPlayerAside) {
    Scripted map{R"(main() { wait 2; ent("door") rotateYaw(-90, 1); })",
                 {"script_brushmodel door 0 0 0 model *2"}};
    const Slot player = map.place(Team::Allies, {60, 60, 0});
    map.run(3);
    EXPECT_NEAR(map.placeOf(0).axes.left.x, 1, 1e-4F);
    EXPECT_NEAR(map.state(player).origin.y, -17, 2);
}

TEST(Movers, LetThroughWhenNotSolidOrDeleted) {
    Scripted map{R"(main() { ent("a") notSolid(); wait 1; ent("b") delete(); })",
                 {"script_brushmodel a 100 -100 0 model *2", "script_brushmodel b 200 -100 0 model *2",
                  "script_brushmodel c 300 -100 0 model *2"}};
    const auto reach = [&](const collision::Space& space) {
        return space.traceRay({0, 0, 9}, {900, 0, 9}, 1).end.x;
    };
    // What the script did at once is part of the level, so routes and cameras know of it, and snapshots need
    // not.
    EXPECT_NEAR(reach(map.level.collision), 198, 0.2F);
    EXPECT_TRUE(map.snapshot.staging.fixtures.empty());
    map.run(1.1F);
    EXPECT_NEAR(reach(map.world.space()), 298, 0.2F);
    EXPECT_EQ(map.snapshot.staging.fixtures.size(), 1U);
}

TEST(Movers, TakeALinkedPlayerThroughWalls) {
    Scripted map{R"(main() {
        player = firstSpawn(); wait 2;
        hook = spawn("script_origin", player.origin); player linkTo(hook);
        hook moveX(400, 1); hook waittill("movedone"); player unlink(); hook delete();
    })"};
    const Slot player = map.place(Team::Allies, {800, 0, 0});
    map.run(4);
    EXPECT_LT(glm::distance(map.state(player).origin, {1200, 0, 0.125F}), 0.2F);
}

TEST(Movers, CarryAGrenadeThatLiesOnThem) {
    Scripted map{R"(main() { wait 1; ent("slab") moveZ(100, 1); })", {slab}};
    const LiveThing& gun = map.world.add({.kind = ThingKind::Gun, .origin = {0, 0, 20}});
    map.run(2.5F);
    EXPECT_NEAR(gun.origin.z, 108.125F, 0.2F);
}

TEST(Movers, ThatAppearAroundAPlayerLetThemWalkOut) {
    Scripted map{R"(main() { wait 2; ent("wall").origin = (0, -100, 0); })",
                 {"script_brushmodel wall 500 0 0 model *2"}};
    const Slot player = map.place(Team::Allies, {0, 0, 0});
    map.run(2);
    map.held[player].forward = fullMove;
    map.run(1);
    map.held[player].forward = -fullMove;
    map.run(2);
    EXPECT_NEAR(map.state(player).origin.x, 17.125F, 0.1F);
}

// Next to a wall, and among two that cross each other's ways.
RC_GTEST_PROP(Movers, NeverTrapAPlayerOrPushThemIntoTheWorld, (uint64_t seed)) {
    static const Level level =
        scriptedLevel(R"(main() { thread roam(ent("slab"), 1); thread roam(ent("door"), 0); }
        roam(it, rises) { for (;;) {
            time = 0.5 + randomFloat(1.5);
            it moveTo((850 + randomFloat(100), randomFloat(200) - 100, rises * randomFloat(90)), time, 0.1, 0.1);
            it rotateYaw(randomFloat(200) - 100, time);
            it waittill("movedone");
        } })",
                      {"script_brushmodel slab 850 0 0 model *1", "script_brushmodel door 700 0 0 model *2"});
    World world{level, seed};
    base::Random hands{seed};
    Snapshot snapshot;
    step(world, {.joins = {{}}, .teleports = {{0, {880, 0, 70}}}}, snapshot);
    UserCmd command;
    Shifts shifts;
    int trappedTicks = 0;
    for (int tick = 0; tick < 300; ++tick) {
        const PlayerState& state = world.players[0].state;
        if (tick % 40 == 0) command.setView({.yaw = hands.between(-180, 180)});
        command = {world.tick, world.tick * tickMs, state.epoch, 0,          fullMove,
                   0,          Stance::Stand,       0,           command.yaw};
        step(world, {.commands = {{0, command}}}, snapshot);
        RC_ASSERT(state.origin.z > 0 && (state.origin.x < 985.1F || glm::abs(state.origin.y) > 500));
        const Ride ride = rideTo(state.moverTimeMs, state, level, world.staging, shifts);
        const Surroundings around{shifts.over(level.collision).without(ride.around)};
        trappedTicks = around.fits(ride.origin, Stance::Stand) ? 0 : trappedTicks + 1;
        RC_ASSERT(trappedTicks < 60);
    }
}

}  // namespace
}  // namespace oiw::sim
