// What the doctor says of each game's characters, guns and maps.
#include <algorithm>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "doctor/doctor.h"
#include "formats/zone/games.h"
#include "support/made_up_cast.h"
#include "support/made_up_games.h"
#include "support/made_up_guns.h"
#include "support/made_up_install.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

using PatientGame = formats::zone::Game;

class DoctorOfGames : public testing::Test {
public:
    void examine(std::vector<sim::Character> characters = {}) {
        report = doctor::examine({.install = root, .characters = std::move(characters)}, jobs);
        text = doctor::reportAsText(report, "");
    }
    void examineCast(PatientGame game) {
        static const std::vector<sim::Character> listed = doctor::readCharacters(jobs);
        writeMadeUpGameWithCast(root, game);
        examine(listed);
        EXPECT_TRUE(report.failures.empty()) << text;
    }

    size_t tried(doctor::Subject subject) const {
        return report.tallies.at(static_cast<size_t>(subject)).tried;
    }
    bool notes(std::string_view start) const {
        return std::ranges::any_of(report.notes, [&](const doctor::Finding& note) {
            return fmt::format("{} {}: {}", note.file, note.asset, note.cause).starts_with(start);
        });
    }

    ScratchFolder folder;
    base::Path root = folder / "game";
    base::Jobs jobs{1};
    doctor::Report report;
    std::string text;
};

TEST_F(DoctorOfGames, CountsWorldAtWarsCampaign) {
    examineCast(PatientGame::WorldAtWar);
    EXPECT_EQ(tried(doctor::Subject::Characters), 1U);
    EXPECT_TRUE(notes("zone : it has 1 of the game's 133 characters, and lacks the zones ber1 ber2")) << text;
    EXPECT_TRUE(notes("zone/English/mak.ff : it lacks the character 'Makin Scout'")) << text;
    EXPECT_TRUE(notes("zone : no level has the character 'Peleliu Corpsman'")) << text;
}

TEST_F(DoctorOfGames, CountsBlackOpsFactions) {
    examineCast(PatientGame::BlackOps);
    EXPECT_EQ(tried(doctor::Subject::Characters), 1U);
    EXPECT_FALSE(notes("zone/Common/mp_nuked.ff : it lacks the character 'CIA Rifleman'")) << text;
    EXPECT_TRUE(notes("zone/Common/mp_nuked.ff : it lacks the character 'CIA Gunner'")) << text;
    EXPECT_TRUE(notes("zone/Common/mp_nuked.ff : it is listed as a map, but holds none")) << text;
}

TEST_F(DoctorOfGames, CountsModernWarfare2sFactionsAndThoseThatItSearchesFor) {
    examineCast(PatientGame::ModernWarfare2);
    EXPECT_EQ(tried(doctor::Subject::Characters), 2U);
    EXPECT_FALSE(notes("zone : no level has the character 'Price in Afghanistan'")) << text;
    EXPECT_TRUE(notes("zone : no level has the character 'Makarov'")) << text;
    EXPECT_EQ(text.find("move as CoD4's"), std::string::npos) << text;
}

TEST_F(DoctorOfGames, CountsCod4sCharactersInTheirOwnZones) {
    writeMadeUpInstall(root);
    examine({{.title = "Whole", .body = "body_of_mp_first", .zone = "mp_first"},
             {.title = "Headless", .body = "body_of_mp_first", .head = "lost", .zone = "mp_first"},
             {.title = "Misplaced", .body = "body_of_mp_first", .zone = "ui_mp"},
             {.title = "Absent", .body = "body_of_mp_first", .zone = "coup"},
             {.title = "Ours", .body = "body_of_mp_first"},
             {.title = "Foreign", .zone = "mp_first", .game = "t5", .script = "character/foreign"}});
    EXPECT_EQ(tried(doctor::Subject::Characters), 1U);
    EXPECT_TRUE(notes("zone : it has 1 of the game's 4 characters, and lacks the zones coup")) << text;
    EXPECT_TRUE(notes("zone/english/mp_first.ff : it lacks the character 'Headless'")) << text;
    EXPECT_TRUE(notes("zone/english/ui_mp.ff : it lacks the character 'Misplaced'")) << text;
    EXPECT_NE(text.find("Characters"), std::string::npos) << text;
}

TEST_F(DoctorOfGames, SaysWhenSoldiersCannotMoveAsTheirGameHasIt) {
    writeMadeUpGame(root, PatientGame::ModernWarfare2, [](MadeUpParts& parts) {
        addScript(parts.common, "mp/playeranim.script", "STATE COMBAT {");
    });
    examine({{.zone = "mp_rust", .game = "iw4"}});
    EXPECT_TRUE(notes("zone/English/common_mp.ff xanim,pb_stand_alert: it is missing")) << text;
    EXPECT_TRUE(notes("zone/English/common_mp.ff rawfile,mp/playeranim.script: ")) << text;
}

// The made-up Black Ops has 4 guns, with 9, 3, 1 and 1 attachments.
TEST_F(DoctorOfGames, TriesEachGunWithEachAttachmentAndFailsForDamagedOnes) {
    writeMadeUpGame(root, PatientGame::BlackOps);
    examine();
    EXPECT_EQ(tried(doctor::Subject::Guns), 18U) << text;

    writeMadeUpGame(root, PatientGame::BlackOps, [](MadeUpParts& parts) {
        const auto rewrite = [&](std::string_view gun, std::string_view keys) {
            for (formats::IwdFile& file : parts.files) {
                if (file.name == fmt::format("weapons/mp/{}_mp", gun))
                    file = {file.name, {keys.begin(), keys.end()}};
            }
        };
        rewrite("python", "rubbish");
        rewrite("ak47_reflex", "rubbish");
        rewrite("mp5k", R"(WEAPONFILE\gunModel\nowhere\weaponType\gas)");
    });
    examine();
    std::vector<std::string> failed;
    failed.reserve(report.failures.size());
    for (const doctor::Finding& failure : report.failures) failed.push_back(failure.asset);
    EXPECT_EQ(failed, (std::vector<std::string>{"weapon,python_mp", "weapon,ak47_reflex_mp"})) << text;
    EXPECT_TRUE(notes("main weapon,mp5k_mp: no shared zone has its model 'nowhere'")) << text;
    EXPECT_FALSE(notes("main/iw_00.iwd weapons/mp/mp5k_mp")) << "a word that only CoD4 lacks is no fault";
    EXPECT_EQ(text.find(folder.path().filename().string()), std::string::npos) << text;
}

TEST_F(DoctorOfGames, LetsAMapBorrowFromItsTwinAndFromLocalizedZones) {
    constexpr PatientGame game = PatientGame::WorldAtWar;
    writeMadeUpGame(root, game, [](MadeUpParts& parts) { parts.localized.addMaterial("sign"); });
    MadeUpZone twin{layoutOf(game), game};
    twin.addMaterial("flag");
    base::writeFile(root / "zone/English/localized_mp_yard.ff", twin.file());
    base::writeFile(root / "zone/English/mp_yard_patch.ff", MadeUpZone{layoutOf(game), game}.file());
    base::writeFile(root / "zone/English/mp_yard.ff",
                    madeUpYard(layoutOf(game), game, {}, [](MadeUpZone& map) {
                        for (const char* material : {"sign", "flag", "lost"})
                            map.addBoxes(material, {{"tag_origin", Vec3{0}, {Vec3{0}, Vec3{8}}, material}});
                    }));
    testing::internal::CaptureStderr();
    examine();
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(tried(doctor::Subject::Maps), 1U);
    EXPECT_TRUE(notes("zone/English/mp_yard.ff material,lost")) << text;
    for (const char* start : {"mp_yard.ff material,sign", "mp_yard.ff material,flag", "mp_yard_patch.ff"})
        EXPECT_FALSE(notes(fmt::format("zone/English/{}", start))) << text;
}

}  // namespace
}  // namespace oiw::test
