// What the later games' weapons do that CoD4's do not.
#include "support/later_arms.h"

#include "brawl.h"
#include "formats/iwd.h"
#include "sim/schema.h"
#include "support/corpus.h"

namespace oiw::sim {
namespace {

constexpr Slot bearer = 0;

// `real` come first, so they win over others of their names.
Level laterLevel(const test::MapBuilder& map, std::vector<assets::Weapon> real = {}) {
    real.insert(real.begin(), test::plainRifle());
    for (assets::Weapon& weapon : test::laterArms()) real.push_back(std::move(weapon));
    return levelWithSpawn(map, std::move(real));
}

assets::Weapon realWeapon(const std::string& archive, const std::string& name) {
    const base::Bytes file = formats::Iwd{test::corpusFolder() / archive}.read("weapons/mp/" + name).value();
    return formats::readLaterWeaponFile(base::asText(file.bytes()), name, name);
}

struct Trial : Arena {
    explicit Trial(std::string_view kit, const test::MapBuilder& map = openGround(),
                   std::vector<assets::Weapon> real = {})
        : Arena{laterLevel(map, std::move(real))} {
        place(Team::Allies, {0, 0, 0}, 0, kit);
    }

    const WeaponState& hands() const { return state(bearer).weapon; }
    Slot enemyAt(Vec3 feet, float yaw = 180) { return place(Team::Axis, feet, yaw); }
    float untilReady() {
        return until([&] { return hands().phase == WeaponPhase::Ready; });
    }

    // Returns the seconds that it takes.
    float press(Buttons buttons) {
        tap(bearer, buttons);
        return untilReady() + tickSeconds;
    }

    int shotsIn(float seconds, Buttons buttons = button::attack) {
        const uint8_t before = hands().shots;
        held[bearer].buttons = buttons;
        run(seconds);
        held[bearer].buttons = 0;
        return static_cast<uint8_t>(hands().shots - before);
    }

    // Throws it, and lets it fall on that spot.
    void land(Buttons grenade, Vec3 spot) {
        tap(bearer, grenade);
        untilNext(EventKind::Launch);
        for (LiveThing& thing : world.things) {
            thing.origin = spot + Vec3{0, 0, 2};
            thing.velocity = Vec3{0};
        }
    }
};

test::MapBuilder groundWithWall(float from, float height) {
    return openGround().box({from, -200, 0}, {from + 16, 200, height});
}

TEST(Bipod, IsOfferedLyingDownAndAtALedgeThatSuitsTheStance) {
    const auto offered = [](Stance stance, float wallHeight, std::string_view gun = "dp28_bipod") {
        Trial trial{gun, groundWithWall(wallHeight > 0 ? 20 : 900, std::max(wallHeight, 1.0F))};
        trial.held[bearer].stance = stance;
        trial.run(1);
        return trial.hands().bipod == BipodState::Offered;
    };
    EXPECT_TRUE(offered(Stance::Prone, 0));
    EXPECT_TRUE(offered(Stance::Stand, 44));
    EXPECT_TRUE(offered(Stance::Crouch, 26));
    EXPECT_FALSE(offered(Stance::Stand, 0));
    EXPECT_FALSE(offered(Stance::Stand, 26));
    EXPECT_FALSE(offered(Stance::Crouch, 44));
    EXPECT_FALSE(offered(Stance::Stand, 90));
    EXPECT_FALSE(offered(Stance::Prone, 0, "galil_rf"));
}

TEST(Bipod, FiresWithItsMountsFiguresWithinItsArcs) {
    Trial trial{"dp28_bipod", groundWithWall(20, 44)};
    EXPECT_EQ(trial.shotsIn(0.69F), 5);
    trial.run(2);
    const Slot enemy = trial.enemyAt({300, 0, 0});
    trial.aim(bearer, {300, 0, 48});
    EXPECT_NEAR(trial.press(button::aim), 0.75, 0.02);
    ASSERT_TRUE(trial.hands().deployed());
    trial.press(button::attack);
    EXPECT_EQ(trial.health(enemy), 100 - 45);
    EXPECT_EQ(trial.eventsOf(EventKind::Damage).at(0).weapon, trial.idOf("dp28_bipod_mp"));

    trial.held[bearer].setView({-60, 120});
    EXPECT_EQ(trial.shotsIn(0.99F), 10);
    EXPECT_EQ(trial.hands().held().clip, 47 - 16);
    EXPECT_NEAR(trial.state(bearer).view.yaw, 45, 0.01);
    EXPECT_NEAR(trial.state(bearer).view.pitch, -15, 0.01);
    EXPECT_LE(glm::length(trial.hands().kick), glm::length(Vec2{0.52F, 0.42F}));
}

TEST(Bipod, IsPackedUpByAimingMovingJumpingOrRising) {
    for (const UserCmd& command : {UserCmd{.buttons = button::aim, .stance = Stance::Prone},
                                   {.forward = fullMove, .stance = Stance::Prone},
                                   {.buttons = button::jump, .stance = Stance::Prone},
                                   {.stance = Stance::Crouch}}) {
        Trial trial{"dp28_bipod"};
        UserCmd& held = trial.held[bearer];
        held.stance = Stance::Prone;
        trial.run(1);
        trial.press(button::aim);
        trial.press(button::attack);
        trial.press(button::reload);
        ASSERT_TRUE(trial.hands().deployed());
        held = {held.number, 0, 0, command.buttons, command.forward, 0, command.stance};
        trial.tick();
        EXPECT_FALSE(trial.hands().deployed());
        EXPECT_NEAR(trial.untilReady(), 1, 0.02);
    }
}

TEST(RifleGrenade, FliesAtItsFilesSpeedAndKillsWhereItLands) {
    Trial trial{"garand_gl"};
    const Slot enemy = trial.enemyAt({1000, 60, 0});
    EXPECT_NEAR(trial.press(button::equipment), 2.2, 0.03);
    trial.tap(bearer, button::attack);
    EXPECT_LT(glm::distance(trial.snapshot.things.at(0).velocity, Vec3{2300, 0, 50}), 8);
    // From 60 inches up at 50 a second, it is on the ground after 0.455 s.
    trial.untilNext(EventKind::Explosion);
    EXPECT_NEAR(trial.eventsOf(EventKind::Explosion).at(0).to.x, 1046, 12);
    EXPECT_FALSE(trial.state(enemy).alive);
    trial.run(2);
    trial.shotsIn(6);
    EXPECT_EQ(trial.eventsOf(EventKind::Launch).size(), 2U);
    EXPECT_EQ(trial.inHands(bearer), "garand_gl_mp");
}

TEST(Bayonet, ReachesFartherThanAKnife) {
    for (const std::string_view gun : {"kar98k_bayonet", "galil_rf"}) {
        Trial trial{gun};
        const Slot enemy = trial.enemyAt({90, 0, 0});
        trial.press(button::melee);
        EXPECT_EQ(trial.state(enemy).alive, gun == "galil_rf");
    }
}

TEST(Masterkey, HasThreeClipsOfThreeShellsAndIsPumpedBetweenThem) {
    Trial trial{"galil_mk"};
    const Slot nearer = trial.enemyAt({150, 0, 0});
    const Slot beyond = trial.enemyAt({0, 750, 0});
    trial.press(button::equipment);
    EXPECT_EQ(trial.hands().held().clip, 3);
    EXPECT_EQ(trial.hands().held().reserve, 6);
    trial.aim(bearer, {150, 0, 42});
    EXPECT_NEAR(trial.press(button::attack), 0.288 + 0.467, 0.03);
    EXPECT_EQ(trial.eventsOf(EventKind::Pellet).size(), 7U);
    EXPECT_FALSE(trial.state(nearer).alive);
    trial.aim(bearer, {0, 750, 42});
    trial.press(button::attack);
    EXPECT_EQ(trial.health(beyond), 100);
    EXPECT_NEAR(trial.press(button::reload), 2 * 0.7, 0.03);
    trial.press(button::equipment);
    EXPECT_EQ(trial.hands().held().clip, 30);
}

TEST(Flamethrower, BurnsAllInItsConeButNobodyBeyondItOrBehindAWall) {
    Trial trial{"galil_ft", openGround().box({-116, -200, 0}, {-100, 200, 100})};
    const Slot first = trial.enemyAt({150, 12, 0});
    const Slot second = trial.enemyAt({350, -25, 0});
    const std::array spared{trial.enemyAt({480, 0, 0}), trial.enemyAt({200, 90, 0}),
                            trial.enemyAt({-140, 0, 0}), trial.place(Team::Allies, {250, 0, 0})};
    trial.press(button::equipment);
    trial.shotsIn(0.25F);
    EXPECT_FALSE(trial.state(first).alive);
    EXPECT_EQ(trial.health(second), 100);
    trial.shotsIn(0.5F);
    EXPECT_FALSE(trial.state(second).alive);
    EXPECT_EQ(trial.eventsOf(EventKind::Kill).at(1).cause, DamageCause::Fire);
    trial.held[bearer].setView({.yaw = 180});
    trial.held[bearer].buttons = button::attack;
    // A tank lasts 2.5 s, and there are three.
    EXPECT_NEAR(trial.until([&] { return trial.hands().reloading(); }), 2.5 - 0.75, 0.03);
    EXPECT_EQ(trial.hands().held().reserve, 2 * trial.level.weapons[trial.hands().weapon].clipSize);
    for (const Slot slot : spared)
        EXPECT_TRUE(trial.health(slot) == 100 && !trial.state(slot).burning) << int{slot};
}

TEST(Flamethrower, LeavesOneBurningForASecondAndAHalf) {
    Trial trial{"galil_rf m2_flamethrower"};
    const Slot enemy = trial.enemyAt({90, 0, 0});
    trial.press(button::equipment);
    trial.tap(bearer, button::attack);
    EXPECT_EQ(trial.health(enemy), 100 - 30);
    EXPECT_TRUE(trial.snapshot.player(enemy)->burning);
    EXPECT_NEAR(trial.until([&] { return !trial.state(enemy).burning; }), 1.5, 0.02);
    EXPECT_EQ(trial.health(enemy), 100 - 30 - 15);
    EXPECT_EQ(trial.eventsOf(EventKind::Damage).back().actor, bearer);
}

TEST(Flamethrower, TheM2NeverRunsOutButOverheats) {
    Trial trial{"galil_rf m2_flamethrower"};
    trial.press(button::equipment);
    trial.held[bearer].buttons = button::attack;
    EXPECT_NEAR(trial.until([&] { return trial.hands().held().overheated; }), 100 / 30.0, 0.03);
    EXPECT_NEAR(trial.untilNext(EventKind::Launch), (100 - 60) / 13.0, 0.12);
    EXPECT_EQ(trial.hands().held().clip, 100);
}

TEST(Magazines, EveryOtherReloadOfADualOneIsQuick) {
    Trial trial{"galil_dualclip"};
    for (const double seconds : {1.2, 2.4, 1.2}) {
        trial.press(button::attack);
        EXPECT_NEAR(trial.press(button::reload), seconds, 0.02);
        EXPECT_EQ(trial.hands().held().clip, 30);
    }
}

TEST(RapidFire, IsDoubleTapAndDoesNotAddToIt) {
    EXPECT_EQ(Trial{"galil_dualclip"}.shotsIn(1.14F), 12);
    EXPECT_EQ(Trial{"galil_rf"}.shotsIn(1.14F), 16);
    EXPECT_EQ(Trial{"galil_rf double_tap"}.shotsIn(1.14F), 16);
}

TEST(VariableZoom, StepsWithTheKnifesButtonWhileAimed) {
    Trial trial{"psg1_vzoom"};
    trial.held[bearer].buttons = button::aim;
    for (const float fov : {25.0F, 15.0F, 8.0F, 25.0F}) {
        trial.run(0.3F);
        EXPECT_EQ(zoomFovOf(trial.level.weapons[trial.hands().weapon], trial.hands().zoomStep), fov);
        trial.tap(bearer, button::melee);
    }
    EXPECT_TRUE(trial.eventsOf(EventKind::Stab).empty());
}

TEST(Akimbo, EachButtonFiresOneGun) {
    Trial trial{"glock_akimbo"};
    EXPECT_EQ(trial.shotsIn(0.5F, button::aim), 1);
    EXPECT_EQ(trial.hands().aim, 0);
    trial.tick();
    EXPECT_EQ(trial.shotsIn(0.02F, button::aim | button::attack), 2);
    EXPECT_EQ(trial.hands().held().clip, 2 * 12 - 3);
}

TEST(HeartbeatSensor, TellsItsBearerAloneOfEnemiesAhead) {
    Trial trial{"scar_heartbeat", groundWithWall(100, 200)};
    const Slot ahead = trial.enemyAt({900, 0, 0});
    trial.enemyAt({-300, 0, 0});
    trial.enemyAt({2000, 0, 0});
    trial.place(Team::Axis, {600, 0, 0}, 0, "galil_rf uav_jammer");
    const Slot mate = trial.place(Team::Allies, {500, 90, 0});
    trial.events.clear();
    trial.run(3);
    const std::vector<Event> notices = trial.eventsOf(EventKind::Notice);
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(notices[0].target, ahead);
    EXPECT_TRUE(isTold(notices[0], trial.snapshot, bearer));
    EXPECT_FALSE(isTold(notices[0], trial.snapshot, mate));
}

TEST(LaterEquipment, TheBazookaFliesStraight) {
    Trial trial{"galil_rf bazooka"};
    const Slot enemy = trial.enemyAt({1500, 0, 0});
    trial.press(button::equipment);
    trial.tap(bearer, button::attack);
    EXPECT_NEAR(trial.untilNext(EventKind::Explosion), 1, 0.03);
    EXPECT_FALSE(trial.state(enemy).alive);
}

TEST(LaterEquipment, ASatchelChargeWaitsForItsDetonator) {
    Trial trial{"galil_rf satchel_charge"};
    const Slot enemy = trial.enemyAt({600, 50, 0});
    trial.press(button::equipment);
    trial.land(button::attack, {600, 0, 0});
    EXPECT_EQ(trial.untilNext(EventKind::Explosion, 5), -1);
    trial.press(button::aim);
    EXPECT_FALSE(trial.state(enemy).alive);
}

TEST(LaterEquipment, ABouncingBettyLeapsForAnEnemyOnAnySide) {
    Trial trial{"galil_rf mine_bouncing_betty"};
    trial.press(button::equipment);
    trial.press(button::attack);
    const Vec3 mine = trial.snapshot.things.at(0).origin;
    const Slot enemy = trial.enemyAt(mine - Vec3{160, 0, 0});
    EXPECT_EQ(trial.untilNext(EventKind::Explosion, 5), -1);
    trial.move(bearer, {1000, 0, 0});
    trial.move(enemy, mine - Vec3{100, 0, 0});
    EXPECT_NEAR(trial.untilNext(EventKind::Explosion), 0.45, 0.02);
    EXPECT_NEAR(trial.eventsOf(EventKind::Explosion).at(0).to.z, 296 * 0.45 - 400 * 0.45 * 0.45, 2);
    EXPECT_FALSE(trial.state(enemy).alive);
}

TEST(LaterEquipment, AStickyGrenadeGoesWithWhomItHits) {
    Trial trial{"galil_rf sticky_grenade"};
    const Slot enemy = trial.enemyAt({330, 0, 0}, 0);
    trial.tap(bearer, button::frag);
    trial.untilNext(EventKind::Damage);
    EXPECT_EQ(trial.snapshot.ownView(enemy)->use, UseKind::None);
    trial.held[enemy].forward = fullMove;
    trial.untilNext(EventKind::Explosion);
    EXPECT_GT(trial.eventsOf(EventKind::Explosion).at(0).to.x, 800);
    EXPECT_FALSE(trial.state(enemy).alive);
}

TEST(LaterEquipment, SmokeHidesAndGasDazes) {
    for (const bool gas : {false, true}) {
        Trial trial{gas ? "galil_rf tabun_gas" : "galil_rf m8_white_smoke"};
        const Slot inside = trial.enemyAt({600, 130, 0});
        const Slot outside = trial.enemyAt({600, -170, 0});
        trial.land(button::special, {600, 0, 0});
        trial.run(4);
        EXPECT_EQ(smokeHides(trial.snapshot.things, {0, 0, 60}, {1200, 0, 60}), !gas);
        EXPECT_EQ(trial.state(inside).stunnedMs > 3800, gas);
        EXPECT_EQ(trial.state(outside).stunnedMs, 0);
        EXPECT_EQ(trial.health(inside), 100);
        EXPECT_NEAR(trial.until([&] { return trial.snapshot.things.empty(); }), gas ? 1 + 8 - 4 : 1 + 15 - 4,
                    0.03);
    }
}

TEST(LaterEquipment, AFlareDazzlesThoseNearWhoFaceIt) {
    Trial trial{"galil_rf signal_flare"};
    const Slot nearer = trial.enemyAt({700, 0, 0});
    const Slot farther = trial.enemyAt({900, 40, 0});
    const std::array spared{trial.enemyAt({700, 60, 0}, 0), trial.enemyAt({1020, -40, 0})};
    trial.land(button::special, {600, 0, 0});
    trial.run(8);
    EXPECT_GT(trial.state(farther).flashedMs, 0);
    EXPECT_GT(trial.state(nearer).flashedMs, 2 * trial.state(farther).flashedMs);
    for (const Slot slot : spared) EXPECT_EQ(trial.state(slot).flashedMs, 0);
    trial.run(4);
    EXPECT_EQ(trial.state(nearer).flashedMs, 0);
}

TEST(LaterEquipment, OnlyAGrenadeMeantForItTakesTheFragsPlace) {
    const Level level = laterLevel(
        openGround(),
        {test::laterWeapon("frag_grenade_short_mp", "weaponType grenade offhandClass Frag~Grenade")});
    const auto fault = [&](std::string_view name) {
        return faultOf({.frag = findWeapon(level.weapons, name)}, level.weapons);
    };
    EXPECT_EQ(fault("molotov_mp"), "");
    for (const char* name : {"frag_grenade_short_mp", "tabun_gas_mp", "bazooka_mp"})
        EXPECT_NE(fault(name), "") << name;
}

constexpr const char* realWorldAtWar = "t4/commod/z_v2_comMod.iwd";

TEST(RealLaterArms, AMolotovBurstsOnLandingAndLeavesFire) {
    SKIP_WITHOUT_CORPUS();
    Trial trial{"galil_rf molotov", openGround(), {realWeapon(realWorldAtWar, "molotov_mp")}};
    const Slot splashed = trial.enemyAt({600, 110, 0});
    const Slot late = trial.enemyAt({900, 0, 0});
    trial.land(button::frag, {600, 0, 0});
    EXPECT_LT(trial.untilNext(EventKind::Explosion), 0.1);
    // From 145 in the middle to 45 at 138 inches.
    EXPECT_EQ(trial.health(splashed), 100 - 65);
    trial.move(late, {640, 0, 0});
    trial.run(2.5F);
    EXPECT_EQ(trial.health(splashed), 100 - 65 - 15);
    EXPECT_EQ(trial.health(late), 100 - 2 * 15);
    trial.run(5);
    EXPECT_TRUE(trial.snapshot.things.empty());
    EXPECT_FALSE(trial.state(late).burning);
}

TEST(RealLaterArms, AFragIsCookedByItsOwnFuse) {
    SKIP_WITHOUT_CORPUS();
    Trial trial{
        "galil_rf stielhandgranate", openGround(), {realWeapon(realWorldAtWar, "stielhandgranate_mp")}};
    const Slot enemy = trial.enemyAt({600, 200, 0});
    trial.land(button::frag, {600, 0, 0});
    EXPECT_NEAR(trial.untilNext(EventKind::Explosion), 3.5 - 0.1, 0.03);
    // From 200 to 50 at 256 inches.
    EXPECT_EQ(trial.health(enemy), 100 - 82);
}

TEST(RealLaterArms, KeepWhatTheirFilesSay) {
    SKIP_WITHOUT_CORPUS();
    EXPECT_EQ(realWeapon(realWorldAtWar, "dp28_mp").motion.sprint.turn, (Vec3{15, 45, -25}));
    EXPECT_TRUE(realWeapon("iw4/aio/aio.iwd", "m4_thermal_mp").sights.thermal);
    const assets::Weapon pair = realWeapon("iw4/auzziemod/mod.iwd", "usp_akimbo_mp");
    EXPECT_EQ(pair.animations.fire, "viewmodel_akimbo_USP_fire_R");
    EXPECT_EQ(pair.akimbo.left.fire, "viewmodel_akimbo_USP_fire_L");
    const base::Bytes file = base::readFile(test::corpusFolder() / "t5/weapons/mp40_mp");
    const assets::Weapon mp40 =
        formats::readLaterWeaponFile(base::asText(file.bytes()), "mp40_mp", "mp40_mp");
    EXPECT_EQ(mp40.startAmmo, 4 * 32);
    EXPECT_GE(mp40.meleeDamage, 100);
    EXPECT_FALSE(hasVariableZoom(mp40));
}

TEST(RealLaterArms, FullMetalJacketGoesThroughWhatStopsAPlainBullet) {
    SKIP_WITHOUT_CORPUS();
    for (const std::string name : {"m4_mp", "m4_fmj_mp"}) {
        Trial trial{name, groundWithWall(100, 100), {realWeapon("iw4/aio/aio.iwd", name)}};
        for (auto& depths : trial.level.arsenal.penetration) depths.fill(12);
        const Slot enemy = trial.enemyAt({150, 0, 0});
        trial.aim(bearer, {150, 0, 45});
        trial.press(button::attack);
        EXPECT_EQ(trial.health(enemy) < 100, name == "m4_fmj_mp");
    }
}

// A client's prediction starts from a state that has been through the schema, as a saved world has.
TEST(LaterArms, AnyUseOfThemGoesOnTheSameAfterBeingSavedAndLoaded) {
    Brawl brawl{
        laterLevel(test::MapBuilder{}.room({-400, -400, 0}, {400, 400, 200}).box({40, -99, 0}, {56, 99, 40})),
        7, 6};
    base::Random random{3};
    for (int round = 0; round < 40; ++round) {
        for (Slot slot = 0; slot < 6; ++slot) {
            const auto count = static_cast<uint32_t>(brawl.level.weapons.size());
            brawl.input.gives.push_back({slot, static_cast<WeaponId>(random.below(count))});
        }
        brawl.play(130);
        World saved = deserialise(serialise(brawl.world), brawl.level);
        World live = brawl.world;
        TickInput input;
        for (auto [slot, command] : brawl.held) {
            ++command.number;
            input.commands.push_back({slot, command});
        }
        const Snapshot shown = step(live, input);
        step(saved, input);
        for (Slot slot = 0; slot < 6; ++slot) ASSERT_EQ(saved.players[slot].state, live.players[slot].state);
        ASSERT_EQ(stateHash(saved), stateHash(live));
        base::BitWriter writer;
        EXPECT_NO_THROW(schema::describe(writer, shown, {brawl.level.weapons.size()}));
    }
    EXPECT_GT(brawl.eventsOf(EventKind::Kill).size(), 3U);
}

}  // namespace
}  // namespace oiw::sim
