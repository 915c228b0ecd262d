// The base pack, as a player meets it: alone, and beneath an install.
#include <algorithm>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <stb_image.h>

#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/zone/zone.h"
#include "install/content.h"
#include "support/process.h"

namespace oiw::test {
namespace {

class BasePack : public testing::Test {
public:
    Outcome play(const std::string& script, const Words& more = {}, const Words& environment = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        Words command{program("openiw3"), "--headless", "--size",      "160x90",       "--script",
                      "script.txt",       "--report",   "report.json", "+r_norefresh", "1"};
        command.insert(command.end(), more.begin(), more.end());
        return run(folder.path(), command, environment);
    }

    nlohmann::json report() const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / "report.json").bytes()));
    }

    // The share of a picture's pixels that are strongly green.
    double greenIn(const std::string& png) const {
        int width = 0;
        int height = 0;
        int channels = 0;
        uint8_t* pixels = stbi_load((folder / png).c_str(), &width, &height, &channels, 3);
        int green = 0;
        for (int at = 0; at < 3 * width * height; at += 3)
            green += pixels[at + 1] > 2 * std::max(pixels[at], pixels[at + 2]) + 20 ? 1 : 0;
        stbi_image_free(pixels);
        return static_cast<double>(green) / std::max(width * height, 1);
    }

    ScratchFolder folder;
};

TEST_F(BasePack, PlaysAMatchWithNoMapNamedAndMissesNothing) {
    const Outcome plain = play("+forward; wait 0.2");
    ASSERT_EQ(plain.status, 0) << plain.errors;
    EXPECT_EQ(report()["map"], "mp_oiw_town");
    EXPECT_EQ(report()["players"].size(), 12U);
    EXPECT_EQ(report()["missing_assets"], nlohmann::json::array());
    for (const char* map : {"mp_oiw_yard", "mp_oiw_valley"}) {
        const Outcome named =
            play("give usp_mp; wait 0.1; give m40a3_acog_mp; wait 0.1", {"--map", map, "--bots", "4"});
        ASSERT_EQ(named.status, 0) << named.errors;
        EXPECT_EQ(report()["missing_assets"], nlohmann::json::array()) << map;
    }
}

TEST_F(BasePack, PassesTheDoctorAndKeepsToItsSize) {
    const Outcome doctor =
        run(folder.path(), {program("openiw3-tool"), "doctor", base::basePackFolder().string()});
    EXPECT_EQ(doctor.status, 0) << testing::PrintToString(doctor.lines);
    uintmax_t bytes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{base::basePackFolder()})
        bytes += entry.is_regular_file() ? entry.file_size() : 0;
    EXPECT_LE(bytes, 40'000'000U);
}

TEST_F(BasePack, FillsInBeneathAnInstallThatOverridesAGunATextureAndATable) {
    base::Jobs jobs;
    const install::Content pack{{.install = std::nullopt}, jobs};
    assets::Weapon rifle = *pack.library().find<assets::Weapon>("ak47_mp");
    rifle.damage = 7;
    const std::string image = pack.library().find<assets::Material>("mc/oiw_camo_allies")->colourMap.image;
    const assets::Pixels green{
        .width = 1, .height = 1, .surfaces = {base::Bytes{std::vector<uint8_t>{0, 255, 0, 255}}}};
    const base::Path root = folder / "game";
    base::writeFile(
        root / "zone/english/common_mp.ff",
        formats::writeZone(
            {.weapons = {rifle},
             .stringTables = {{"mp/mapsTable.csv", {{"mp_oiw_yard", "desert", "desert", "Their Yard"}}}}}));
    base::writeFile(root / "main/iw_00.iwd", formats::writeIwd(std::vector<formats::IwdFile>{
                                                 {"images/" + image + ".iwi", formats::writeIwi(green)}}));

    const install::Content both{{.install = root}, jobs};
    EXPECT_EQ(both.library().find<assets::Weapon>("ak47_mp")->damage, 7);
    EXPECT_EQ(both.library().find<assets::Weapon>("m14_mp")->damage, 50);

    const Words environment{"COD4_PATH=" + root.string()};
    Words maps = run(folder.path(), {program("openiw3-tool"), "maps"}, environment).lines;
    for (std::string& line : maps) std::erase(line, ' ');
    EXPECT_EQ(maps, (Words{"mp_oiw_townTown", "mp_oiw_valleyValley", "mp_oiw_yardTheirYard"}));

    // Their image paints the desert's sleeves.
    const std::string script = "wait 1; screenshot arms.png";
    ASSERT_EQ(play(script, {"--map", "mp_oiw_town"}).status, 0);
    EXPECT_LT(greenIn("arms.png"), 0.0005);
    ASSERT_EQ(play(script, {"--map", "mp_oiw_town"}, environment).status, 0);
    EXPECT_GT(greenIn("arms.png"), 0.003);
    EXPECT_EQ(report()["missing_assets"], nlohmann::json::array());
}

}  // namespace
}  // namespace oiw::test
