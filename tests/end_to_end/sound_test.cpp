// The game's sound, as `recordsound` writes it.
#include "formats/sound/sound.h"

#include <cmath>

#include <gtest/gtest.h>

#include "support/process.h"

namespace oiw::test {
namespace {

TEST(RecordedSound, EighteenPlayersAreLoudAndDoNotClip) {
    const ScratchFolder folder;
    base::writeFile(
        folder / "script.txt",
        base::asBytes("r_norefresh 1; snd_volume 1; wait 6; recordsound fight.wav; +attack; wait 5"));
    const Outcome outcome =
        run(folder.path(), {program("openiw3"), "--map", "mp_oiw_yard", "--bots", "17", "--seed", "1",
                            "--headless", "--size", "64x64", "--script", "script.txt"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(outcome.errors.find("no sound"), std::string::npos) << outcome.errors;

    const assets::Samples sound = formats::readSoundFile(base::readFile(folder / "fight.wav"), "fight.wav");
    EXPECT_EQ(sound.channels, 2U);
    EXPECT_NEAR(static_cast<double>(sound.frameCount()) / sound.rate, 5, 0.05);
    int peak = 0;
    for (const int16_t value : sound.values) peak = std::max(peak, std::abs(value));
    EXPECT_GT(peak, 8000);
    EXPECT_LT(peak, 32000);
}

TEST(RecordedSound, GoesOnWhileTheMatchIsPaused) {
    const ScratchFolder folder;
    const Outcome outcome =
        run(folder.path(),
            {program("openiw3"), "--map", "mp_oiw_yard", "--headless", "--size", "64x64", "+presskey",
             "ESCAPE", "+recordsound", "menu.wav", "+presskey", "DOWNARROW", "+wait", "0.3", "+quit"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const assets::Samples sound = formats::readSoundFile(base::readFile(folder / "menu.wav"), "menu.wav");
    EXPECT_GT(sound.frameCount(), sound.rate / 4);
    int peak = 0;
    for (const int16_t value : sound.values) peak = std::max(peak, std::abs(value));
    EXPECT_GT(peak, 200);
}

}  // namespace
}  // namespace oiw::test
