#include "client/settings.h"

#include <gtest/gtest.h>

#include "support/corpus.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::client {
namespace {

// One launch of the game, as far as its settings go.
struct Launched {
    explicit Launched(const base::Path& file, GameOptions flags = {})
        : options{std::move(flags)}, settings{options, script, file} {}

    void type(std::string_view text) {
        for (const base::Command& command : base::parseCommands(text)) settings.console().run(command.words);
    }
    std::string key(std::string_view name) { return settings.keys().bindings().commandsOf(name); }

    GameOptions options;
    Script script;
    Settings settings;
};

class SavedSettingsTest : public testing::Test {
protected:
    static std::string textOf(const base::Path& path) {
        return std::string{base::asText(base::readFile(path).bytes())};
    }
    void write(std::string_view text) const { base::writeFile(file, base::asBytes(text)); }
    std::string import(std::string_view text) const {
        base::writeFile(folder / "config_mp.cfg", base::asBytes(text));
        return Launched{file}.settings.importConfig(folder / "config_mp.cfg");
    }

    test::ScratchFolder folder;
    base::Path file = folder / "settings.json";
};

TEST_F(SavedSettingsTest, VersionOneIsReadAndWrittenAsItsSampleHasIt) {
    const std::string sample = textOf(base::Path{OPENIW3_CLIENT_SAMPLES} / "settings_version1.json");
    {
        Launched first{file};
        first.type(
            "cg_fov 80; set cg_teamColours REDGREEN; seta scr_war_scorelimit 500; bind x +melee; unbind v");
        first.settings.set("name", "Жора; \"^1\"");
        first.settings.remember("ui_lastMap", "mp_oiw_yard");
    }
    EXPECT_EQ(textOf(file), sample);

    write(sample);
    Launched second{file};
    EXPECT_EQ(second.options.fov, 80);
    EXPECT_EQ(second.options.hud.teamColours, 1);
    EXPECT_EQ(second.options.playerName, "Жора; \"^1\"");
    EXPECT_EQ(second.options.match.limits().score, 500);
    EXPECT_EQ(second.settings.recall("ui_lastmap"), "mp_oiw_yard");
    EXPECT_EQ(second.key("X"), "+melee");
    EXPECT_EQ(second.key("V"), "");
    EXPECT_EQ(second.key("W"), "+forward");
}

TEST_F(SavedSettingsTest, RulesAndTheCommandLineLastForOneRun) {
    Launched first{file};
    first.script.appendCommandLine(base::parseCommands("cg_fov 90; unbindall; bind X quit; seta m_yaw 0.5"));
    first.script.run(first.settings.console());
    first.type("sensitivity 2; g_gravity 100; cg_draw2D 0; togglefullscreen; seta g_gametype dom");
    EXPECT_EQ(first.options.fov, 90);
    EXPECT_EQ(first.key("X"), "quit");

    Launched second{file};
    EXPECT_EQ(second.options.sensitivity, 2);
    EXPECT_EQ(second.options.yawPerCount, 0.5F);
    EXPECT_TRUE(second.options.fullscreen);
    EXPECT_EQ(second.options.fov, 65);
    EXPECT_EQ(second.settings.console().valueOf("g_gravity"), "800");
    EXPECT_TRUE(second.options.drawHud);
    EXPECT_EQ(second.options.match.gameType, "");
    EXPECT_EQ(second.settings.keys().bindings().table(), input::Bindings{}.table());
}

TEST_F(SavedSettingsTest, AFlagOutranksWhatWasSaved) {
    Launched{file}.type("seta scr_hardcore 0");
    GameOptions flags;
    flags.match.tuning.hardcore = 1;
    EXPECT_EQ((Launched{file, flags}.options.match.tuning.hardcore), 1);
}

TEST_F(SavedSettingsTest, ResettingForgets) {
    Launched{file}.type("cg_fov 100; unbindall; bind X quit");
    EXPECT_EQ(Launched{file}.settings.keys().bindings().table().size(), 1U);
    Launched{file}.type("reset cg_fov; resetbinds");
    const SavedSettings saved = parseSettings(textOf(file), "");
    EXPECT_TRUE(saved.settings.empty() && saved.bindings.empty());
}

TEST_F(SavedSettingsTest, AnyNameIsKeptWhole) {
    std::string cyrillic;
    for (int letter = 0; letter < 40; ++letter) cyrillic += "Ж";
    for (const std::string& name : {std::string{"a; quit"}, std::string{"\"a\" \\"}, std::string{"^1red^7"},
                                    std::string{"a\nquit"}, cyrillic}) {
        Launched{file}.settings.set("name", name);
        EXPECT_EQ(Launched{file}.options.playerName, name);
    }
}

TEST_F(SavedSettingsTest, EachDamagedFileIsSetAside) {
    const std::vector<std::string> damaged{R"({"version": 1, "settings": {"cg_fov": "8)",
                                           "",
                                           std::string(64, '\0'),
                                           "[1]",
                                           R"({"settings": {}})",
                                           R"({"version": 1, "bindings": 3})",
                                           std::string(100000, '[')};
    for (size_t index = 0; index < damaged.size(); ++index) {
        write(damaged[index]);
        Launched{file}.type("sensitivity 3");
        EXPECT_EQ(Launched{file}.options.sensitivity, 3);
    }
    for (size_t index = 0; index < damaged.size(); ++index)
        EXPECT_EQ(textOf(folder / fmt::format("settings.json.damaged-{}", index + 1)), damaged[index]);
    EXPECT_REFUSED(parseSettings("{\n\"version\": 1,,", "mine.json"), "mine.json: parse error at line 2");
}

TEST_F(SavedSettingsTest, WhatIsNotUnderstoodSurvivesASave) {
    write(
        "\xEF\xBB\xBF"
        R"({"version": 1, "pads": [1, 2], "settings": {"CG_FOV": 80, "later": {"a": 1}, "m_yaw": "9", "r_vsync": false}})");
    Launched first{file};
    EXPECT_EQ(first.options.fov, 80);
    EXPECT_FALSE(first.options.vsync);
    EXPECT_EQ(first.options.yawPerCount, 0.022F);
    first.type("cg_fov 70");
    const std::string saved = textOf(file);
    for (const char* kept : {"\"pads\"", "\"a\": 1", R"("m_yaw": "9")", R"("cg_fov": "70")"})
        EXPECT_NE(saved.find(kept), std::string::npos) << kept;
    EXPECT_EQ(saved.find("CG_FOV"), std::string::npos);
}

TEST_F(SavedSettingsTest, ANewerVersionsFileIsLeftAlone) {
    const std::string newer = R"({"version": 2, "settings": ["cg_fov", 80]})";
    write(newer);
    Launched game{file};
    game.type("cg_fov 70");
    EXPECT_EQ(game.options.fov, 70);
    EXPECT_EQ(textOf(file), newer);
}

TEST_F(SavedSettingsTest, TwoGamesKeepEachOthersChanges) {
    Launched one{file};
    Launched other{file};
    one.type("cg_fov 70");
    other.type("sensitivity 2");
    const Launched next{file};
    EXPECT_EQ(next.options.fov, 70);
    EXPECT_EQ(next.options.sensitivity, 2);
}

TEST_F(SavedSettingsTest, AFileThatCannotBeWrittenCostsOnlyTheSaving) {
    write("a file where the folder should be");
    Launched game{file / "settings.json"};
    game.type("cg_fov 70");
    EXPECT_EQ(game.options.fov, 70);
    EXPECT_EQ(textOf(file), "a file where the folder should be");
}

TEST_F(SavedSettingsTest, AnImportTakesPreferencesAndUsableKeysAndRunsNothing) {
    EXPECT_EQ(
        import(
            "// generated\r\nunbindall\r\nquit\r\nbind e \"+Forward; cl_x 1\"\r\nbind 5 \"+actionslot 3\"\r\n"
            "bind K \"say bye; quit\"\r\nbind C \"weapnext; wait 10; weapnext\"\r\nbind 228 \"+melee\"\r\n"
            "seta name \"^1Andr\xE9; x\"\r\nseta com_maxfps \"250.0\"\r\nseta cg_fov \"500\"\r\n"
            "seta jump_height \"999\"\r\nseta r_mode \"640x480\"\r\n"),
        "Imported 2 settings and 3 keys; 2 settings and 2 keys have no use here");
    Launched game{file};
    EXPECT_EQ(game.options.playerName, "^1André; x");
    EXPECT_EQ(game.options.maxFps, 250);
    EXPECT_EQ(game.options.fov, 65);
    EXPECT_EQ(game.settings.console().valueOf("jump_height"), "39");
    EXPECT_EQ(game.key("E"), "+forward");
    EXPECT_EQ(game.key("5"), "+actionslot 3");
    EXPECT_EQ(game.key("C"), "weapnext");
    EXPECT_EQ(game.key("K") + game.key("W") + game.key("228"), "");
    EXPECT_EQ(game.key("F10"), "bugreport");
}

TEST_F(SavedSettingsTest, AFileThatIsNoPlayersConfigChangesNothing) {
    EXPECT_REFUSED(import("unbindall\nset sv_hostname x"), "config_mp.cfg: not a player's config");
    EXPECT_REFUSED(import("\nseta cg_fov 80,5"), "config_mp.cfg:2: cg_fov must be a number");
    EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(SavedSettingsTest, RealPlayersConfigsImport) {
    SKIP_WITHOUT_CORPUS();
    for (const auto& [player, sensitivity] : {std::pair{"a", 12.5079F}, {"b", 0.9F}, {"c", 1.0F}}) {
        Launched{file}.settings.importConfig(test::corpusFolder() / "configs/players" / player /
                                             "config_mp.cfg");
        Launched game{file};
        EXPECT_EQ(game.options.sensitivity, sensitivity);
        EXPECT_EQ(game.key("W"), "+forward");
        EXPECT_EQ(game.key("TAB"), "+scores");
    }
}

}  // namespace
}  // namespace oiw::client
