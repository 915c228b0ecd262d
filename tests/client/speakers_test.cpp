// SDL's disk driver is the device here: it is there when its file can be written.
#include "client/speakers.h"

#include <gtest/gtest.h>

#include "audio/studio.h"
#include "base/process.h"
#include "support/scratch_folder.h"

namespace oiw::client {
namespace {

TEST(Speakers, StaySilentWithoutADeviceAndPlayWhenOneAppears) {
    const test::ScratchFolder folder;
    const base::Path output = folder / "plugged" / "out.raw";
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", output.c_str(), 1);
    audio::Studio studio;
    studio.add("theme", audio::tones({300}, 1), {.streamed = true, .channel = audio::Menu});
    studio.open();
    studio.mixer.close();
    studio.mixer.playMusic("theme");
    Speakers speakers{studio.mixer, studio.settings};
    const auto runFrame = [&] {
        speakers.tend();
        studio.mixer.advance(0.02F);
        base::sleepSeconds(0.02);
    };
    runFrame();
    EXPECT_EQ(studio.mixer.voiceCount(), 0U);

    std::filesystem::create_directory(output.parent_path());
    audio::Tape tape;
    for (int frame = 0; frame < 3000 && tape.peak() < 2000; ++frame) {
        runFrame();
        if (!std::filesystem::exists(output)) continue;
        const base::Bytes written = base::readFile(output);
        tape.values.clear();
        for (const int16_t value : written.slice<int16_t>(0, written.size() / 2))
            tape.values.push_back(value);
    }
    EXPECT_GE(tape.peak(), 2000);
    EXPECT_GT(tape.level(300), 5 * tape.level(450));
}

}  // namespace
}  // namespace oiw::client
