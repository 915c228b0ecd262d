// Other games' guns on a server, as the programs play them on loopback.
#include <gmock/gmock.h>

#include "support/made_up_games.h"
#include "support/process.h"

namespace oiw::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(OtherGunsOnAServer, AreThereFromTheFirstLifeOrHaveAStandInAndANotice) {
    const ScratchFolder folder;
    writeMadeUpGame(folder / "t5", formats::zone::Game::BlackOps);
    writeMadeUpGame(folder / "t4", formats::zone::Game::WorldAtWar);
    const Words games{"BLACKOPS_PATH=" + (folder / "t5").string(), "WAW_PATH=" + (folder / "t4").string()};
    Process server{folder.path(),
                   {program("openiw3-server"), "--bind", "127.0.0.1", "--port", "0", "--map", "mp_oiw_yard",
                    "+sv_otherGames", "blackops"},
                   games};
    const std::string line = server.readLine().value_or("");
    base::writeFile(folder / "script.txt",
                    base::asBytes("r_norefresh 1; class t5:ak47 reflex extclip t4:colt; wait 4; loadout"));
    const Outcome outcome = run(folder.path(),
                                {program("openiw3"), "--headless", "--size", "160x90", "--script",
                                 "script.txt", "--connect", line.substr(line.rfind(' ') + 1)},
                                games);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.lines, Contains("t5:ak47_extclip_reflex_mp: Standard"));
    EXPECT_THAT(outcome.lines, Contains("colt45_mp: Standard"));
    EXPECT_THAT(outcome.errors, HasSubstr("This server allows no guns of World at War"));
}

}  // namespace
}  // namespace oiw::test
