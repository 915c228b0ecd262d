// The base pack's guns against CoD4's figures.
#include <gtest/gtest.h>

#include "arena.h"
#include "sim/aiming.h"
#include "support/refusal.h"

namespace oiw::sim {
namespace {

constexpr Slot gunner = 0;

struct Armed : Range {
    explicit Armed(std::string_view kit) { place(Team::Allies, {0, 0, 0}, 0, kit); }

    const WeaponState& gun() const { return state(gunner).weapon; }
    float untilReady() {
        return until([&] { return gun().phase == WeaponPhase::Ready; });
    }

    // The milliseconds of each shot, from the first. Clicking pulls the trigger anew in every other tick.
    std::vector<int64_t> fire(size_t shots, bool clicking) {
        events.clear();
        until(
            [&] {
                held[gunner].buttons = clicking ? held[gunner].buttons ^ button::attack : button::attack;
                return eventsOf(EventKind::Shot).size() == shots;
            },
            8);
        held[gunner].buttons = 0;
        std::vector<int64_t> times;
        const std::vector<Event> fired = eventsOf(EventKind::Shot);
        times.reserve(fired.size());
        for (const Event& shot : fired) times.push_back((shot.tick - fired[0].tick) * tickMs);
        return times;
    }
};

TEST(Guns, EachFireTypeKeepsItsTimes) {
    struct Row {
        std::string_view kit;
        bool clicking;
        std::vector<int> times;
    };
    const std::vector<Row> table{
        {"ak47", false, {0, 85, 170, 255, 340, 425, 510}},
        {"ak47 double_tap", false, {0, 64, 128, 191, 255, 319, 383}},
        {"m4", false, {0, 70, 140, 210, 280}},
        {"m16", true, {0, 65, 130, 395, 460, 525}},
        {"m40a3", true, {0, 916, 1832}},
        {"winchester1200", true, {0, 750, 1500}},
    };
    for (const Row& row : table) {
        const std::vector<int64_t> times = Armed{row.kit}.fire(row.times.size(), row.clicking);
        ASSERT_EQ(times.size(), row.times.size()) << row.kit;
        for (size_t shot = 0; shot < times.size(); ++shot)
            EXPECT_NEAR(static_cast<double>(times[shot]), row.times[shot], row.clicking ? 12 * shot : 8)
                << row.kit << ' ' << shot;
    }
    EXPECT_EQ(Armed{"m16"}.fire(9, false).size(), 3U);
    for (const std::string_view single : {"m14", "g3", "deserteagle", "m1014", "m40a3"})
        EXPECT_EQ(Armed{single}.fire(9, false).size(), 1U) << single;
}

TEST(Guns, ReloadInTheirTimeAndInHalfOfItWithSleightOfHand) {
    for (const auto& [kit, shots, seconds] :
         {std::tuple{"ak47", 1U, 2.5}, {"ak47", 30, 3.25}, {"ak47 sleight_of_hand", 1, 1.25}}) {
        Armed armed{kit};
        armed.fire(shots, false);
        armed.tap(gunner, button::reload);
        EXPECT_NEAR(armed.untilReady(), seconds, 0.02) << kit;
        EXPECT_EQ(armed.gun().held().clip, 30);
        EXPECT_EQ(armed.gun().held().reserve, 60 - static_cast<int>(shots));
    }
}

TEST(Guns, APullCutsARoundByRoundReloadShort) {
    Armed armed{"winchester1200"};
    armed.fire(5, true);
    const int left = armed.gun().held().clip;
    armed.tap(gunner, button::reload);
    EXPECT_EQ(armed.gun().phase, WeaponPhase::StartingReload);
    armed.until([&] { return armed.gun().held().clip == left + 2; });
    armed.tap(gunner, button::attack);
    armed.until([&] { return armed.gun().phase != WeaponPhase::Reloading; });
    EXPECT_EQ(armed.gun().phase, WeaponPhase::EndingReload);
    armed.untilReady();
    EXPECT_EQ(armed.gun().held().clip, left + 2);
    armed.tap(gunner, button::reload);
    armed.untilReady();
    EXPECT_EQ(armed.gun().held().clip, left + 5);
}

TEST(Guns, NoSwitchSavesWorkingTheBolt) {
    Armed armed{"m40a3 usp"};
    armed.fire(1, false);
    armed.tap(gunner, button::nextWeapon);
    armed.run(0.1F);
    armed.tap(gunner, button::nextWeapon);
    armed.held[gunner].buttons = button::attack;
    EXPECT_GT(armed.untilNext(EventKind::Shot), 0.85);
}

TEST(Guns, ASprintEndsABurstForGood) {
    Armed armed{"m16"};
    armed.held[gunner].forward = 127;
    armed.tap(gunner, button::attack);
    armed.tap(gunner, button::sprint);
    armed.run(6);
    EXPECT_EQ(armed.eventsOf(EventKind::Shot).size(), 1U);
}

TEST(Guns, OneThatRunsDryGivesWayToTheOther) {
    Armed armed{"m16 gl usp"};
    armed.tap(gunner, button::equipment);
    armed.held[gunner].setView({.pitch = -45});
    armed.fire(99, true);
    EXPECT_EQ(armed.eventsOf(EventKind::Launch).size(), 2U);
    EXPECT_EQ(armed.inHands(gunner), "m16_gl_mp");
}

TEST(Guns, ASwitchThatIsAskedForWhileCookingFollowsTheThrow) {
    Armed armed{"m4 usp"};
    armed.held[gunner].buttons = button::frag;
    armed.run(1);
    armed.tap(gunner, button::nextWeapon);
    armed.held[gunner].buttons = 0;
    armed.run(1);
    EXPECT_EQ(armed.inHands(gunner), "usp_mp");
}

TEST(Guns, SpreadByStanceAndSteadyAim) {
    for (const auto& [kit, stance, degrees] : {std::tuple{"ak47", Stance::Stand, 3.0},
                                               {"ak47", Stance::Crouch, 2.5},
                                               {"ak47", Stance::Prone, 2},
                                               {"ak47 steady_aim", Stance::Stand, 1.95}}) {
        Armed armed{kit};
        armed.held[gunner].stance = stance;
        armed.run(1);
        EXPECT_NEAR(spreadDegrees(armed.state(gunner), armed.level.weapons[0], {}), degrees, 0.01) << kit;
    }
}

TEST(Guns, AShotgunFiresEightPelletsThatEndAtItsRange) {
    Armed armed{"winchester1200"};
    armed.held[gunner].setView({.pitch = -20});
    armed.fire(1, false);
    const std::vector<Event> pellets = armed.eventsOf(EventKind::Pellet);
    ASSERT_EQ(pellets.size(), 7U);
    for (const Event& pellet : pellets) EXPECT_NEAR(glm::distance(pellet.from, pellet.to), 500, 1);
    EXPECT_NE(pellets[0].to, pellets[1].to);
}

TEST(Guns, AScopeSwaysUntilTheBreathIsHeldAndGaspsAfterIt) {
    for (const auto& [kit, seconds] : {std::pair{"m40a3", 4.5}, {"m40a3 iron_lungs", 9.5}}) {
        Armed armed{kit};
        const auto widestSway = [&](float within) {
            float widest = 0;
            armed.until([&] { return (widest = std::max(widest, glm::length(armed.gun().sway))) < 0; },
                        within);
            return widest;
        };
        armed.held[gunner].buttons = button::aim;
        const float calm = widestSway(8);
        EXPECT_NEAR(calm, 0.5, 0.12);
        armed.held[gunner].buttons |= button::holdBreath;
        armed.run(3);
        EXPECT_LT(widestSway(1), 0.03);
        EXPECT_NEAR(4 + armed.until([&] { return !armed.gun().holdingBreath; }), seconds, 0.02);
        EXPECT_GT(widestSway(2), 2 * calm);
    }
}

TEST(Guns, SwitchInTheirTimesAndKeepTheirOwnRounds) {
    Armed armed{"m4 ak47 overkill"};
    armed.fire(3, false);
    armed.untilReady();
    armed.tap(gunner, button::secondary);
    EXPECT_NEAR(armed.untilReady(), 0.45 + 0.95, 0.02);
    EXPECT_EQ(armed.inHands(gunner), "ak47_mp");
    EXPECT_EQ(armed.gun().held().clip, 30);
    armed.tap(gunner, button::nextWeapon);
    armed.untilReady();
    EXPECT_EQ(armed.gun().held().clip, 27);
}

TEST(Guns, AnInspectionEndsByItselfOrWithAShot) {
    Armed armed{"m4"};
    armed.tap(gunner, button::inspect);
    EXPECT_NEAR(armed.until([&] { return armed.gun().inspectedMs == 0; }), 3.4, 0.02);
    armed.tap(gunner, button::inspect);
    armed.tap(gunner, button::attack);
    EXPECT_EQ(armed.gun().inspectedMs, 0);
}

TEST(Bodycam, TucksTheGunAtAWallAndShotsLeaveAlongIt) {
    Range range{openGround().box({16, -99, 0}, {30, 99, 200})};
    range.place(Team::Allies, {0, 0, 0});
    range.held[gunner].buttons = button::bodycam;
    range.run(1);
    range.tap(gunner, button::attack);
    const Event shot = range.eventsOf(EventKind::Shot).at(0);
    EXPECT_NEAR(wrapDegrees(toAngles(shot.to - shot.from).pitch), -36, 2);
    range.tune(&Tuning::allowsBodycam, 0);
    range.run(1);
    EXPECT_EQ(range.state(gunner).weapon.tuck, 0);
}

TEST(Attachments, CombineEachVariantsChanges) {
    const auto& weapons = packWeapons();
    const auto named = [&](std::string_view name) -> const assets::Weapon& {
        return weapons.at(findWeapon(weapons, name));
    };
    const assets::Weapon& both = named("m4_acog_silencer_mp");
    EXPECT_EQ(both.adsZoomFov, 30);
    EXPECT_TRUE(both.silenced);
    EXPECT_EQ(both.maxDamageRange, 500);
    EXPECT_EQ(both.gunModel, named("m4_silencer_mp").gunModel);
    EXPECT_EQ(both.animations.adsUp, named("m4_acog_mp").animations.adsUp);
    EXPECT_EQ(std::ranges::count(both.hiddenTags, "tag_acog"), 0);
    EXPECT_EQ(std::ranges::count(both.hiddenTags, "tag_reflex_sight"), 1);
    EXPECT_EQ(named("saw_reflex_grip_mp").adsKick.centreSpeed, named("saw_grip_mp").adsKick.centreSpeed);
    EXPECT_EQ(findWeapon(weapons, "m4_reflex_gl_mp"), noWeapon);
}

TEST(Classes, TheFiveDefaultsAreCoD4s) {
    struct Row {
        std::string_view name, primary, secondary, equipment, special;
        Perk second, third;
        int specials;
    };
    using enum Perk;
    for (const Row& row : std::vector<Row>{
             {"assault", "m16_gl_mp", "beretta_mp", "", "concussion_grenade_mp", StoppingPower,
              ExtremeConditioning, 1},
             {"2", "mp5_mp", "usp_silencer_mp", "c4_mp", "flash_grenade_mp", SonicBoom, SteadyAim, 1},
             {"Heavy_Gunner", "saw_mp", "usp_mp", "", "concussion_grenade_mp", Juggernaut, DeepImpact, 3},
             {"demolitions", "winchester1200_mp", "beretta_mp", "rpg_mp", "smoke_grenade_mp", SonicBoom,
              ExtremeConditioning, 1},
             {"sniper", "m40a3_mp", "beretta_silencer_mp", "", "flash_grenade_mp", StoppingPower, DeepImpact,
              3}}) {
        const Armed armed{row.name};
        EXPECT_EQ(armed.inHands(gunner), row.primary);
        EXPECT_EQ(armed.gun()[Holster::Secondary].weapon, armed.idOf(row.secondary)) << row.name;
        EXPECT_EQ(armed.gun()[Holster::Equipment].weapon, armed.idOf(row.equipment)) << row.name;
        EXPECT_EQ(armed.gun()[Holster::Special].weapon, armed.idOf(row.special)) << row.name;
        EXPECT_EQ(armed.gun()[Holster::Special].clip, row.specials) << row.name;
        EXPECT_TRUE(armed.state(gunner).perks.has(row.second) && armed.state(gunner).perks.has(row.third))
            << row.name;
    }
}

TEST(Classes, StockGrenadesAndAmmunitionByPerk) {
    EXPECT_EQ(Armed{"m4"}.gun()[Holster::Frag].clip, 1);
    EXPECT_EQ(Armed{"m4 frag_x3"}.gun()[Holster::Frag].clip, 3);
    EXPECT_EQ(Armed{"m4 bandolier"}.gun().held().reserve, 180);
    EXPECT_EQ(Armed{"m4 silencer reflex woodland"}.gun().camo(), 2);
}

TEST(Classes, AChangeWaitsForTheNextSpawnAndAForgedOneIsIgnored) {
    Armed armed{"assault"};
    armed.run(0.1F);
    armed.input.classChoices.push_back({gunner, armed.level.arsenal.classes[4].loadout});
    armed.input.classChoices.push_back({gunner, {.primary = 0, .perks = {Perks::all}}});
    armed.input.classChoices.push_back({gunner, {.primary = 999}});
    armed.run(1);
    EXPECT_EQ(armed.inHands(gunner), "m16_gl_mp");
    EXPECT_TRUE(armed.snapshot.own[0].classChanges);
    armed.input.suicides.push_back(gunner);
    armed.run(4.1F);
    EXPECT_EQ(armed.inHands(gunner), "m40a3_mp");
    EXPECT_FALSE(armed.snapshot.own[0].classChanges);
}

TEST(Classes, ThatBreakTheRulesAreRefusedWithTheReason) {
    const Range range;
    const auto parse = [&](std::string_view text) { parseLoadout(base::words(text), range.level); };
    EXPECT_REFUSED(parse("m4 ak47"), "unless the class has Overkill");
    EXPECT_REFUSED(parse("m4 gl reflex"), "m4_gl_mp cannot take the attachment 'reflex'");
    EXPECT_REFUSED(parse("m4 acog reflex"), "cannot take");
    EXPECT_REFUSED(parse("m4 gl c4"), "share one place");
    EXPECT_REFUSED(parse("m4 juggernaut stopping_power"), "one perk of each tier");
    EXPECT_REFUSED(parse("m4 smoke specialty_specialgrenade"), "does not go with smoke");
    EXPECT_REFUSED(parse("silencer"), "must follow a gun");
    EXPECT_REFUSED(parse("c4"), "needs a gun");
    EXPECT_REFUSED(parse("m4 laser"), "'laser' is no class");
}

// By the keys in which public copies of CoD4's files differ from C4's.
TEST(Classes, TakeNeitherTheBombsCaseNorAStreaksDetonatorButAReplaysStillCount) {
    Range range;
    assets::Weapon bombCase = range.level.weapons[range.idOf("c4_mp")];
    assets::Weapon detonator = bombCase;
    bombCase.name = "briefcase_bomb_defuse_mp";
    bombCase.playerAnimationType = "briefcase";
    detonator.name = "radar_mp";
    detonator.ammunition.sharedCapName = "WEAPON_HARDPOINT";
    range.level.weapons.insert(range.level.weapons.end(), {bombCase, detonator});
    const auto parse = [&](std::string_view text) { return parseLoadout(base::words(text), range.level); };
    EXPECT_REFUSED(parse("m4 briefcase_bomb_defuse"), "no class can carry briefcase_bomb_defuse_mp");
    EXPECT_REFUSED(parse("m4 radar"), "no class can carry radar_mp");
    Loadout recorded = parse("m4 c4");
    recorded.equipment = range.idOf("radar_mp");
    EXPECT_EQ(faultOf(recorded, range.level.weapons), "");
}

TEST(PickingUp, SwapsTheHeldGunForADeadPlayersWithItsRoundsAndCamouflage) {
    Armed armed{"mp5 usp"};
    const Slot victim = armed.place(Team::Axis, {80, 0, 0}, 180, "m4 gl red");
    armed.tap(victim, button::attack);
    armed.input.suicides.push_back(victim);
    armed.run(1);
    EXPECT_EQ(armed.snapshot.own[0].use, UseKind::PickUp);
    EXPECT_EQ(armed.snapshot.own[0].useWeapon, armed.idOf("m4_gl_mp"));
    armed.tap(gunner, button::use);
    EXPECT_EQ(armed.gun().phase, WeaponPhase::RaisingFirst);
    EXPECT_EQ(armed.gun().held(), (Carried{armed.idOf("m4_gl_mp"), 4, 29, 60}));
    EXPECT_EQ(armed.gun()[Holster::PrimaryLauncher].weapon, armed.idOf("gl_m4_mp"));
    ASSERT_EQ(armed.snapshot.things.size(), 1U);
    EXPECT_EQ(armed.snapshot.things[0].weapon, armed.idOf("mp5_mp"));
    EXPECT_NEAR(armed.until([&] { return armed.snapshot.things.empty(); }, 70), 60, 0.1);
}

TEST(PickingUp, NeverMakesRounds) {
    Armed armed{"m16 gl m4 gl overkill"};
    armed.input.suicides.push_back(armed.place(Team::Axis, {70, 0, 0}, 180, "mp5"));
    const auto grenades = [&] {
        const Carried& first = armed.gun()[Holster::PrimaryLauncher];
        const Carried& second = armed.gun()[Holster::SecondaryLauncher];
        int count = first.clip + second.clip + second.reserve;
        for (const LiveThing& thing : armed.world.things) count += thing.present ? thing.launcherRounds : 0;
        return count;
    };
    for (int swap = 0; swap < 4; ++swap) {
        armed.run(2);
        armed.tap(gunner, button::use);
        EXPECT_EQ(armed.inHands(gunner), swap % 2 == 0 ? "mp5_mp" : "m16_gl_mp");
        EXPECT_EQ(grenades(), 3);
    }
}

TEST(PickingUp, TakesAmmunitionFromTheSameGunOnTouch) {
    Armed armed{"m4"};
    const Slot victim = armed.place(Team::Axis, {50, 0, 0}, 180, "m4");
    armed.input.suicides.push_back(victim);
    armed.run(1);
    EXPECT_EQ(armed.gun().held().reserve, 150);
    EXPECT_TRUE(armed.snapshot.things.empty());
}

}  // namespace
}  // namespace oiw::sim
