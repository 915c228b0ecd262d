#include <gtest/gtest.h>

#include "base/transcript.h"
#include "ui/drop_console.h"

namespace oiw::ui {
namespace {

class DropConsoleTest : public testing::Test {
protected:
    DropConsoleTest() {
        commands.addSetting("cg_fov", fov, 40.0F, 130.0F, "The field of view");
        commands.addSetting("cg_fovScale", scale, 0.2F, 2.0F, "Multiplies it");
        commands.addChoice("colours", colours, {"standard", "redgreen"}, "The teams' colours");
        commands.addCommand("cgo", "", "Goes", [](base::Arguments) {});
    }

    const std::string& press(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) console.press(key, commands);
        return console.line();
    }
    const std::string& type(std::string_view text, std::initializer_list<std::string_view> keys) {
        console.type(text, commands);
        return press(keys);
    }

    float fov = 65;
    float scale = 1;
    int colours = 0;
    base::Console commands;
    DropConsole console;
};

TEST_F(DropConsoleTest, AMistakeIsShownAndTheRestOfTheLineRuns) {
    EXPECT_EQ(type("/cg_fov 900; cg_fovscale 2", {"ENTER"}), "");
    EXPECT_EQ(scale, 2);
    const auto said = base::readTranscript(2);
    EXPECT_EQ(said.at(0).text, "] /cg_fov 900; cg_fovscale 2");
    EXPECT_EQ(said.at(1).text, "cg_fov must be a number from 40 to 130, not '900'");
    EXPECT_TRUE(said.at(1).isWarning);
}

TEST_F(DropConsoleTest, TabCompletesAsFarAsNamesAgreeAndThenGoesThroughThem) {
    EXPECT_EQ(type("CG_", {"TAB"}), "cg_fov");
    EXPECT_EQ(press({"TAB", "TAB"}), "cg_fovScale");
    EXPECT_EQ(press({"TAB"}), "cg_fov");
    EXPECT_EQ(type(" 80; set co", {"TAB"}), "cg_fov 80; set colours ");
    EXPECT_EQ(type("r", {"TAB"}), "cg_fov 80; set colours redgreen ");
    press({"ENTER"});
    EXPECT_EQ(fov, 80);
    EXPECT_EQ(colours, 1);
    EXPECT_EQ(completionsOf("toggle cg", commands), (std::vector<std::string>{"cg_fov", "cg_fovScale"}));
}

TEST_F(DropConsoleTest, TheHistoryKeepsWhatWasBeingTyped) {
    for (const char* line : {"cg_fov 70", "cg_fov 80", "cg_fov 80"}) type(line, {"ENTER"});
    EXPECT_EQ(type("half", {"UPARROW"}), "cg_fov 80");
    EXPECT_EQ(press({"UPARROW", "UPARROW"}), "cg_fov 70");
    EXPECT_EQ(press({"DOWNARROW", "DOWNARROW", "DOWNARROW"}), "half");
}

TEST_F(DropConsoleTest, EditsWholeCharactersAndPastesALineBreakAsASpace) {
    EXPECT_EQ(type("aЖ€b", {"LEFTARROW", "BACKSPACE"}), "aЖb");
    EXPECT_EQ(press({"HOME", "BACKSPACE", "RIGHTARROW", "DEL"}), "ab");
    EXPECT_EQ(type("x\ny", {"END", "DEL"}), "ax yb");
}

TEST_F(DropConsoleTest, ToggleGoesRoundItsValues) {
    for (const float next : {0.5F, 2.0F, 0.5F}) {
        type("toggle cg_fovScale .50 2", {"ENTER"});
        EXPECT_EQ(scale, next);
    }
}

TEST_F(DropConsoleTest, AnUnknownNameIsPassedOnWithItsValue) {
    std::string heard;
    commands.onUnknownSetting(
        [&](std::string_view name, const std::string& value) { heard += std::string{name} + "=" + value; });
    type("set cg_fov 70; seta scr_door wide open", {"ENTER"});
    EXPECT_EQ(heard, "scr_door=wide open");
}

}  // namespace
}  // namespace oiw::ui
