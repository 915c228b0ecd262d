// What the other games offer to a class, from made-up installs and from a real table.
#include "install/catalogues.h"

#include <algorithm>
#include <cstdlib>

#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/camouflage.h"
#include "install/gun_tables.h"
#include "install/other_guns.h"
#include "support/corpus.h"
#include "support/made_up_games.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

using Listed = std::vector<std::string>;
using WeaponUse = assets::CatalogueWeapon::Use;

template <typename Entry>
Listed referencesOf(const std::vector<Entry>& entries) {
    Listed references;
    references.reserve(entries.size());
    for (const Entry& entry : entries) references.push_back(entry.reference);
    return references;
}

template <typename Entry>
Entry entryNamed(const std::vector<Entry>& entries, std::string_view reference) {
    return entries.at(std::ranges::find(entries, reference, &Entry::reference) - entries.begin());
}

class GunCatalogues : public testing::Test {
public:
    void TearDown() override {
        for (const char* id : {"waw", "blackops", "mw2"}) setenv(install::gameWithId(id).variable, "none", 1);
    }

    const install::Game& put(const char* id, formats::zone::Game game) const {
        writeMadeUpGame(folder / id, game);
        setenv(install::gameWithId(id).variable, (folder / id).c_str(), 1);
        return install::gameWithId(id);
    }

    ScratchFolder folder;
    install::OtherGames games;
};

TEST_F(GunCatalogues, BlackOpsHasSlotsAndCamouflagesAndNoPairs) {
    const auto [read, weapons, pictures] =
        readCatalogue(games, put("blackops", formats::zone::Game::BlackOps));
    EXPECT_EQ(referencesOf(read.weapons), (Listed{"t5:ak47", "t5:mp5k", "t5:l96a1", "t5:python"}));
    const assets::CatalogueWeapon rifle = read.weapons.at(0);
    EXPECT_EQ(rifle.title, "AK47");
    EXPECT_EQ(rifle.description, "A made-up gun of 30 rounds.");
    EXPECT_EQ(rifle.attachments,
              (Listed{"reflex", "acog", "ir", "gl", "mk", "ft", "silencer", "extclip", "dualclip"}));
    EXPECT_EQ(rifle.camos, (std::vector{1, 8, 15}));
    EXPECT_EQ(read.weapons.at(3).use, WeaponUse::Sidearm);
    EXPECT_TRUE(read.weapons.at(3).camos.empty());
    EXPECT_EQ(entryNamed(read.attachments, "mk").clashes, (Listed{"gl", "ft", "bipod"}));
    EXPECT_EQ(read.camos.back().title, "Gold");

    const auto picture = std::ranges::find(pictures.materials, rifle.picture, &assets::Material::name);
    ASSERT_NE(picture, pictures.materials.end());
    EXPECT_EQ(picture->colourMap.image, "t5:weapon_ak47");
    EXPECT_EQ(weapons.at(1).name, "t5:ak47_reflex_mp");
    EXPECT_EQ(std::ranges::count(pictures.models, weapons[1].camouflagedGunModels[7], &assets::Model::name),
              1);
}

TEST_F(GunCatalogues, WorldAtWarHasEquipmentAndNoCamouflage) {
    const assets::GunCatalogue read =
        readCatalogue(games, put("waw", formats::zone::Game::WorldAtWar)).catalogue;
    EXPECT_EQ(referencesOf(read.groups),
              (Listed{"weapon_sniper", "weapon_smg", "weapon_lmg", "weapon_pistol"}));
    EXPECT_EQ(read.mostAttachments, 1U);
    EXPECT_EQ(entryNamed(read.attachments, "bayonet").description, "It goes in the muzzle slot.");
    EXPECT_EQ(entryNamed(read.weapons, "t4:molotov").use, WeaponUse::Grenade);
    EXPECT_EQ(entryNamed(read.weapons, "t4:tabun_gas").use, WeaponUse::SpecialGrenade);
    EXPECT_EQ(entryNamed(read.weapons, "t4:m2_flamethrower").use, WeaponUse::Equipment);
    EXPECT_EQ(read.weapons.size(), 14U);
    EXPECT_TRUE(read.camos.empty());
}

TEST_F(GunCatalogues, ModernWarfare2HasItsWeaponsInAZone) {
    const assets::GunCatalogue read =
        readCatalogue(games, put("mw2", formats::zone::Game::ModernWarfare2)).catalogue;
    EXPECT_EQ(referencesOf(read.weapons),
              (Listed{"iw4:m4", "iw4:cheytac", "iw4:usp", "iw4:at4", "iw4:stinger", "iw4:javelin"}));
    EXPECT_EQ(read.groups.back().title, "Launchers");
    EXPECT_EQ(read.weapons.back().use, WeaponUse::Sidearm);
    EXPECT_EQ(read.weapons.back().picture, "iw4:weapon_javelin");
    EXPECT_EQ(read.weapons.at(0).attachments, (Listed{"acog", "gl", "reflex", "silencer"}));
    EXPECT_EQ(read.weapons.at(0).camos, (std::vector{1, 6}));
    EXPECT_EQ(read.weapons.at(2).use, WeaponUse::Sidearm);
    EXPECT_EQ(entryNamed(read.attachments, "acog").clashes, Listed{"reflex"});
}

TEST_F(GunCatalogues, BlackOpsOwnFileForTwoAttachmentsServesInEitherOrder) {
    base::writeFile(folder / "main/weapons/mp/ak47_reflex_extclip_mp",
                    base::asBytes(R"(WEAPONFILE\clipSize\47)"));
    install::FileSystem files;
    files.mount({.folder = folder / "main"});
    const assets::Weapon gun = install::findOtherGun("ak47_extclip_reflex_mp", files, {}).value();
    EXPECT_EQ(gun.name, "ak47_extclip_reflex_mp");
    EXPECT_EQ(gun.clipSize, 47);
}

TEST_F(GunCatalogues, ModelsOfCamouflageShareEqualMeshes) {
    const auto modelOf = [](const char* name, float across) {
        assets::ModelSurface surface;
        surface.vertices =
            decltype(surface.vertices){std::vector{assets::ModelVertex{.position = {across, 0, 0}}}};
        assets::Model model{.name = name};
        model.lods.emplace_back().surfaces.push_back(surface);
        return model;
    };
    std::array zones{assets::Bundle{.models = {modelOf("plain", 1), modelOf("red", 1), modelOf("far", 2)}}};
    assets::Weapon gun;
    gun.gunModel = "plain";
    gun.camouflagedGunModels[0] = "red";
    gun.worldModel = "far";
    const assets::Bundle taken = install::takeGuns(install::gameWithId("mw2"), {gun}, zones);
    const auto meshOf = [&](size_t model) {
        return taken.models.at(model).lods[0].surfaces[0].vertices.bytes().data();
    };
    EXPECT_EQ(meshOf(0), meshOf(1));
    EXPECT_NE(meshOf(0), meshOf(2));
}

TEST(OtherGuns, StayUnderALensIfTheyAreWorldAtWarsOrBlackOps) {
    const auto stays = [](std::string_view game) {
        return install::takeGuns(install::gameWithId(game), {assets::Weapon{}}, {})
            .weapons.at(0)
            .sights.staysUnderLens;
    };
    EXPECT_TRUE(stays("waw"));
    EXPECT_TRUE(stays("blackops"));
    EXPECT_FALSE(stays("mw2"));
}

TEST_F(GunCatalogues, AreReadOnlyWhenInvitedAndADamagedOneCostsAWarning) {
    put("waw", formats::zone::Game::WorldAtWar);
    put("mw2", formats::zone::Game::ModernWarfare2);
    std::filesystem::resize_file(folder / "waw/zone/English/code_post_gfx_mp.ff", 60);
    install::Catalogues catalogues;
    EXPECT_FALSE(catalogues.take(true));
    testing::internal::CaptureStderr();
    catalogues.invite();
    EXPECT_EQ(catalogues.busyWith()->id, "waw");
    EXPECT_EQ(catalogues.take(true).value().catalogue.title, "Modern Warfare 2");
    EXPECT_FALSE(catalogues.take(true));
    const std::string log = testing::internal::GetCapturedStderr();
    EXPECT_EQ(std::ranges::count(log, '\n'), 1) << log;
    EXPECT_NE(log.find("code_post_gfx_mp.ff"), std::string::npos) << log;
    EXPECT_EQ(catalogues.installed().at(0).state, install::Catalogues::State::Damaged);
    EXPECT_EQ(catalogues.busyWith(), nullptr);
}

TEST_F(GunCatalogues, BlackOpsCamouflageSwapsDetailsAndGoldPlatesTheMetal) {
    const install::Game& game = put("blackops", formats::zone::Game::BlackOps);
    base::Jobs jobs{1};
    std::vector<assets::Bundle> zones = readArmoury(games.install(game), jobs);
    assets::Bundle guns;
    for (const char* name : {"gl_ak47_mp", "mp5k_mp", "python_mp"})
        nameCamouflages(game,
                        guns.weapons.emplace_back(findOtherGun(name, games.files(game), zones).value()));
    install::borrowParts(zones, guns);
    install::paintCamouflages(zones, guns);
    const std::vector<assets::Weapon> weapons = guns.weapons;
    assets::Library library;
    library.add(std::move(guns), {});
    // Surface 0 is metal, 1 is not in the table, and 2 is wood.
    const auto materialOf = [&](size_t gun, size_t camo, size_t surface) {
        const assets::Weapon& weapon = weapons.at(gun);
        const auto* model = library.find<assets::Model>(camo == 0 ? weapon.gunModel
                                                                  : weapon.camouflagedGunModels.at(camo - 1));
        return model != nullptr
                   ? *library.find<assets::Material>(model->lods.at(0).surfaces.at(surface).material)
                   : assets::Material{};
    };
    EXPECT_EQ(materialOf(0, 0, 0).detailMap.image, "cammo_gunmetal");
    EXPECT_EQ(materialOf(0, 0, 2).detailMap.image, "cammo_wood");
    EXPECT_EQ(materialOf(0, 8, 0).detailMap.image, "camo_tiger");
    EXPECT_EQ(materialOf(0, 8, 0).detailScale, Vec2{2});
    EXPECT_EQ(materialOf(0, 8, 1).name, "mc/fitting");
    EXPECT_EQ(materialOf(0, 8, 2).detailMap.image, "solid_camo_tiger");
    EXPECT_EQ(materialOf(0, 15, 0).specularMap.image, "camo_gold_spec");
    EXPECT_EQ(materialOf(0, 15, 2).colourMap.image, "cammo_black");
    EXPECT_EQ(materialOf(1, 8, 2).detailMap.image, "weapon_camo_neutral");
    EXPECT_EQ(materialOf(0, 2, 0).name, "");  // the table has no such camouflage
    EXPECT_EQ(materialOf(2, 8, 0).name, "");  // nor a material of the pistol
}

// Each weapon that the table could mean is there, so the table alone decides.
TEST(GunTables, OfARealModListWorldAtWarsGuns) {
    SKIP_WITHOUT_CORPUS();
    std::vector zones{formats::readAnyZone(corpusFolder() / "t4/commod/mod.ff").bundle};
    const auto table =
        std::ranges::find(zones[0].stringTables, "mp/statstable.csv", &assets::StringTable::name);
    ASSERT_NE(table, zones[0].stringTables.end());
    for (const auto& row : table->rows) {
        zones[0].weapons.push_back({.name = row[4] + "_mp"});
        if (row[2] == "weapon_grenade") zones[0].weapons.back().offhandClass = assets::OffhandClass::Frag;
    }
    const assets::GunCatalogue read = readGunTables(install::gameWithId("waw"), zones, install::FileSystem{});
    EXPECT_EQ(std::ranges::count(read.weapons, WeaponUse::Primary, &assets::CatalogueWeapon::use), 27);
    EXPECT_EQ(std::ranges::count(read.weapons, WeaponUse::Equipment, &assets::CatalogueWeapon::use), 4);
    EXPECT_EQ(std::ranges::count(read.weapons, WeaponUse::Grenade, &assets::CatalogueWeapon::use), 7);
    EXPECT_EQ(entryNamed(read.weapons, "t4:dp28").group, "weapon_lmg");
}

}  // namespace
}  // namespace oiw::test
