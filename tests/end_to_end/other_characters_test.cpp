// The soldiers of the other games, as a scripted player wears them. made_up_cast.h has their colours.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <stb_image.h>

#include "support/made_up_cast.h"
#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

struct CastCase {
    formats::zone::Game game;
    const char* variable;
    const char* space;
    const char* reference;
    const char* title;

    friend std::ostream& operator<<(std::ostream& out, const CastCase& each) { return out << each.space; }
};

class OtherCharacters : public testing::TestWithParam<CastCase> {
public:
    // The profile Held has the character, and wears it if it is `worn`.
    void prepare(bool worn) const {
        writeMadeUpGameWithCast(folder / "game", GetParam().game);
        base::writeFile(
            folder / "held.json",
            base::asBytes(fmt::format(R"({{"format": "openiw3-profile", "version": 1, "name": "Held",
            "parts": {{"common": {{"numbers": {{"character/{}": 1}}, "texts": {{"character": "{}"}}}}}}}})",
                                      GetParam().reference, worn ? GetParam().reference : "")));
    }

    // Returns the log.
    std::string play(const std::string& script, const Words& more, bool hasGame = true) const {
        base::writeFile(folder / "script.txt", base::asBytes("r_norefresh 1; cg_draw2D 0\n" + script));
        Words command{program("openiw3"), "--headless", "--size",    "160x90",
                      "--script",         "script.txt", "+r_preset", "software"};
        command.insert(command.end(), more.begin(), more.end());
        const std::string install = hasGame ? (folder / "game").string() : "none";
        const Outcome outcome = run(folder.path(), command,
                                    {"COD4_PATH=none", fmt::format("{}={}", GetParam().variable, install)});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.errors;
    }

    // How many pixels have just these channels lit, as in "rb" for magenta.
    int pixelsOf(const std::string& picture, std::string_view lit) const {
        int width = 0;
        int height = 0;
        int channels = 0;
        uint8_t* rgb = stbi_load((folder / (picture + ".png")).c_str(), &width, &height, &channels, 3);
        int count = 0;
        for (int pixel = 0; pixel < width * height; ++pixel) {
            int dimmest = 255;
            int stray = 0;
            for (int channel = 0; channel < 3; ++channel) {
                const int value = rgb[pixel * 3 + channel];
                const bool isLit = lit.find("rgb"[channel]) != std::string_view::npos;
                (isLit ? dimmest : stray) = isLit ? std::min(dimmest, value) : std::max(stray, value);
            }
            count += dimmest > 3 * stray + 20 ? 1 : 0;
        }
        stbi_image_free(rgb);
        return count;
    }

    ScratchFolder folder;
};

constexpr CastCase agentCase{formats::zone::Game::BlackOps, "BLACKOPS_PATH", "t5", "t5_usa_cia_standard",
                             "CIA Rifleman"};

INSTANTIATE_TEST_SUITE_P(MadeUp, OtherCharacters,
                         testing::Values(CastCase{formats::zone::Game::WorldAtWar, "WAW_PATH", "t4",
                                                  "t4_char_usa_raider_r_rifle", "Makin Raider"},
                                         agentCase,
                                         CastCase{formats::zone::Game::ModernWarfare2, "MW2_PATH", "iw4",
                                                  "iw4_us_army_assault", "Ranger Rifleman"}));

TEST_P(OtherCharacters, AreWornAsBodyAndArmsInPlaceOfTheMapsFaction) {
    prepare(false);
    play(fmt::format(R"(cg_thirdPerson 1; wait 1; screenshot uniform.png; disconnect
        profile_import held.json; profile Held; openmenu oiw_character; click {}
        screenshot menu.png; wait 0.1; screenshot menu.png
        map {}-mp_yard; wait 1; screenshot body.png; cg_thirdPerson 0; wait 1; screenshot arms.png)",
                     GetParam().title, GetParam().space),
         {"--map", fmt::format("{}-mp_yard", GetParam().space)});
    EXPECT_GT(pixelsOf("uniform", "g"), 100);
    EXPECT_EQ(pixelsOf("uniform", "r"), 0);
    EXPECT_GT(pixelsOf("menu", "r"), 100);
    EXPECT_GT(pixelsOf("body", "r"), 100);
    EXPECT_GT(pixelsOf("arms", "rb"), 100);
}

class OtherCharactersOfACampaign : public OtherCharacters {};
INSTANTIATE_TEST_SUITE_P(MadeUp, OtherCharactersOfACampaign,
                         testing::Values(CastCase{formats::zone::Game::ModernWarfare2, "MW2_PATH", "iw4",
                                                  "iw4_character_hero_desert_price",
                                                  "Price in Afghanistan"}));

// His yellow pennant is underground unless one of his own game's animations lifts it.
TEST_P(OtherCharactersOfACampaign, AreFoundInAnyLevelAndMoveAsTheirGameHasIt) {
    prepare(true);
    const std::string log = play(R"(profile_import held.json; profile Held; cg_thirdPerson 1; wait 1
        screenshot standing.png; gocrouch; wait 1; screenshot crouched.png)",
                                 {"--map", "iw4-mp_yard"});
    EXPECT_GT(pixelsOf("standing", "r"), 100);
    EXPECT_GT(pixelsOf("standing", "rg"), 30);
    EXPECT_GT(pixelsOf("crouched", "r"), 50);
    EXPECT_EQ(pixelsOf("crouched", "rg"), 0);
    EXPECT_EQ(log.find("warning"), std::string::npos) << log;
}

class OtherCharactersAtTheBomb : public OtherCharacters {};
INSTANTIATE_TEST_SUITE_P(MadeUp, OtherCharactersAtTheBomb,
                         testing::Values(CastCase{formats::zone::Game::WorldAtWar, "WAW_PATH", "t4", "",
                                                  ""}));

// Each watches the other at work.
TEST_P(OtherCharactersAtTheBomb, HoldTheirOwnGamesUnlessTheTagForItIsFarFromTheirHands) {
    prepare(false);
    play(R"(pad 1 plug; scr_sd_planttime 1; wait 0.2; team allies; player 2 team axis; wait 1
        setviewpos -200 0 61; wait 0.2; setviewpos -52 256 61 180; player 2 setviewpos -112 306 61 -40 15
        wait 0.2; screenshot idle.png; +activate; wait 0.6; screenshot planting.png; wait 0.6; -activate
        setviewpos -112 306 61 -40 15; player 2 setviewpos -52 256 61 180; wait 0.2
        player 2 +activate; wait 0.6; screenshot defusing.png)",
         {"--map", "t4-mp_yard", "--mode", "sd", "--splitscreen", "kbm,pad"});
    EXPECT_EQ(pixelsOf("idle", "rg"), 0);
    EXPECT_GT(pixelsOf("planting", "rg"), 10);
    EXPECT_EQ(pixelsOf("defusing", "rg"), 0);
}

class OtherCharactersInReplays : public OtherCharacters {};
INSTANTIATE_TEST_SUITE_P(MadeUp, OtherCharactersInReplays, testing::Values(agentCase));

TEST_P(OtherCharactersInReplays, NeedTheGameOnlyToBeSeen) {
    prepare(true);
    base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes());
    play("profile_import held.json; profile Held; wait 2",
         {"--map", "mp_tiny.d3dbsp", "--save-replay", "worn.replay"});
    const Words watching{"--replay", "worn.replay", "--map", "mp_tiny.d3dbsp"};
    play("wait 1.8; screenshot with.png", watching);
    const std::string log = play("wait 1.8; screenshot without.png", watching, false);
    EXPECT_GT(pixelsOf("with", "rb"), 100);
    EXPECT_EQ(pixelsOf("without", "rb"), 0);
    EXPECT_EQ(log.find("warning"), std::string::npos) << log;
}

}  // namespace
}  // namespace oiw::test
