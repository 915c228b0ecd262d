#include <cmath>

#include "formats/sound/sound.h"
#include "formats/sound/stream.h"
#include "pack/sounds/aliases.h"
#include "pack/sounds/synth.h"
#include "support/refusal.h"

namespace oiw::pack {
namespace {

assets::Samples soundOf(const std::string& steps, int take = 0) {
    return synthesise(parseSource("sound s 1 { rate 16000; " + steps + " }", "s.txt").front(), take,
                      10'000'000);
}

std::vector<int16_t> samplesIn(const assets::Samples& sound) {
    std::vector<int16_t> values;
    for (const int16_t value : sound.values) values.push_back(value);
    return values;
}

// Over a tenth of a second.
double decibelsAt(const assets::Samples& sound, double seconds) {
    double sum = 0;
    for (size_t index = 0; index < 1600; ++index)
        sum += std::pow(sound.values[static_cast<size_t>(seconds * 16000) + index], 2);
    return 10 * std::log10(sum);
}

int cyclesBetween(const assets::Samples& sound, size_t from, size_t to) {
    int cycles = 0;
    for (size_t index = from; index < to; ++index)
        cycles += sound.values[index] < 0 && sound.values[index + 1] >= 0 ? 1 : 0;
    return cycles;
}

TEST(Synth, NotesAreSemitonesABeatApart) {
    const assets::Samples sound = soundOf("notes 0 0.4 0 12 { layer 0 0.4 0 { sine 440 } }");
    EXPECT_NEAR(cyclesBetween(sound, 800, 4800), 110, 1);
    EXPECT_NEAR(cyclesBetween(sound, 7200, 11200), 220, 1);
}

TEST(Synth, LevelsAndDecaysAreInDecibels) {
    const assets::Samples layers =
        soundOf("layer 0 0.3 0 { sine 500 }; layer 0.4 0.3 -20 { saw 500; lowpass 100; highpass 400 }");
    EXPECT_LT(decibelsAt(layers, 0.5), decibelsAt(layers, 0.1) - 19);
    const assets::Samples fading = soundOf("sine 500; decay 0 1");
    EXPECT_NEAR(decibelsAt(fading, 0.1) - decibelsAt(fading, 0.4), 18, 0.3);
}

TEST(Synth, ALowpassTakesTwelveDecibelsAnOctave) {
    const assets::Samples sound =
        soundOf("layer 0 0.4 0 { sine 400 }; layer 0.4 0.4 0 { sine 800 }; lowpass 100");
    EXPECT_NEAR(decibelsAt(sound, 0.2) - decibelsAt(sound, 0.6), 12, 0.5);
}

TEST(Synth, TakesDifferAndEachIsRepeatable) {
    for (const char* steps : {"noise; reverb 0.5 -6", "say american 1 100 Go"}) {
        EXPECT_EQ(samplesIn(soundOf(steps)), samplesIn(soundOf(steps))) << steps;
    }
    EXPECT_NE(samplesIn(soundOf("noise", 0)), samplesIn(soundOf("noise", 1)));
}

TEST(Synth, MistakesNameTheirLine) {
    EXPECT_REFUSED(soundOf("noise\nflange 3"), "s.txt:2: a sound has no 'flange'");
    EXPECT_REFUSED(soundOf("sine 0"), "'sine' takes 0.1 to 24000 here, not 0");
    EXPECT_REFUSED(soundOf("lowpass 100"), "this sound is silent");
    EXPECT_REFUSED(soundOf("repeat 1000 1 0 { repeat 1000 1 0 { noise } }"), "too much work");
}

// A shot must not come late, nor a loop have a gap.
TEST(Mp3, KeepsASoundsLengthWholeOrStreamed) {
    const base::Bytes file{encodeMp3(soundOf("loop 0.1; noise"), 32)};
    const std::vector<int16_t> whole = samplesIn(formats::readSoundFile(file, "s.mp3"));
    EXPECT_EQ(whole.size(), 16000U);
    formats::SoundStream stream{file, "s.mp3"};
    for (int pass = 0; pass < 2; ++pass) {
        std::vector<int16_t> streamed(20000);
        const size_t first = stream.read(std::span{streamed}.first(777));
        streamed.resize(first + stream.read(std::span{streamed}.subspan(first)));
        EXPECT_EQ(streamed, whole);
        stream.rewind();
    }
}

TEST(SoundAliases, APatternServesTheWeaponsThatFitIt) {
    const auto compile = [](const std::vector<std::string>& wanted) {
        assets::Bundle zone;
        compileAliases(
            parseSource("sound bang 1 { takes 2 }\nalias weap_*_fire { plays bang; channel b }", "a.txt"),
            formats::readSoundChannels("a\nb", "c.def"), wanted, zone);
        return zone.sounds;
    };
    const std::vector<assets::SoundAlias> aliases = compile({"weap_m4_fire", "weap_m4_fire"});
    ASSERT_EQ(aliases.size(), 1U);
    EXPECT_EQ(aliases[0].name, "weap_m4_fire");
    ASSERT_EQ(aliases[0].variants.size(), 2U);
    EXPECT_EQ(aliases[0].variants[1].channel, 1);
    EXPECT_REFUSED(compile({"weap_fire"}), "a weapon plays 'weap_fire'");
}

}  // namespace
}  // namespace oiw::pack
