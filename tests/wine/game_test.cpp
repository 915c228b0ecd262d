// The game on Windows.
#include <cmath>
#include <set>

#include <gmock/gmock.h>
#include <stb_image.h>

#include "base/text.h"
#include "wine/wine.h"

namespace oiw::test {
namespace {

Words scriptedGame(const std::string& script, Words more = {}) {
    base::writeFile(Wine::folder() / "сценарий.txt", base::asBytes("r_norefresh 1\n" + script));
    more.insert(more.end(), {"--size", "640x360", "--script", "сценарий.txt", "--report", "報告.json",
                             "+r_preset", "software"});
    return more;
}

nlohmann::json lastReport() {
    return nlohmann::json::parse(Wine::textOf(Wine::folder() / "報告.json"));
}

size_t coloursIn(const std::string& screenshot) {
    int width = 0;
    int height = 0;
    uint8_t* pixels = stbi_load((Wine::folder() / screenshot).c_str(), &width, &height, nullptr, 4);
    const auto* first = reinterpret_cast<const uint32_t*>(pixels);
    const std::set<uint32_t> colours{first, first + static_cast<ptrdiff_t>(width) * height};
    stbi_image_free(pixels);
    return colours.size();
}

TEST_F(Wine, TheGamePlaysAScriptedMatchFromItsMenusInAWindowAndKeepsTheCareer) {
    windows("openiw3", scriptedGame(R"(profile Jörg; wait 1; screenshot меню.png
        click Private Match; click Start Match; click Assault; wait 6; screenshot старт.png
        +forward; +attack; wait 2; screenshot огонь.png; -attack; wait 20; quit)"));
    for (const char* screenshot : {"меню.png", "старт.png", "огонь.png"})
        EXPECT_GT(coloursIn(screenshot), 1000U) << screenshot;
    EXPECT_TRUE(textOf(folder() / "старт.png") != textOf(folder() / "огонь.png"));
    const nlohmann::json report = lastReport();
    EXPECT_GT(report["players"][0]["distance"], 100);
    EXPECT_GT(report["events"]["kill"], 0);
    EXPECT_THAT(report["missing_assets"], testing::IsEmpty());

    EXPECT_THAT(windows("openiw3", scriptedGame("career", {"--headless"})).lines,
                testing::ElementsAre(testing::StartsWith("Jörg: level 1")));
}

TEST_F(Wine, TheGameJoinsALinuxServer) {
    const ScratchFolder home;
    Process server{home.path(),
                   {program("openiw3-server"), "--bind", "127.0.0.1", "--port", "0", "--map", "mp_oiw_yard"}};
    const std::string line = server.readLine().value_or("");
    const Outcome outcome =
        windows("openiw3", scriptedGame("name Jörg; connect " + line.substr(line.rfind(' ') + 1) +
                                            "; click Assault; wait 0.5; say Привет; +forward; wait 2",
                                        {"--headless"}));
    EXPECT_THAT(outcome.lines, testing::Contains("chat: Jörg: Привет"));
    EXPECT_GT(lastReport()["players"][0]["distance"], 20);
}

TEST_F(Wine, TheMouseTurnsTheViewByItsCountsAndSettingsGoToLocalAppData) {
    Process game{
        folder(),
        {"wine", shipped("openiw3"), "--map", "mp_oiw_yard", "--size", "320x180", "+r_preset", "software",
         "+com_maxfps", "10", "+bind", "P", "viewpos", "+bind", "O", "seta cg_fov 77; quit"},
        environment({"OPENIW3_HOME="})};
    inWindow("OpenIW3", {"mousemove", "--window", "%1", "160", "90", "sleep", "1", "click", "1", "sleep", "1",
                         "key", "p"});
    ASSERT_TRUE(game.readLine()) << game.errors();
    // SDL discards the first motion after it takes the mouse.
    inWindow("OpenIW3", {"mousemove_relative", "10", "0", "sleep", "1", "key", "p"});
    const float before = ViewPos{game.readLine().value_or("")}.yaw;
    // Farther than the window is wide.
    inWindow("OpenIW3", {"mousemove_relative", "400", "0", "sleep", "1", "key", "p"});
    constexpr float degreesPerCount = 5 * 0.022F;  // the default sensitivity
    EXPECT_NEAR(std::remainder(before - ViewPos{game.readLine().value_or("")}.yaw, 360),
                400 * degreesPerCount, 1);
    inWindow("OpenIW3", {"key", "o"});
    EXPECT_EQ(game.wait(), 0) << game.errors();
    EXPECT_THAT(textOf(localAppData() / "openiw3/settings.json"), testing::HasSubstr("77"));
    EXPECT_TRUE(exists(localAppData() / "openiw3/profiles.sqlite"));
}

TEST_F(Wine, AfterADoubleClickAnErrorWaitsInAMessageBox) {
    Process game{folder(), doubleClick(shipped("openiw3"), {"--size", "huge"}), environment()};
    inWindow("^OpenIW3$", {"sleep", "0.5", "key", "Return"});
    EXPECT_EQ(game.wait(), 2);
    EXPECT_EQ(game.errors(), "");
}

TEST_F(Wine, ACrashLeavesALogWithTheStack) {
    const std::pair<Words, std::string> crashes[] = {
        {{"fault"}, "a bad memory access"}, {{"fault", "in a thread"}, "a bad memory access"},
        {{"overflow"}, "a stack overflow"}, {{"assert"}, "an internal error"},
        {{"throw"}, "an internal error"},   {{"throw", "in a thread"}, "an internal error"}};
    for (auto [command, cause] : crashes) {
        SCOPED_TRACE(testing::PrintToString(command));
        const std::string function = command[0] == "overflow" ? "recurse(int)" : "misbehave(";
        remove_all(folder() / "cache/crashes");
        command.insert(command.begin(), {"wine", madeForTests("misbehave")});
        const Outcome outcome = runInPrefix(command);
        EXPECT_NE(outcome.status, 0);
        const base::Path log = std::filesystem::directory_iterator {
            folder() / "cache/crashes"
            } -> path();
        EXPECT_THAT(outcome.errors, testing::HasSubstr("has crashed: " + cause));
        EXPECT_THAT(outcome.errors, testing::HasSubstr("the log is " + onDriveZ(log)));
        EXPECT_THAT(textOf(log), testing::HasSubstr("  oiw::test::" + function));
        EXPECT_THAT(textOf(log), testing::HasSubstr("  about to misbehave"));
    }
}

}  // namespace
}  // namespace oiw::test
