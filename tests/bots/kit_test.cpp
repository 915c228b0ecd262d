// Classes, and the use of all that is in them.
#include <set>

#include <gtest/gtest.h>

#include "bot_match.h"
#include "bots/guns.h"
#include "bots/skill_mix.h"
#include "bots/taste.h"
#include "pack/built_pack.h"
#include "support/later_arms.h"

namespace oiw::bots {
namespace {

using sim::Team;
using test::BotMatch;

test::MapBuilder lawn() {
    return test::MapBuilder{}.room({-500, -400, 0}, {1300, 400, 900});
}

const assets::Weapon& weaponNamed(const sim::Level& level, std::string_view name) {
    return level.weapons.at(sim::findWeapon(level.weapons, name));
}

TEST(Taste, GivesLegalClassesThatSuitTheStyleAndUseTheWholeArmoury) {
    const sim::Level level = test::armedLevel(lawn());
    std::set<sim::WeaponId> guns;
    std::set<sim::WeaponId> gear;
    std::set<uint8_t> camos;
    int closeRushers = 0;
    int longSnipers = 0;
    for (uint64_t seed = 0; seed < 300; ++seed) {
        const auto style = static_cast<Style>(seed % 5);
        const sim::Loadout loadout = classToTaste(level, style, base::Random{seed}.unit(), {~seed});
        EXPECT_EQ(sim::faultOf(loadout, level.weapons), "");
        guns.insert(loadout.primary);
        gear.insert({loadout.equipment, loadout.special});
        camos.insert(loadout.camo);
        const assets::Weapon& gun = level.weapons[loadout.primary];
        closeRushers += style == Style::Rusher && rangeScaleOf(gun) < 1 ? 1 : 0;
        longSnipers += style == Style::Sniper && sim::hasScope(gun) ? 1 : 0;
    }
    EXPECT_GT(guns.size(), 40);
    EXPECT_EQ(gear.size(), 7);  // three grenades, three kinds of equipment, and none
    EXPECT_GE(camos.size(), 6);
    EXPECT_GT(std::min(closeRushers, longSnipers), 40);
}

TEST(Taste, LeavesTheBombsCaseAndAStreaksDetonatorAloneThoughTheyHaveTheFiguresOfC4) {
    sim::Level level = test::armedLevel(lawn());
    const size_t own = level.weapons.size();
    level.weapons.resize(own + 2, assets::Weapon{weaponNamed(level, "c4_mp")});
    level.weapons[own].playerAnimationType = "briefcase";
    level.weapons[own + 1].ammunition.sharedCapName = "WEAPON_HARDPOINT";
    std::set<std::string> gear;
    for (uint64_t seed = 0; seed < 100; ++seed) {
        const sim::WeaponId id = classToTaste(level, Style::Rifleman, 0.5F, {seed}).equipment;
        if (id != sim::noWeapon) gear.insert(id < own ? level.weapons[id].name : "another");
    }
    EXPECT_EQ(gear, (std::set<std::string>{"c4_mp", "claymore_mp", "rpg_mp"}));
}

TEST(Taste, JudgesAModsGunsByTheirFigures) {
    sim::Level level = test::armedLevel(lawn());
    EXPECT_EQ(roleOf(weaponNamed(level, "mp5_mp")), GunRole::Close);
    EXPECT_EQ(roleOf(weaponNamed(level, "ak47_mp")), GunRole::Rifle);
    EXPECT_EQ(roleOf(weaponNamed(level, "rpd_mp")), GunRole::Support);
    EXPECT_EQ(roleOf(weaponNamed(level, "m40a3_mp")), GunRole::Long);
    EXPECT_EQ(roleOf(weaponNamed(level, "m1014_mp")), GunRole::Scatter);

    assets::Weapon cannon = weaponNamed(level, "ak47_mp");
    assets::Weapon toy = cannon;
    cannon.name = "zapper_mp";
    cannon.damage = cannon.minDamage = 100;
    toy.name = "peashooter_mp";
    toy.damage = toy.minDamage = 2;
    level.weapons.insert(level.weapons.end(), {cannon, toy});
    std::multiset<std::string> picked;
    for (uint64_t seed = 0; seed < 200; ++seed)
        picked.insert(level.weapons[classToTaste(level, Style::Rifleman, 0.5F, {seed}).primary].name);
    EXPECT_GT(picked.count("zapper_mp"), 15);
    EXPECT_LT(picked.count("peashooter_mp"), 4);
}

TEST(SkillMix, StaysAboutTheLobbysLevelAndHoldsBothBetterAndWorse) {
    for (uint64_t seed = 0; seed < 50; ++seed) {
        std::multiset<float> skills;
        float sum = 0;
        for (size_t place = 0; place < 8; ++place) sum += *skills.insert(dealSkill(0.6F, 0.25F, place, seed));
        EXPECT_NEAR(sum / 8, 0.6, 0.04);
        EXPECT_LT(*skills.begin(), 0.45);
        EXPECT_GT(*skills.rbegin(), 0.75);
        EXPECT_EQ(dealSkill(0.6F, 0, 3, seed), 0.6F);
    }
}

// In how many of 12 matches a good bot hurts, with `weapon`, an enemy who keeps firing behind a fence that
// neither can pass.
int hitsOverAFence(std::string_view kit, std::string_view weapon, float distance) {
    const auto map = test::MapBuilder{}
                         .room({-120, -150, 0}, {distance + 100, 150, 900})
                         .box({90, -150, 0}, {98, 150, 900}, {assets::contents::playerClip})
                         .box({distance - 200, -150, 0}, {distance - 190, 150, 76});
    int hits = 0;
    for (uint64_t seed = 0; seed < 12; ++seed) {
        BotMatch match{test::armedLevel(map), seed};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.9F, kit);
        const sim::Slot enemy = match.place(Team::Axis, {distance, 0, 0}, 0, {}, "rpd bandolier");
        match.hold(enemy, sim::button::attack, {.pitch = -20});
        const auto isIt = [&](const sim::Event& event) {
            return event.isBlow() && event.actor == bot && event.target == enemy &&
                   match.level.weapons[event.weapon].name == weapon;
        };
        hits += match.timeUntil([&] { return std::ranges::any_of(match.snapshot.events, isIt); }, 25) ? 1 : 0;
    }
    return hits;
}

TEST(SlowKit, GrenadesAndChargesAreLobbedOverCover) {
    EXPECT_GE(hitsOverAFence("m4 smoke", "frag_grenade_mp", 900), 6);
    EXPECT_GE(hitsOverAFence("m4 c4 smoke", "c4_mp", 450), 4);
}

TEST(Kit, TheLaterGamesWeaponsAreFoughtWith) {
    for (const auto& [kit, weapon] : {std::pair{"galil_mk", "mk_galil_mp"},
                                      {"galil_ft", "ft_galil_mp"},
                                      {"galil_rf m2_flamethrower", "m2_flamethrower_mp"},
                                      {"dp28_bipod", "dp28_bipod_mp"},
                                      {"glock_akimbo", "glock_akimbo_mp"}}) {
        sim::Level level =
            sim::makeLevel(test::pillars(220).build(), {}, test::builtPack(), test::laterArms());
        level.spawns = {{}};
        BotMatch match{std::move(level)};
        match.place(Team::Axis, {220, 0, 0}, 0);
        match.timeUntil(sim::EventKind::Kill, match.place(Team::Allies, {0, 0, 0}, 0, 0.9F, kit), 8);
        const auto kill = std::ranges::find(match.events, sim::EventKind::Kill, &sim::Event::kind);
        ASSERT_NE(kill, match.events.end()) << kit;
        EXPECT_EQ(match.level.weapons[kill->weapon].name, weapon);
    }
}

TEST(Kit, ALauncherIsFiredAtPeopleOnlyFromAfarAndWhereItNeedsNoLock) {
    const auto firstUsed = [](const std::string& launcher, float distance) {
        std::vector<assets::Weapon> weapons = test::laterLaunchers();
        weapons.push_back(test::laterWeapon(
            "colt_mp", "weaponClass pistol clipSize 8 startAmmo 80 damage 50 minDamage 50 fireTime 0.1"));
        sim::Level level =
            sim::makeLevel(test::pillars(distance).build(), {}, test::builtPack(), std::move(weapons));
        level.spawns = {{}};
        BotMatch match{std::move(level)};
        match.place(Team::Axis, {distance, 0, 0}, 0);
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.9F, launcher + " colt");
        const auto fired = match.timeUntil([&] { return match.state(bot).weapon.shots > 0; }, 6);
        return fired ? match.level.weapons[match.state(bot).weapon.weapon].name : "";
    };
    EXPECT_EQ(firstUsed("at4", 900), "at4_mp");
    EXPECT_EQ(firstUsed("at4", 250), "colt_mp");
    EXPECT_EQ(firstUsed("stinger", 900), "colt_mp");
}

TEST(Kit, AFragThatLandsNearIsRunFrom) {
    int escapes = 0;
    for (uint64_t seed = 0; seed < 6; ++seed) {
        BotMatch match{test::armedLevel(lawn()), seed};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.9F);
        const sim::Slot enemy = match.place(Team::Axis, {-2000, 0, 0}, 0);
        match.run(0.5F);
        const Vec3 spot = match.state(bot).origin + Vec3{40, 0, 1};
        match.doctor = [&](sim::Snapshot& snapshot) {
            snapshot.things = {{.id = 1,
                                .weapon = match.level.arsenal.frag,
                                .owner = enemy,
                                .origin = spot,
                                .resting = true}};
        };
        const bool flees = match.timeUntilSaid(bot, "fleeing", 1.2F).has_value();
        match.run(1.8F);
        escapes += flees && glm::distance(match.state(bot).origin, spot) > 256 ? 1 : 0;
    }
    EXPECT_GE(escapes, 5);
}

TEST(Kit, TheKnifeIsUsedAtArmsLength) {
    int stabs = 0;
    for (uint64_t seed = 0; seed < 6; ++seed) {
        BotMatch match{test::armedLevel(test::pillars(50)), seed};
        const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.7F);
        match.place(Team::Axis, {50, 0, 0}, 0);
        stabs += match.timeUntil(sim::EventKind::Stab, bot, 3) ? 1 : 0;
    }
    EXPECT_GE(stabs, 3);
}

TEST(Kit, ABotInLastStandShootsBack) {
    BotMatch match{test::armedLevel(test::pillars(300))};
    const sim::Slot bot = match.place(Team::Allies, {0, 0, 0}, 0, 0.8F, "m4 last_stand");
    const sim::Slot enemy = match.place(Team::Axis, {300, 0, 0}, 180, {}, "m4");
    match.doctor = [&](sim::Snapshot& snapshot) {
        if (!snapshot.own.empty()) snapshot.own[bot].state.frozen = true;
    };
    match.hold(enemy, sim::button::attack | sim::button::aim, {.pitch = 6, .yaw = 180});
    ASSERT_TRUE(match.timeUntil(sim::EventKind::Downed, enemy, 5));
    match.hold(enemy, 0, {});
    match.doctor = {};
    EXPECT_TRUE(match.timeUntil(sim::EventKind::Damage, bot, 6));
    EXPECT_EQ(match.state(bot).carriage, sim::Carriage::Downed);
}

}  // namespace
}  // namespace oiw::bots
