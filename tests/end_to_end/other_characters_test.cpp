// The soldiers of the other games, as a scripted player wears them. made_up_cast.h has their colours.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <stb_image.h>

#include "support/made_up_cast.h"
#include "support/process.h"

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
    std::string play(const std::string& script, const std::string& install) const {
        base::writeFile(folder / "script.txt", base::asBytes("r_norefresh 1; cg_draw2D 0\n" + script));
        const Outcome outcome = run(folder.path(),
                                    {program("openiw3"), "--headless", "--size", "160x90", "--script",
                                     "script.txt", "+r_preset", "software"},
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

INSTANTIATE_TEST_SUITE_P(MadeUp, OtherCharacters,
                         testing::Values(CastCase{formats::zone::Game::WorldAtWar, "WAW_PATH", "t4",
                                                  "t4_char_usa_raider_r_rifle", "Makin Raider"},
                                         CastCase{formats::zone::Game::BlackOps, "BLACKOPS_PATH", "t5",
                                                  "t5_usa_cia_standard", "CIA Rifleman"},
                                         CastCase{formats::zone::Game::ModernWarfare2, "MW2_PATH", "iw4",
                                                  "iw4_us_army_assault", "Ranger Rifleman"}));

TEST_P(OtherCharacters, AreWornAsBodyAndArmsInPlaceOfTheMapsFaction) {
    writeMadeUpGameWithCast(folder / "game", GetParam().game);
    base::writeFile(folder / "held.json",
                    base::asBytes(fmt::format(R"({{"format": "openiw3-profile", "version": 1, "name": "Held",
                        "parts": {{"common": {{"numbers": {{"character/{}": 1}}}}}}}})",
                                              GetParam().reference)));
    const auto match = [](const std::string& map, const std::string& name) {
        return fmt::format("map {0}; wait 1; screenshot {1}_arms.png; cg_thirdPerson 1; wait 0.5; "
                           "screenshot {1}.png; cg_thirdPerson 0; disconnect\n",
                           map, name);
    };
    const std::string yard = fmt::format("{}-mp_yard", GetParam().space);
    play(
        match(yard, "uniform") +
            fmt::format("profile_import held.json; profile Held; openmenu oiw_character; click {}; wait 0.1; "
                        "screenshot menu.png; wait 0.1; screenshot menu.png\n",
                        GetParam().title) +
            match(yard, "worn"),
        (folder / "game").string());
    EXPECT_GT(pixelsOf("uniform", "g") + pixelsOf("uniform", "b"), 100);
    EXPECT_EQ(pixelsOf("uniform", "r") + pixelsOf("uniform_arms", "rb"), 0);
    EXPECT_GT(pixelsOf("menu", "r"), 100);
    EXPECT_GT(pixelsOf("worn", "r"), 100);
    EXPECT_GT(pixelsOf("worn_arms", "rb"), 100);
}

}  // namespace
}  // namespace oiw::test
