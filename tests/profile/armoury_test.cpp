// Other games' weapons in classes, the record and supply drops.
#include "profile/armoury.h"

#include <algorithm>

#include "careers.h"
#include "profile/classes.h"
#include "profile/record.h"
#include "profile/supply.h"
#include "sim/spare_weapons.h"
#include "support/property.h"

namespace oiw::profile {
namespace {

using Texts = std::vector<std::string>;

// One game with Black Ops' slots, and one with World at War's equipment.
std::shared_ptr<const Tables> tablesWithOthers() {
    using enum assets::CatalogueWeapon::Use;
    const assets::GunCatalogue slotted{
        .space = "t5",
        .mostAttachments = 4,
        .weapons = {{{"t5:ak47", "AK47"},
                     Primary,
                     "weapon_assault",
                     {"reflex", "acog", "mk", "silencer", "extclip"},
                     {1, 15}},
                    {{"t5:mp5k", "MP5K"}, Primary, "weapon_smg"},
                    {{"t5:python", "Python"}, Sidearm, "weapon_pistol", {"acog"}}},
        .attachments =
            {{{"reflex"}, {"acog"}}, {{"acog"}, {"reflex"}}, {{"mk"}}, {{"silencer"}}, {{"extclip"}}},
        .camos = {{{}, 1}, {{}, 15}}};
    const assets::GunCatalogue equipped{
        .space = "t4",
        .weapons = {{{"t4:thompson", "Thompson"}, Primary, "weapon_smg", {"aperture", "bigammo"}},
                    {{"t4:molotov"}, Grenade},
                    {{"t4:m8_white_smoke"}, SpecialGrenade},
                    {{"t4:bazooka"}, Equipment}},
        .attachments = {{{"aperture"}}, {{"bigammo"}}}};
    Tables tables = *packTables();
    tables.armouries =
        std::make_shared<std::deque<Armoury>>(std::deque{armouryOf(slotted), armouryOf(equipped)});
    return std::make_shared<const Tables>(std::move(tables));
}

struct OwnerOfOthers : Career {
    OwnerOfOthers() : Career{tablesWithOthers()} {}

    CustomClass choose(ClassPart part, const Texts& references) {
        for (const std::string& reference : references)
            saveClass(profile, 0, withChoice(profile.tables(), customClass(profile, 0), part, reference));
        return customClass(profile, 0);
    }
};

using enum ClassPart;

TEST(OtherGamesClasses, TakeOneAttachmentForEachSlotOrOneInAll) {
    OwnerOfOthers owner;
    owner.choose(Primary, {"t5:ak47"});
    CustomClass kit =
        owner.choose(PrimaryAttachment, {"reflex", "silencer", "mk", "acog", "extclip", "aperture"});
    EXPECT_EQ(kit.primary.weapon(), "t5:ak47_acog_extclip_mk_silencer_mp");
    EXPECT_EQ(kit.perks[0], "");
    kit = owner.choose(Perk1, {"t4:bazooka"});
    EXPECT_EQ(namesOfOtherWeapons(kit), (Texts{"t5:ak47_acog_extclip_silencer_mp", "t4:bazooka_mp"}));
    EXPECT_EQ(owner.choose(Camo, {"camo2"}).camo, "");
    EXPECT_EQ(owner.choose(Camo, {"camo15"}).camo, "camo15");

    EXPECT_EQ(owner.choose(Primary, {"t4:thompson"}).camo, "");
    EXPECT_EQ(owner.choose(PrimaryAttachment, {"aperture", "bigammo"}).primary.weapon(),
              "t4:thompson_bigammo_mp");
    EXPECT_EQ(choicesFor(owner.profile, customClass(owner.profile, 0), Camo).size(), 1U);
    EXPECT_EQ(owner.choose(Frag, {"t4:m8_white_smoke"}).frag, "");
    EXPECT_NE(owner.choose(Special, {"t4:molotov"}).special, "t4:molotov");
}

TEST(OtherGamesClasses, OutlastTheirGameAndYieldToCod4sMenus) {
    OwnerOfOthers owner;
    const int ownGun = owner.profile.stat(firstClassStat + 1);
    owner.choose(Primary, {"t5:ak47"});
    owner.choose(PrimaryAttachment, {"reflex"});
    owner.choose(Camo, {"camo1"});
    owner.choose(Secondary, {"t5:python"});
    CustomClass kit = owner.choose(Frag, {"t4:molotov"});
    EXPECT_EQ(owner.profile.stat(firstClassStat + 1), ownGun);

    Profile without{sharedStore(), owner.profile.name(), packTables()};
    EXPECT_EQ(customClass(without, 0), kit);
    kit.name = "Renamed";
    saveClass(without, 0, kit);
    EXPECT_EQ(customClass(Profile{sharedStore(), without.name(), tablesWithOthers()}, 0), kit);

    without.setStat(firstClassStat + 1, packTables()->item("mp5")->number);
    EXPECT_EQ(namesOfOtherWeapons(customClass(without, 0)), (Texts{"t5:python_mp", "t4:molotov_mp"}));
    EXPECT_EQ(customClass(without, 0).camo, "");
}

TEST(OtherGamesClasses, LoseASecondPrimaryWithOverkillEvenWithoutItsGame) {
    OwnerOfOthers owner;
    owner.profile.setUnlocks(Unlocks::Everything);
    owner.choose(Perk2, {"specialty_twoprimaries"});
    EXPECT_EQ(owner.choose(Secondary, {"t5:mp5k"}).secondary.gun, "t5:mp5k");
    Profile without{sharedStore(), owner.profile.name(), packTables()};
    saveClass(without, 0, withChoice(without.tables(), customClass(without, 0), Perk2, "specialty_rof"));
    EXPECT_EQ(packTables()->item(customClass(without, 0).secondary.gun)->kind, ItemKind::Sidearm);
}

TEST(OtherGamesClasses, AreReadBackAsTheyWereSavedWhateverIsChosen) {
    OwnerOfOthers owner;
    owner.profile.setUnlocks(Unlocks::Everything);
    test::expectProperty(200, [&] {
        const auto part = static_cast<ClassPart>(test::drawBelow(static_cast<int>(Frag) + 1));
        const CustomClass before = customClass(owner.profile, 0);
        const std::vector<Choice> choices = choicesFor(owner.profile, before, part);
        // The other games' come last.
        const int back = test::drawBelow(std::min(static_cast<int>(choices.size()), 7));
        const CustomClass wanted =
            withChoice(owner.profile.tables(), before, part, choices.rbegin()[back].reference);
        saveClass(owner.profile, 0, wanted);
        RC_ASSERT(customClass(owner.profile, 0) == wanted);
    });
}

TEST(OtherGamesClasses, TakeAStandInForWhatTheLevelLacks) {
    OwnerOfOthers owner;
    owner.choose(Primary, {"t5:ak47"});
    owner.choose(Camo, {"camo15"});
    const CustomClass kit = owner.choose(Frag, {"t4:molotov"});
    sim::Range range;
    sim::Level& level = range.level;
    const StandIn standIn = [](std::string_view name) { return name == "t5:ak47_mp" ? "g3_mp" : ""; };
    sim::Loadout loadout = loadoutOf(owner.profile, kit, level, standIn);
    EXPECT_EQ(level.weapons[loadout.primary].name, "g3_mp");
    EXPECT_EQ(loadout.camo, 0);
    EXPECT_EQ(loadout.frag, sim::noWeapon);

    level.weapons[loadout.primary].name = "t5:ak47_mp";
    EXPECT_EQ(loadoutOf(owner.profile, kit, level, standIn).primary, loadout.primary);
    EXPECT_EQ(loadoutOf(owner.profile, kit, level, standIn).camo, 15);
}

TEST(OtherGamesRecord, CountsAGunThatEntersInMidMatchWithoutItsTables) {
    Bout bout;
    std::vector<assets::Weapon> weapons{{.name = std::string{sim::spareName}},
                                        {.name = std::string{sim::spareName}}};
    bout.tracker.emplace(bout.profile, weapons, "mp_test");
    bout.tick();
    weapons = {{.name = "t5:ak47_mk_reflex_mp"}, {.name = "t5:mk_ak47_mp"}};
    weapons[1].inventory = assets::InventoryType::AltMode;
    weapons[1].altWeapon = "t5:ak47_mk_mp";
    bout.tracker->renew(weapons);
    for (const sim::WeaponId weapon : std::array<sim::WeaponId, 3>{0, 0, 1}) {
        bout.add({.kind = sim::EventKind::Kill,
                  .actor = 0,
                  .target = 1,
                  .weapon = weapon,
                  .cause = sim::DamageCause::Bullet});
        bout.tick();
    }
    EXPECT_TRUE(overviewOf(bout.profile).favourites.empty());

    const Profile owner{sharedStore(), bout.profile.name(), tablesWithOthers()};
    const std::vector<WeaponRecord> favourites = overviewOf(owner).favourites;
    ASSERT_EQ(favourites.size(), 1U);
    EXPECT_EQ(favourites[0].item->title, "AK47");
    EXPECT_EQ(favourites[0].kills, 3);
}

// CoD4 has all its guns here, and the two others have three and one.
TEST(OtherGamesDrops, HoldVariantsOfEachGameHoweverFewItsGuns) {
    std::map<std::string, int> counts;
    for (uint32_t seed = 0; seed < 30; ++seed) {
        OwnerOfOthers owner;
        giveLuck(owner.profile, seed);
        addSupplyTime(owner.profile, secondsForDrop);
        for (const Prize& prize : openDrop(owner.profile)) {
            if (prize.gun.empty()) continue;
            ++counts[std::string{gameOf(prize.gun)}];
            equipVariant(owner.profile, prize.gun, prize.variant);
            EXPECT_EQ(equippedVariant(owner.profile, prize.gun), prize.variant);
        }
    }
    for (const char* game : {"", "t4", "t5"}) EXPECT_GT(counts[game], 10) << game;
}

}  // namespace
}  // namespace oiw::profile
