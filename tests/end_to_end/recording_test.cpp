// The player's own play is recorded.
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
    EXPECT_EQ(play("set cg_recordPlay 1; wait 0.5; quit", {}), 2);

    // It can be read, and holds a person.
    const Outcome fitted = run(folder.path(), {program("openiw3-tool"), "fit-player"});
    EXPECT_NE(fitted.errors.find("0.0 minutes of play show no habit yet"), std::string::npos)
        << fitted.errors;
}

}  // namespace
}  // namespace oiw::test
