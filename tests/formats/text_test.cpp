#include "assets/weapon_fields.h"
#include "base/random.h"
#include "formats/text/arena.h"
#include "formats/text/config.h"
#include "formats/text/csv.h"
#include "formats/text/fog.h"
#include "formats/text/info_string.h"
#include "formats/text/plain_text.h"
#include "formats/text/rumble.h"
#include "formats/text/weapon_file.h"
#include "formats/zone/zone.h"
#include "support/corpus.h"
#include "support/refusal.h"

namespace oiw::formats {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// The same text as editors save it: as it is, with a byte order mark and CRLF, and as UTF-16.
std::vector<std::string> savedForms(std::string_view text) {
    std::string windows = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char letter : text) {
        windows += letter == '\n' ? "\r\n" : std::string{letter};
        wide += {letter, '\0'};
    }
    return {std::string{text}, windows, wide};
}

std::string corpusText(const base::Path& name) {
    return std::string{base::asText(base::readFile(test::corpusFolder() / name).bytes())};
}

TEST(InfoString, IgnoresTheCaseOfKeysAndKeepsTheFirstOfTwo) {
    const InfoString expected{{"mapname", "mp_Bog"}, {"empty", ""}};
    EXPECT_EQ(readInfoString("\\MapName\\mp_Bog\\empty\\\\mapname\\other", "", "a"), expected);
    EXPECT_EQ(readInfoString("MapName\\mp_Bog\\empty\\", "", "a"), expected);
    EXPECT_REFUSED(readInfoString("\\a\\1\\b", "", "x.txt"), "x.txt: cut short: 'b' has no value");
    EXPECT_REFUSED(readInfoString(std::string(maxTextFileSize + 1, 'a'), "", "x.txt"), "x.txt: too large");
    std::string text;
    EXPECT_REFUSED(appendInfo(text, "name", "a\\admin\\1"), "cannot hold a backslash");
}

TEST(WeaponFile, ReadsTheSameHoweverItWasSaved) {
    for (const std::string& file : savedForms(
             "WEAPONFILE\\FIRETIME\\.085\\damage\\40.9\\weaponClass\\SMG\\future\\1\\maxAmmo\\99999999999"
             "\\hideTags\\tag_a\ntag_b\\notetrackSoundMap\\in clip_in\nout clip_out\n")) {
        const assets::Weapon weapon = readWeaponFile(file, "gun_mp", "gun_mp");
        EXPECT_EQ(weapon.fireTime, 85);
        EXPECT_EQ(weapon.damage, 40);
        EXPECT_EQ(weapon.weaponClass, assets::WeaponClass::SubmachineGun);
        EXPECT_EQ(weapon.hiddenTags, (std::vector<std::string>{"tag_a", "tag_b"}));
        EXPECT_EQ(weapon.noteSounds.at(1).sound, "clip_out");
        EXPECT_EQ(weapon.maxAmmo, INT32_MAX);
    }
}

TEST(WeaponFile, SaysWhatIsWrong) {
    EXPECT_REFUSED(readWeaponFile("\\damage\\1", "", "f"), "f: it does not start with WEAPONFILE");
    EXPECT_REFUSED(readWeaponFile("WEAPONFILE\\damage\\lots", "", "f"),
                   "f: damage must be a number, not 'lots'");
    EXPECT_REFUSED(readWeaponFile("WEAPONFILE\\adsSpread\\nan", "", "f"), "adsSpread must be a number");
    EXPECT_REFUSED(readWeaponFile("WEAPONFILE\\fireType\\Laser", "", "f"), "f: there is no fireType 'Laser'");
    std::string tags;
    for (int tag = 0; tag < 33; ++tag) tags += "a ";
    EXPECT_REFUSED(readWeaponFile("WEAPONFILE\\hideTags\\" + tags, "", "f"), "more than 32 tags");
}

TEST(WeaponFile, TakesALaterGamesWordsForTheNearestOfItsOwn) {
    const assets::Weapon weapon = readWeaponFile(R"(WEAPONFILE\weaponClass\gas\adsZoomFov1\12)", "", "f");
    EXPECT_EQ(assets::wordOf(weapon.weaponClass), "spread");
    EXPECT_EQ(weapon.adsZoomFov, 12);
}

TEST(Csv, ReadsQuotesAndRaggedRowsHoweverItWasSaved) {
    for (const std::string& file : savedForms("a,\"b,\"\"c\"\"\",\n\n5\" gun,x"))
        EXPECT_EQ(readCsv(file, "t").rows, (Rows{{"a", "b,\"c\"", ""}, {"", "", ""}, {"5\" gun", "x", ""}}));
    EXPECT_REFUSED(readCsv("a\n\"b", "t.csv"), "t.csv: row 2: a quote is never closed");
    EXPECT_REFUSED(readCsv(std::string(2000, ',') + std::string(2000, '\n'), "t.csv"), "t.csv: too large");
}

TEST(Csv, AnyTableSurvivesWriting) {
    base::Random random{7};
    for (int round = 0; round < 300; ++round) {
        Rows rows(1 + random.below(3), std::vector<std::string>(1 + random.below(3)));
        for (auto& row : rows) {
            for (std::string& cell : row) {
                while (random.below(3) != 0) cell += "a,\"\r\n @-"[random.below(8)];
            }
        }
        EXPECT_EQ(readCsv(writeCsv({"t", rows}), "t").rows, rows);
    }
}

TEST(Csv, KeepsASpreadsheetFromRunningACell) {
    EXPECT_EQ(writeCsv({"t", {{"=1+1", "@SUM(A1)", " +cmd|x", "@MENU_QUIT", "-1"}}}),
              "'=1+1,'@SUM(A1),' +cmd|x,@MENU_QUIT,-1\n");
}

TEST(Vision, ReadsTheSameHoweverItWasSaved) {
    for (const std::string& file :
         savedForms("R_GLOW \"1\"\n//r_filmInvert 1\nr_filmDarkTint\t\".5 1 2\"\nr_other x\n")) {
        const assets::Vision vision = readVision(file, "v");
        EXPECT_TRUE(vision.glows && !vision.inverts && vision.darkTint == Vec3(0.5F, 1, 2));
    }
    EXPECT_REFUSED(readVision("\nr_filmDarkTint \"1 2\"", "v"), "v: line 2: r_filmDarkTint must be a number");
    EXPECT_REFUSED(readShellShock("r_glow 1", "s"), "s: it sets no variable that begins with bg_shock_");
}

TEST(Rumble, SaysWhatIsWrong) {
    EXPECT_REFUSED(readRumble("WEAPONFILE", "r"), "r: it does not start with RUMBLE");
    EXPECT_REFUSED(readRumbleGraph("RUMBLEGRAPHFILE 2 0 1 1", "r"), "r: it does not hold '2' knots");
    EXPECT_REFUSED(readRumbleGraph("RUMBLEGRAPHFILE -1", "r"), "does not hold");
}

TEST(TextCorpus, EveryLooseFileReads) {
    SKIP_WITHOUT_CORPUS();
    size_t files = 0;
    for (const char* folder : {"loose", "configs"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{test::corpusFolder() / folder}) {
            const std::string name = entry.path().string();
            if (entry.is_directory() || name.ends_with(".vdf")) continue;
            const std::string text = corpusText(entry.path());
            EXPECT_TRUE(name.ends_with(".cfg")      ? readConfig(text, name).size() > 10
                        : name.ends_with(".arena")  ? !readArenas(text, name).at(0).modes.empty()
                        : name.ends_with(".vision") ? readVision(text, name).contrast > 0
                        : name.ends_with(".shock")  ? readShellShock(text, name).kickPeriod > 0
                        : name.ends_with(".csv")    ? readCsv(text, name).rows.size() > 1
                                                    : !readWeaponFile(text, "", name).handModel.empty())
                << name;
            ++files;
        }
    }
    EXPECT_EQ(files, 42U);
}

TEST(TextCorpus, GivesTheFiguresThatStandInTheFiles) {
    SKIP_WITHOUT_CORPUS();
    const Arena arena = readArenas(corpusText("configs/arena/t4_mod.arena"), "a").at(0);
    EXPECT_EQ(arena.map + ' ' + arena.longName + ' ' + arena.modes.at(1), "mak MENU_LEVEL_MAK arc");
    const assets::ShellShock shock = readShellShock(corpusText("loose/shock/poison.shock"), "s");
    EXPECT_EQ(shock.screenType + ' ' + shock.roomType, "flashed underwater");
    EXPECT_EQ(shock.loopEndDelay, -1.5F);
    EXPECT_EQ(shock.channelVolumes.size(), 33U);

    size_t rumbles = 0;
    const Zone zone = readZone(test::corpusFolder() / "mods/ebc_promod/mod.ff");
    for (const auto& [name, content] : zone.bundle.rawFiles) {
        if (!name.starts_with("rumble/")) continue;
        const std::string_view text = base::asText(content.bytes());
        if (name.ends_with(".rmb")) {
            EXPECT_EQ(readRumbleGraph(text, name).back().x, 1) << name;
        } else {
            EXPECT_EQ("rumble/" + readRumble(text, name).lowGraph, name + "_l.rmb");
            EXPECT_GT(readRumble(text, name).seconds, 0);
        }
        ++rumbles;
    }
    EXPECT_GT(rumbles, 3U);
}

TEST(Fog, IsTheFirstCallThatTheGameWouldRun) {
    const std::optional<assets::Fog> fog = readFog(R"script(main() {
        // setExpFog(1, 1, 1, 1, 1, 0);
        /* setExpFog(2, 2, 1, 1, 1, 0); */ /# setExpFog(3, 3, 1, 1, 1, 0); #/
        print("\" setExpFog(4, 4, 1, 1, 1, 0) //");
        setExpFog(level.near, 5, 1, 1, 1, 0);
        SetExpFog ( 500, 3500, .5, 51/255, /* blue */ 2, 0 );
        setExpFog(6, 6, 1, 1, 1, 0);
    })script");
    ASSERT_TRUE(fog);
    EXPECT_EQ(fog->start, 500);
    EXPECT_EQ(fog->halfway, 3500);
    EXPECT_EQ(fog->colour, Vec3(0.5F, 0.2F, 1));
    for (const char* script : {"", "setExpFog", "setExpFog(1, 2, 3", "setExpFog(0, 0, 1, 1, 1, 0)",
                               "setExpFog(0, 9, 1/0, 1, 1, 0)", "/* \"\\"})
        EXPECT_FALSE(readFog(script)) << script;
}

TEST(Fog, ComesFromTheArtScriptOrElseTheMaps) {
    const auto script = [](const char* name, std::string_view text) {
        return assets::RawFile{name, base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}}};
    };
    assets::Library library;
    library.add({.rawFiles = {script("maps/createart/mp_a_art.gsc", "setExpFog(0, 10, 1, 1, 1, 0);"),
                              script("maps/mp/mp_a.gsc", "setExpFog(0, 20, 1, 1, 1, 0);"),
                              script("maps/createart/mp_b_art.gsc", "main() {}"),
                              script("maps/mp/mp_b.gsc", "setExpFog(0, 30, 1, 1, 1, 0);")}},
                {});
    EXPECT_EQ(findFog(library, "mp_a").halfway, 10);
    EXPECT_EQ(findFog(library, "mp_b").halfway, 30);
    EXPECT_EQ(findFog(library, "mp_c").halfway, 0);
}

}  // namespace
}  // namespace oiw::formats
