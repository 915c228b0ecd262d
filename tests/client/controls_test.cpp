#include "input/controls.h"

#include <gtest/gtest.h>

#include "client/script.h"
#include "input/bindings.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::client {
namespace {

using Words = std::vector<std::string>;

TEST(Controls, ATapBetweenTicksStillActsOnce) {
    input::Controls controls;
    controls.press(input::Action::Attack);
    controls.release(input::Action::Attack);
    EXPECT_EQ(controls.takeCommand().buttons, sim::button::attack);
    EXPECT_EQ(controls.takeCommand().buttons, 0);
}

TEST(Controls, JumpStandsUpFirst) {
    input::Controls controls;
    controls.toggleStance(sim::Stance::Prone);
    controls.press(input::Action::Jump);
    EXPECT_EQ(controls.takeCommand(), sim::UserCmd{});
    controls.release(input::Action::Jump);
    controls.press(input::Action::Jump);
    EXPECT_EQ(controls.takeCommand().buttons, sim::button::jump);
}

TEST(Bindings, ReleaseWhatWasPressedEvenAfterRebinding) {
    input::Bindings bindings;
    EXPECT_EQ(bindings.press("w").at(0).words, Words{"+forward"});
    EXPECT_TRUE(bindings.press("W").empty());
    bindings.bind("W", "+back");
    EXPECT_EQ(bindings.release("W").at(0).words, Words{"-forward"});
    EXPECT_TRUE(bindings.releaseAll().empty());
}

TEST(Script, WaitsInGameTimeAndNamesTheLineOfAMistake) {
    const test::ScratchFolder folder;
    base::writeFile(folder / "a.cfg",
                    base::asBytes("\xEF\xBB\xBFN 1\r\nwait 0.5\r\nSET n 2 // two\r\nn 99\r\n"));
    int number = 0;
    base::Console console;
    console.addSetting("n", number, 0, 9, "A digit");
    Script script;
    script.addCommands(console);
    script.appendFile(folder / "a.cfg");
    script.run(console);
    script.advance(0.4);
    script.run(console);
    EXPECT_EQ(number, 1);
    script.advance(0.1);
    EXPECT_REFUSED(script.run(console), "a.cfg:4: n must be a whole number from 0 to 9, not '99'");
    EXPECT_EQ(number, 2);
}

TEST(Bindings, KnowAControlByAnyOfItsCommands) {
    input::Bindings bindings;
    bindings.bind("X", "gocrouch");
    EXPECT_EQ(bindings.keysFor("togglecrouch"), (std::vector<std::string>{"C", "X"}));
    EXPECT_EQ(bindings.keysFor("gocrouch"), std::vector<std::string>{"X"});
}

}  // namespace
}  // namespace oiw::client
