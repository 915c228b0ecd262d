#include "server/options.h"

#include <gtest/gtest.h>

#include "assets/bundle.h"
#include "assets/library.h"
#include "base/console.h"
#include "base/files.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::server {
namespace {

struct Settings : testing::Test {
    Settings() { addSettings(console, options); }
    void run(const std::vector<std::string>& words) const { console.run(words); }

    MatchOptions options;
    base::Console console;
};

TEST_F(Settings, ComeFromAConfigAsAdminsWriteThem) {
    const test::ScratchFolder folder;
    base::writeFile(
        folder / "my server.cfg",
        base::asBytes("\xEF\xBB\xBF// rules\r\nsets sv_hostname \"x\"\r\nSETA scr_sd_timelimit \"1.75\"\r\n"
                      "nonsense\r\nset scr_sd_planttime 999\r\nexec more.cfg\r\n"));
    base::writeFile(folder / "more.cfg",
                    base::asBytes("set koth_capturetime 7; exec more.cfg; set scr_sd_roundswitch 10"));
    run({"exec", (folder / "my server.cfg").string()});
    options.mode = sim::Mode::SearchAndDestroy;
    EXPECT_EQ(options.limits(), (sim::MatchLimits{.score = 4, .timeMs = 105000, .roundsPerSide = 10}));
    EXPECT_EQ(options.tuning, (sim::Tuning{.headquartersTakeTime = 7}));
    EXPECT_REFUSED(run({"exec", "absent.cfg"}), "absent.cfg");
}

TEST_F(Settings, ComeFromConfigsThatNameEachOtherFromTheModsFolder) {
    const test::ScratchFolder folder;
    base::writeFile(folder / "server.cfg", base::asBytes("exec configs/all"));
    base::writeFile(folder / "configs/all.cfg", base::asBytes("exec Configs/gametypes/KOTH.cfg"));
    base::writeFile(folder / "configs/gametypes/koth.cfg", base::asBytes("set koth_capturetime 7"));
    run({"exec", (folder / "server.cfg").string()});
    EXPECT_EQ(options.tuning, (sim::Tuning{.headquartersTakeTime = 7}));
}

TEST_F(Settings, OfTheGameCountUnlessThePlayerSetThemAndLeaveHardcoreAlone) {
    const std::string_view text = "set scr_dom_timelimit 0\nset scr_koth_timelimit 15\nset "
                                  "scr_player_maxhealth 100\nset scr_hardcore 0";
    assets::Library library;
    library.add({.rawFiles = {{"default_mp_gamesettings.cfg",
                               base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}}}}},
                {});
    run({"set", "scr_dom_timelimit", "30"});
    options.tuning.hardcore = 1;
    applyGameDefaults(console, library);
    EXPECT_EQ(options.modes[static_cast<size_t>(sim::Mode::Domination)].timeLimitMinutes, 30);
    EXPECT_EQ(options.modes[static_cast<size_t>(sim::Mode::Headquarters)].timeLimitMinutes, 15);
    EXPECT_EQ(sim::fullHealth(options.tuning), 30);
}

TEST_F(Settings, TheRotationGoesRoundAndPassesOverWhatItDoesNotKnow) {
    EXPECT_FALSE(advanceRotation(options));
    options.rotation = "gametype dom map mp_a stray MAP mp_b gametype ctf gametype sd map mp_c map";
    for (const auto& [map, mode] : {std::pair{"mp_a", sim::Mode::Domination},
                                    {"mp_b", sim::Mode::Domination},
                                    {"mp_c", sim::Mode::SearchAndDestroy},
                                    {"mp_a", sim::Mode::Domination}}) {
        ASSERT_TRUE(advanceRotation(options));
        EXPECT_EQ(options.map, map);
        EXPECT_EQ(options.mode, mode);
    }
    options.rotation = "gametype dm";
    EXPECT_FALSE(advanceRotation(options));
}

}  // namespace
}  // namespace oiw::server
