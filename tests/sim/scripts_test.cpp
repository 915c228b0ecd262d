#include "scripted.h"
#include "sim/schema.h"
#include "sim/scripts/screenplay.h"

namespace oiw::sim {
namespace {

std::vector<std::string> notesOf(const Snapshot& snapshot, Note::Kind kind) {
    std::vector<std::string> texts;
    for (const Note& note : snapshot.staging.notes) {
        if (note.kind == kind) texts.emplace_back(note.text.first());
    }
    return texts;
}

constexpr const char* listener =
    R"(main() { for (;;) { ent("it") waittill("trigger", who); say(who getEntityNumber()); } })";

TEST(MapScripts, WaitInFramesOfFiftyMilliseconds) {
    Scripted map{
        R"(main() { for (;;) { wait 0.05; level.frames = getTime(); setDvar("frames", getDvarInt("frames") + 1); } })"};
    map.run(10);
    EXPECT_EQ(variableOf(map.world, "frames"), "200");
}

TEST(MapScripts, SeeEntitiesKeysWithTheirTypes) {
    Scripted map{R"(main() {
        it = ent("it"); say(it.script_noteworthy + 1); say(it.speed + 1); say(it.script_delay * 3); say(it.origin[2]);
        say(getEntArray("script_origin", "classname").size); say(isDefined(ent("none")));
        say(common_scripts\utility::getStructArray("spot", "targetname")[0].origin[0]);
        it delete(); say(isDefined(it));
    })",
                 {"script_origin it 1 2 3 script_noteworthy 7 speed 7 script_delay 0.5",
                  "script_origin other 0 0 0", "script_struct spot 9 0 0"}};
    EXPECT_EQ(map.said(), "71 8 1.5 3 2 0 9 0");
}

TEST(MapScripts, HearOfAPlayersLifeInOrder) {
    Scripted map{R"(main() {
        level waittill("connecting", player); say("connecting");
        level waittill("connected", player); say(player.pers["team"]);
        player waittill("spawned_player"); say(player.name);
        player waittill("menuresponse", menu, response); say(menu + "/" + response);
        player suicide(); player waittill("death"); say(isAlive(player));
        player waittill("disconnect"); wait 0.05; say(isDefined(player)); say(level.players.size);
    })"};
    const Slot slot = map.place(Team::Axis, {0, 0, 0});
    MenuResponse& chosen = map.input.menuResponses.emplace_back();
    chosen.menu.append("shop");
    chosen.response.append("buy;1");
    map.run(0.2F);
    map.input.leaves.push_back(slot);
    map.run(0.2F);
    EXPECT_EQ(map.said(), "connecting axis Someone shop/buy;1 0 0 0");
}

TEST(Triggers, FireForEachPlayerInEachFrameOrOnce) {
    Scripted map{listener, {"trigger_multiple it 500 0 0 model *3"}};
    map.place(Team::Allies, {0, 0, 0});
    map.place(Team::Allies, {0, 100, 0});
    EXPECT_EQ(map.said(), "");
    map.move(0, {500, 40, 0});
    map.move(1, {500, -40, 0});
    map.run(0.1F);
    map.said();
    map.run(0.1F);
    EXPECT_EQ(map.said(), "0 1 0 1");

    Scripted once{R"(main() { it = ent("it"); it waittill("trigger"); wait 0.05; say(isDefined(it)); })",
                  {"trigger_once it 0 0 0 model *3"}};
    once.place(Team::Allies, {0, 0, 0});
    EXPECT_EQ(once.said(), "0");
}

TEST(Triggers, CatchAPlayerWhoFallsThroughBetweenFrames) {
    Scripted map{listener, {"trigger_radius it 0 0 2000 radius 50 height 1"}};
    for (int attempt = 0; attempt < 4; ++attempt) {
        if (attempt == 0) map.place(Team::Allies, {500, 0, 0});
        map.move(0, {0, 0, 8000.0F + static_cast<float>(attempt) * 37});
        map.until([&] { return map.state(0).origin.z < 1500; });
        EXPECT_NE(map.said(), "");
    }
}

TEST(Triggers, OfUseShowTheirHintToWhoeverFacesThemAndFireOnThePress) {
    Scripted map{
        R"(main() { it = ent("it"); it setHintString("Open"); for (;;) { it waittill("trigger"); say("used"); } })",
        {"trigger_use it 100 0 0 model *3"}};
    const Slot player = map.place(Team::Allies, {0, 0, 0}, 180);
    map.tap(player, button::use);
    map.run(0.1F);
    EXPECT_TRUE(notesOf(map.snapshot, Note::Kind::Hint).empty());
    map.aim(player, {100, 0, 50});
    map.run(0.1F);
    EXPECT_EQ(notesOf(map.snapshot, Note::Kind::Hint), std::vector<std::string>{"Open"});
    EXPECT_EQ(map.snapshot.ownView(player)->use, UseKind::Trigger);
    EXPECT_EQ(map.said(), "");
    map.held[player].buttons = button::use;
    map.run(0.5F);
    EXPECT_EQ(map.said(), "used");
    map.move(player, {-100, 0, 0});
    map.run(0.1F);
    EXPECT_EQ(map.snapshot.ownView(player)->use, UseKind::None);
}

TEST(Triggers, OfLookingFireFromAfar) {
    Scripted map{listener, {"trigger_lookat it 0 3000 0 model *3"}};
    const Slot player = map.place(Team::Allies, {0, 0, 0});
    EXPECT_EQ(map.said(), "");
    map.aim(player, {0, 3000, 40});
    map.run(0.1F);
    EXPECT_NE(map.said(), "");
}

TEST(Triggers, ThatHurtGoWithTheTrapTheyAreLinkedTo) {
    Scripted map{R"(main() { ent("hurt") linkTo(ent("trap")); wait 2; ent("trap") moveX(-500, 0.1); })",
                 {"trigger_hurt hurt 500 0 0 model *3 dmg 20", "script_origin trap 500 0 0"}};
    const Slot player = map.place(Team::Allies, {0, 0, 0});
    map.until([&] { return map.health(player) < 100; });
    EXPECT_NEAR(map.until([&] { return !map.state(player).alive; }), 0.2F, 0.01F);
}

TEST(Damage, ReachesScriptsFromBulletsThroughTriggersAndOnEntities) {
    Scripted map{
        R"(main() { thread watch(); wall = ent("wall"); wall setCanDamage(true);
        wall waittill("damage", amount, who, way, point, means); say(amount); say(who.name); say(int(point[0])); }
        watch() { ent("it") waittill("trigger"); say("triggered"); })",
        {"script_brushmodel wall 300 -100 0 model *2", "trigger_damage it 150 0 0 model *3 accumulate 60"}};
    const Slot player = map.place(Team::Allies, {0, 0, 0});
    map.tap(player, button::attack);
    map.run(0.3F);
    EXPECT_EQ(map.said(), "40 Someone 297");
    map.tap(player, button::attack);
    map.run(0.3F);
    EXPECT_EQ(map.said(), "triggered");
}

TEST(Damage, OfAScriptFallsOffWithDistanceAndCanThrowAPlayer) {
    Scripted map{R"(main() { player = firstSpawn(); wait 2;
        radiusDamage(player.origin + (50, 0, 0), 200, 60, 20); say(player.health);
        player.health += 100; player finishPlayerDamage(player, player, 100, 0, "MOD_PROJECTILE", "rpg_mp", player.origin, (0, 0, 1), "none", 0);
        say(player.health); say(player getVelocity()[2]);
    })"};
    map.place(Team::Allies, {0, 0, 0});
    map.run(2);
    // 100 * 0.3 * g_knockback / 250.
    EXPECT_EQ(map.said(), "50 50 120");
}

TEST(Damage, OfABouncePadIsPaidFromTheHealthThatItLends) {
    Scripted map{R"(main() { player = firstSpawn(); wait 2; player setPerk("specialty_armorvest");
        for (power = 160; power < 200000; power *= 30) {
            player.health += power;
            player finishPlayerDamage(player, player, power, 0, "MOD_UNKNOWN", "", player.origin, (0, 0, 1), "none", 0);
            say(player.health);
        } })"};
    map.place(Team::Allies, {0, 0, 0});
    map.run(2);
    EXPECT_EQ(map.said(), "100 100 100");
}

TEST(Triggers, ThatHurtSlowlyDoSoAtOnceAndThenEachSecond) {
    Scripted map{"main() {}", {"trigger_hurt it 500 0 0 model *3 dmg 10 spawnflags 16"}};
    const Slot player = map.place(Team::Allies, {0, 0, 0});
    map.until([&] { return map.world.staging.nowMs % 1000 < 200 && map.world.staging.nowMs % 1000 > 100; });
    map.move(player, {500, 0, 0});
    EXPECT_LE(map.untilNext(EventKind::Damage), 0.06F);
    EXPECT_NEAR(map.untilNext(EventKind::Damage), 1, 0.01F);
}

TEST(PlayerMethods, LeaveTheKnifeToAPlayerWithoutWeapons) {
    Scripted map{
        R"(main() { player = firstSpawn(); player takeAllWeapons(); player giveWeapon("knife_mp"); })"};
    const Slot player = map.place(Team::Allies, {0, 0, 0}, 0, "assault");
    map.place(Team::Axis, {50, 0, 0});
    ASSERT_FALSE(map.state(player).isArmed());
    map.tap(player, button::melee);
    EXPECT_GT(map.untilNext(EventKind::Stab, 1), 0);
}

TEST(Traces, NameTheEntityOrPlayerThatTheyHit) {
    Scripted map{R"(main() { player = firstSpawn(); wait 2; wall = ent("wall");
        hit = bulletTrace((-100, 0, 40), (900, 0, 40), true, undefined); say(hit["entity"] == player);
        hit = bulletTrace((-100, 0, 40), (900, 0, 40), true, player); say(hit["entity"] == wall); say(hit["normal"][0]);
        wall notSolid();
        hit = bulletTrace((-100, 0, 40), (900, 0, 40), false, undefined); say(hit["fraction"]); say(isDefined(hit["entity"]));
        say(bulletTrace((0, 0, 40), (0, 0, -40), false, undefined)["surfacetype"]);
    })",
                 {"script_brushmodel wall 300 -100 0 model *2"}};
    map.place(Team::Allies, {0, 0, 0});
    map.run(2);
    EXPECT_EQ(map.said(), "1 1 -1 1 0 concrete");
}

TEST(PlayerMethods, ChangeWeaponsAndHoldAPlayerStill) {
    Scripted map{R"(main() { player = firstSpawn(); wait 2;
        player takeAllWeapons(); say(player getCurrentWeapon()); say(player getWeaponsList().size); wait 1;
        player giveWeapon("deserteagle_mp"); player giveWeapon("m40a3_mp"); player switchToWeapon("m40a3_mp");
        player setWeaponAmmoClip("m40a3_mp", 2); say(player getCurrentWeapon()); say(player getWeaponAmmoClip("m40a3_mp"));
        player takeWeapon("m40a3_mp"); say(player getCurrentWeapon());
        player freezeControls(true); player setStat(2000, 7); say(player getStat(2000)); wait 1;
        say(player attackButtonPressed());
    })"};
    const Slot player = map.place(Team::Allies, {0, 0, 0});
    map.until([&] { return !map.state(player).isArmed(); });
    map.held[player].buttons = button::attack;
    map.until([&] { return map.state(player).isHeld(restraint::controls); });
    map.held[player].forward = fullMove;
    map.run(2);
    EXPECT_EQ(map.said(), "none 0 m40a3_mp 2 deserteagle_mp 7 1");
    EXPECT_TRUE(map.eventsOf(EventKind::Shot).empty());
    EXPECT_EQ(map.state(player).origin.x, 0);
}

TEST(MapScripts, ShowEachPlayerOnlyTheirOwnTextsAndSettings) {
    Scripted map{R"(#include maps\mp\gametypes\_hud_util;
    main() { player = firstSpawn(); wait 3;
        label = player createFontString("default", 1.4); label setPoint("TOPRIGHT", undefined, -5, 20); label setText("Mine");
        newTeamHudElem("axis") setValue(3);
        player iPrintLnBold("Yours"); iPrintLn("Anyone's"); player setClientDvar("cg_thirdPerson", 1);
        player playLocalSound("beep"); player openMenu("shop");
    })"};
    const std::array slots{map.place(Team::Allies, {0, 0, 0}), map.place(Team::Axis, {0, 100, 0})};
    map.untilNext(EventKind::Sound);
    const Snapshot own = cutFor(map.snapshot, std::span{slots}.first(1));
    const Snapshot other = cutFor(map.snapshot, std::span{slots}.last(1));
    ASSERT_EQ(own.staging.hud.size(), 1U);
    EXPECT_EQ(own.staging.hud[0].text.first(), "Mine");
    EXPECT_EQ(own.staging.hud[0].place.value, (Vec3{-5, 20, 0}));
    EXPECT_EQ(own.staging.hud[0].anchor[0], HudElement::Anchor::End);
    EXPECT_EQ(own.staging.settingFor(0, "cg_thirdperson"), 1);
    EXPECT_EQ(notesOf(own, Note::Kind::Menu), std::vector<std::string>{"shop"});
    EXPECT_EQ(map.level.set.nameOf(own.events.back().name), "beep");
    ASSERT_EQ(other.staging.hud.size(), 1U);
    EXPECT_EQ(other.staging.hud[0].number, 3);
    EXPECT_EQ(other.staging.notes.size(), 1U);
    EXPECT_TRUE(std::ranges::none_of(other.events, &Event::isCue));
}

TEST(MapScripts, ChangeMovementButNotTheRulesAndFadeTheFog) {
    Scripted map{R"(main() { setDvar("jump_height", 200); setDvar("scr_hardcore", 1);
        setExpFog(0, 1000, 1, 0, 0, 0); wait 1; setExpFog(100, 1000, 0, 0, 1, 2); })"};
    map.tune(&Tuning::speed, 300);
    map.input.tuning->jumpHeight = Tuning{}.jumpHeight;
    map.run(2);
    EXPECT_EQ(map.world.match.tuning.jumpHeight, 200);
    EXPECT_EQ(map.world.match.tuning.speed, 300);
    EXPECT_EQ(map.world.match.tuning.hardcore, 0);
    EXPECT_EQ(map.level.set.atmosphere.fogAt(0).colour, (Vec3{1, 0, 0}));
    const assets::Fog halfway = map.world.stage().atmosphere().fogAt(2000);
    EXPECT_EQ(halfway.colour, (Vec3{0.5F, 0, 0.5F}));
    EXPECT_FLOAT_EQ(halfway.halfway, 1000);
}

TEST(MapScripts, StartAnewEachRoundAndKeepGame) {
    Scripted map{R"(main() { game["attackers"] = "axis";
        if (!isDefined(game["rounds"])) game["rounds"] = 0; game["rounds"]++; say(game["rounds"]);
        say(isDefined(ent("wall"))); wait 1; ent("wall") delete(); })",
                 {"script_brushmodel wall 300 -100 0 model *2"},
                 Mode::SearchAndDestroy};
    EXPECT_EQ(map.world.match.attackers, Team::Axis);
    map.place(Team::Allies, {0, 0, 0});
    map.place(Team::Axis, {0, 100, 0});
    map.input.suicides.push_back(0);
    map.until([&] { return map.world.match.round == 2; });
    EXPECT_EQ(map.said(), "1 1 2 1");
    EXPECT_TRUE(map.world.space().blocks({0, 0, 9}, {400, 0, 9}, assets::contents::solid));
}

TEST(StockScripts, SetOffExploders) {
    Scripted map{
        R"(main() { level._effect["boom"] = loadFx("explosions/default_explosion"); maps\mp\_load::main(); })",
        {"script_brushmodel whole 300 0 0 model *2 script_exploder 4 script_fxid boom",
         "script_brushmodel exploder 400 0 0 model *2 script_exploder 4",
         "trigger_multiple t 0 900 0 model *3 script_exploder 4"}};
    EXPECT_TRUE(map.fixture(0).solid);
    EXPECT_FALSE(map.fixture(1).solid);
    map.place(Team::Allies, {0, 900, 0});
    EXPECT_FALSE(map.fixture(0).matters());
    EXPECT_TRUE(map.fixture(1).solid);
    EXPECT_EQ(map.eventsOf(EventKind::Effect).size(), 1U);
}

TEST(StockScripts, BringOutTheWreckOfTheTargetThatTheBombDestroysUntilTheNextRound) {
    Scripted map{"main() {}",
                 {"script_brushmodel exploder 0 600 0 model *2 script_exploder 1",
                  "script_brushmodel exploder 400 600 0 model *2 script_exploder 2",
                  "trigger_use_touch bombzone 0 500 0 model *3 script_label _a target crate_a",
                  "trigger_use_touch bombzone 400 500 0 model *3 script_label _b target crate_b",
                  "script_model crate_a 0 500 0 model oiw_bomb_target script_exploder 1",
                  "script_model crate_b 400 500 0 model oiw_bomb_target script_exploder 2",
                  "script_model sd_bomb 400 500 0 model prop_suitcase_bomb"},
                 Mode::SearchAndDestroy};
    map.tune(&Tuning::searchFuseTime, 1);
    const Slot planter = map.place(Team::Allies, {400, 500, 0});
    map.place(Team::Axis, {-2000, 0, 0});
    map.held[planter].buttons = button::use;
    map.until([&] { return map.world.match.roundOver(); });
    ASSERT_EQ(map.world.match.roundEnd, RoundEnd::Exploded);
    map.run(0.2F);
    EXPECT_FALSE(map.fixture(0).solid);
    EXPECT_TRUE(map.fixture(1).solid);
    map.until([&] { return map.world.match.round == 2; });
    EXPECT_FALSE(map.fixture(1).solid);
}

TEST(StockScripts, BreakGlassAndBlowUpABarrelWhichSetsOffACar) {
    Scripted map{R"(main() { maps\mp\_explosive_barrels::main(); })",
                 {"script_brushmodel breakable_glass 50 -100 0 model *2",
                  "script_model explodable_barrel 500 0 0 model oiw_barrel_red",
                  "script_model destructible 500 70 0 model oiw_car_red destructible_type oiw_car"}};
    const Slot shooter = map.place(Team::Allies, {0, 0, 0});
    const Slot victim = map.place(Team::Axis, {520, -60, 0});
    map.aim(shooter, {500, 0, 20});
    map.tap(shooter, button::attack);
    map.run(0.3F);
    EXPECT_FALSE(map.fixture(0).matters());
    map.tap(shooter, button::attack);
    EXPECT_GT(map.untilNext(EventKind::Kill), 2);
    EXPECT_EQ(map.eventsOf(EventKind::Kill).at(0).actor, shooter);
    EXPECT_EQ(map.eventsOf(EventKind::Kill).at(0).target, victim);
    EXPECT_EQ(map.level.set.nameOf(map.fixture(1).model), "com_barrel_piece");
    EXPECT_GT(map.until([&] { return map.level.set.nameOf(map.fixture(2).model) == "oiw_car_destroyed"; }),
              2);
}

TEST(StockScripts, WreckACarWithOneRocket) {
    Scripted map{"main() {}",
                 {"script_model destructible 800 0 0 model oiw_car_red destructible_type oiw_car"}};
    const Slot shooter = map.place(Team::Allies, {300, 0, 0});
    map.input.gives.push_back({shooter, map.idOf("rpg_mp")});
    map.held[shooter].buttons = button::aim;
    map.aim(shooter, {800, 0, 28});
    map.run(2);
    map.tap(shooter, button::attack);
    EXPECT_GT(map.until([&] { return map.level.set.nameOf(map.fixture(0).model) == "oiw_car_destroyed"; }, 2),
              0);
}

TEST(ScriptFaults, EndOneThreadWithATraceWhileTheMatchGoesOn) {
    Scripted map{
        R"(main() { thread spin(); thread dive(); thread probe(); thread mods\other::init(); thread tick(); }
        spin() { wait 0.1; for (;;) {} }
        dive() { wait 0.2; deeper(); } deeper() { deeper(); }
        probe() { wait 0.3; for (;;) bulletTrace((0, 0, 9), (5000, 0, 9), true, undefined); }
        tick() { wait 1; say("alive"); })"};
    map.run(1.1F);
    EXPECT_EQ(map.said(), "alive");
    const std::vector<script::Fault> faults = map.faults();
    ASSERT_EQ(faults.size(), 4U);
    EXPECT_EQ(faults[0].missingFile, "mods/other");
    for (int line = 2; line <= 4; ++line) EXPECT_EQ(faults[line - 1].stack.at(0).line, line);
    EXPECT_EQ(faults[2].stack.at(0).function, "deeper");
}

TEST(ScriptFaults, ThatComeEachFrameAreCutShorterAndHideNoOther) {
    Scripted map{
        R"(main() { for (i = 0; i < 300; i++) mods\other::add(i); thread divide(0); for (;;) { thread spin(); wait 0.05; } }
        divide(by) { say(1 / by); }
        spin() { if (isDefined(level.turns)) say(int(level.turns / 100000) > 3); for (level.turns = 0; ; level.turns++) {} })"};
    map.run(0.5F);
    EXPECT_EQ(map.said(), "1 1 1 1 1 1 1 1 0 0");
    EXPECT_EQ(std::ranges::count(map.faults(), "division by zero", &script::Fault::message), 1);
}

TEST(MapScripts, AreSavedAndHashedWithTheWorld) {
    Scripted map{R"(main() { level.list = []; for (;;) {
        level.list[level.list.size] = spawn("script_model", (randomFloat(99), 0, 0));
        newHudElem() setValue(level.list.size); ent("slab") moveZ(randomFloat(9), 0.3); wait 0.2; } })",
                 {"script_brushmodel slab 0 0 0 model *1"}};
    map.place(Team::Allies, {0, 0, 8});
    World copy = map.world;
    World restored = deserialise(serialise(map.world), map.level);
    for (int tick = 0; tick < 300; ++tick) {
        for (World* world : {&map.world, &copy, &restored}) step(*world, {});
    }
    EXPECT_EQ(stateHash(copy), stateHash(map.world));
    EXPECT_EQ(stateHash(restored), stateHash(map.world));
    setVariable(copy, "other", "1");
    EXPECT_NE(stateHash(copy), stateHash(map.world));
}

// Whatever it is given, a built-in either works or ends its thread, and leaves a world that can be sent and
// saved.
TEST(Builtins, SurviveAnyArguments) {
    const std::vector<std::string> things{"level.p",    "level.m", "ent(\"slab\")",
                                          "ent(\"t\")", "level.h", "level.f"};
    const std::vector<std::string> texts{"\"ak47_mp\"", "\"frag_grenade_mp\"", "\"c4_mp\"",
                                         "\"allies\"",  "\"script_model\"",    "&\"KEY\"",
                                         "\"\""};
    const std::vector<std::string> numbers{
        "0", "1", "-1", "0.05", "2147483647", "level.huge", "0 - level.huge"};
    const std::vector<std::string> vectors{"(0, 0, 0)", "(9, 9, 50)", "(0, 0, 1)",
                                           "(level.huge, 0, 0 - level.huge)"};
    const std::array kinds{&things, &texts, &numbers, &numbers, &vectors};
    const script::Interface& interface = scriptInterface();
    base::Random random{1};
    const auto oneOf = [&](const std::vector<std::string>& words) {
        return words[random.below(static_cast<uint32_t>(words.size()))];
    };
    const auto any = [&] { return oneOf(*kinds[random.below(kinds.size())]); };

    std::string calls;
    std::string functions;
    for (size_t index = 0; index < 12000; ++index) {
        const script::Native& native = interface.natives[index % interface.natives.size()];
        std::string arguments = any();
        for (uint32_t count = random.below(5); count > 0; --count)
            arguments += ", " + (random.chance(0.5F) ? oneOf(numbers) : any());
        const std::string self = oneOf(things);
        const std::string value = any();
        functions += index % 7 == 0
                         ? fmt::format("f{}() {{ it = {}; it.{} = {}; }}\n", index, self,
                                       interface.fields[index / 7 % interface.fields.size()], value)
                         : fmt::format("f{}() {{ {} {}({}); }}\n", index, native.isMethod ? self : "",
                                       native.name, arguments);
        calls += fmt::format("thread f{}();{}\n", index, index % 60 == 0 ? " renew(); wait 0.05;" : "");
    }
    Scripted map{
        R"(main() { level.p = firstSpawn(); level.huge = 1000000000.0 * 1000000000.0 * 1000000000.0 * 1000000000.0;)" +
            calls + R"(say("end"); }
        renew() { level.m = spawn("script_model", (0, 0, 0)); level.f = spawnFx("a", (0, 0, 0)); if (!isDefined(level.h)) level.h = newHudElem(); }
        )" + functions,
        {"script_brushmodel slab 0 0 0 model *1", "trigger_use_touch t 0 0 0 model *3"}};
    ASSERT_TRUE(map.level.screenplay->program.diagnostics().empty());
    map.place(Team::Allies, {0, 0, 8});
    map.held[0].buttons = button::use | button::attack;
    for (int frame = 0; frame < 220; ++frame) {
        map.run(0.05F);
        base::BitWriter writer;
        schema::describe(writer, std::as_const(map.snapshot), {map.level.weapons.size()});
        if (frame % 10 == 0)
            ASSERT_EQ(stateHash(deserialise(serialise(map.world), map.level)), stateHash(map.world));
    }
    EXPECT_TRUE(map.said().ends_with("end"));
    EXPECT_FALSE(map.faults().empty());
}

}  // namespace
}  // namespace oiw::sim
