// The player's own play is recorded, and can be fitted.
#include <algorithm>

#include <gtest/gtest.h>

#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

TEST(OwnPlay, IsRecordedUnlessThatIsTurnedOff) {
    const ScratchFolder folder;
    base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes());
    const auto play = [&](const std::string& script, const Words& more) {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        Words command{program("openiw3"), "--map",    "mp_tiny.d3dbsp", "--size", "64x64",
                      "--headless",       "--script", "script.txt"};
        command.insert(command.end(), more.begin(), more.end());
        EXPECT_EQ(run(folder.path(), command).status, 0);
        std::error_code absent;
        return std::distance(std::filesystem::directory_iterator{folder / "recordings", absent}, {});
    };
    EXPECT_EQ(play("set cg_recordPlay 0; wait 0.5; quit", {}), 0);
    EXPECT_EQ(play("set cg_recordPlay 0; wait 0.5; quit", {"--record"}), 1);
    EXPECT_EQ(play("set cg_recordPlay 1; wait 16; quit", {}), 2);

    const Outcome fitted = run(folder.path(), {program("openiw3-tool"), "fit-player"});
    const auto isStill = [](const std::string& line) { return line.starts_with("hold_share = 0.95"); };
    EXPECT_TRUE(std::ranges::any_of(fitted.lines, isStill)) << fitted.errors;
}

}  // namespace
}  // namespace oiw::test
