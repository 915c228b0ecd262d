// Which sounds play, and for how long.
#include <gtest/gtest.h>

#include "audio/studio.h"

namespace oiw::audio {
namespace {

constexpr double audible = 0.02;
constexpr double silent = 0.002;

TEST(Voices, VariantsComeByTheirProbability) {
    Studio studio;
    studio.add("either", tones({200}, 0.01), {.probability = 3});
    studio.add("either", tones({400}, 0.01), {.probability = 1});
    studio.open();
    Bank bank{studio.library, {}};
    base::Random random;
    int firsts = 0;
    for (int count = 0; count < 2000; ++count)
        firsts += bank.choose(*studio["either"], random)->variant.probability == 3 ? 1 : 0;
    EXPECT_NEAR(firsts, 1500, 80);
}

TEST(Voices, PitchAndVolumeAreTheAliases) {
    Studio studio;
    studio.add("plain", tones({300}, 1), {.channel = Flat});
    studio.add("altered", tones({400}, 1), {.channel = Flat, .volume = Vec2{0.5F}, .pitch = Vec2{2}});
    studio.open();
    studio.listener().begun = {{studio["plain"]}, {studio["altered"]}};
    const Tape tape = studio.listen();
    EXPECT_NEAR(tape.level(800) / tape.level(300), 0.5, 0.02);
}

TEST(Voices, ASecondaryPlaysAlongAndAChainAfter) {
    Studio studio;
    studio.add("first", tones({200}, 0.5), {.secondary = "layer", .chain = "next"});
    studio.add("layer", tones({400}, 0.5));
    studio.add("next", tones({600}, 1));
    studio.open();
    studio.listener().begun = {{studio["first"]}};
    const Tape during = studio.listen();
    EXPECT_GT(during.level(400), audible);
    EXPECT_LT(during.level(600), silent);
    EXPECT_GT(studio.listen().level(600), audible);
}

TEST(Voices, AnAliasWithWildNumbersThatNamesItselfIsHarmless) {
    Studio studio;
    studio.add("wild", tones({200}, 0.1), {.secondary = "wild", .volume = Vec2{1e30F}, .pitch = Vec2{NAN}});
    studio.add("nowhere", tones({200}, 0.1), {.channel = 63});
    studio.open();
    studio.listener().begun = {{studio["wild"]}, {studio["nowhere"]}, {nullptr}};
    EXPECT_LT(studio.run(0.3).peak(), 32000);
    studio.run(1);
    EXPECT_EQ(studio.mixer.voiceCount(), 0U);
}

TEST(Voices, ARestrictedChannelHasOneSoundForEachEmitter) {
    Studio studio;
    for (const int hertz : {200, 400, 600})
        studio.add(std::to_string(hertz), tones({1.0 * hertz}, 1), {.channel = Weapon});
    studio.open();
    studio.listener().begun = {{studio["200"], {}, 1}, {studio["400"], {}, 2}};
    studio.run(0.1);
    studio.listener().begun = {{studio["600"], {}, 1}};
    const Tape tape = studio.listen();
    EXPECT_LT(tape.level(200), silent);
    EXPECT_GT(tape.level(400), audible);
    EXPECT_GT(tape.level(600), audible);
}

TEST(Voices, WhenAllAreTakenTheHigherPriorityWins) {
    Studio studio;
    studio.add("step", tones({200}, 1, 0.001));
    studio.add("shot", tones({600}, 1), {.channel = Weapon, .volume = Vec2{0.5F}});
    studio.open();
    studio.listener().begun.assign(100, {studio["step"]});
    studio.listener().begun.push_back({studio["shot"]});
    EXPECT_GT(studio.listen().level(600), audible);
    EXPECT_EQ(studio.mixer.voiceCount(), 64U);
}

TEST(Voices, AChannelKeepsToItsLimit) {
    Studio studio;
    studio.add("hit", tones({200}, 1), {.channel = Few});
    studio.open();
    studio.listener().begun.assign(5, {studio["hit"]});
    studio.run(0.1);
    EXPECT_EQ(studio.mixer.voiceCount(), 2U);
}

TEST(Voices, AMasterTurnsItsSlavesDown) {
    Studio studio;
    studio.add("slave", tones({200}, 2), {.isSlave = true, .slaveShare = 0.3F});
    studio.add("master", tones({600}, 2), {.isMaster = true});
    studio.open();
    studio.listener().begun = {{studio["slave"]}};
    const double alone = studio.listen().level(200);
    studio.listener().begun = {{studio["master"]}};
    studio.run(0.3);
    EXPECT_NEAR(studio.listen().level(200) / alone, 0.3, 0.02);
}

TEST(Voices, AHeldSoundRepeatsUntilItIsLetGo) {
    for (const bool streamed : {false, true}) {
        Studio studio;
        studio.add("wind", tones({200}, 0.25), {.streamed = streamed});
        studio.open();
        studio.listener().held = {{studio["wind"]}};
        const double early = studio.listen().level(200);
        EXPECT_GT(early, audible);
        // Any gap would break the tone's phase.
        EXPECT_NEAR(studio.run(5).level(200) / early, 1, 0.01);
        studio.listener().held.clear();
        EXPECT_EQ(studio.listen().peak(), 0);
    }
}

TEST(Voices, APauseHoldsTheMatchButNotTheMenus) {
    Studio studio;
    studio.add("shot", tones({200}, 0.6));
    studio.add("click", tones({600}, 1), {.channel = Menu});
    studio.open();
    studio.listener().begun = {{studio["shot"]}};
    studio.run(0.1);
    studio.listener().pace = 0;
    studio.mixer.play("CLICK");
    studio.run(0.4);
    const Tape paused = studio.listen();
    EXPECT_LT(paused.level(200), silent);
    EXPECT_GT(paused.level(600), audible);
    studio.listener().pace = 1;
    EXPECT_GT(studio.listen().level(200), audible);
    studio.listener().cut = true;
    EXPECT_LT(studio.run(0.1).level(200), audible);
}

TEST(Voices, MusicHasItsOwnVolumeAndReturnsWithTheOutput) {
    Studio studio;
    studio.add("theme", tones({200}, 1), {.streamed = true, .channel = Menu});
    studio.open();
    studio.mixer.close();
    studio.mixer.playMusic("theme");
    studio.mixer.advance(1);
    studio.mixer.open(Layout::Stereo, true);
    studio.run(1);
    const double full = studio.listen().level(200);
    EXPECT_GT(full, audible);
    studio.settings.musicVolume = 0.5F;
    studio.settings.effectsVolume = 0;
    EXPECT_NEAR(studio.listen().level(200) / full, 0.5, 0.01);
}

TEST(Voices, TheBasePackLendsItsFileAndItsCaption) {
    Studio studio;
    studio.add("line", tones({200}, 1), {.subtitle = "Move out."});
    studio.library.add(std::exchange(studio.bundle, {}), {assets::Family::BasePack});
    studio.bundle.sounds = {{"line", {{.file = "absent.wav", .streamed = true}}}};
    studio.open();
    studio.listener().begun = {{studio["line"]}};
    EXPECT_GT(studio.listen().level(200), audible);
    EXPECT_EQ(studio.mixer.caption(), "Move out.");
    studio.run(4);
    EXPECT_EQ(studio.mixer.caption(), "");
}

TEST(Voices, EachListenerReadsTheirOwnCaption) {
    Studio studio;
    studio.add("ahead", tones({200}, 1), {.subtitle = "We lead."});
    studio.add("behind", tones({300}, 1), {.subtitle = "They lead."});
    studio.open();
    studio.listeners = {
        {.begun = {{studio["ahead"]}}}, {.begun = {{studio["behind"]}}}, {.begun = {{studio["ahead"]}}}, {}};
    studio.run(0.1);
    EXPECT_EQ(studio.mixer.caption(0), "We lead.");
    EXPECT_EQ(studio.mixer.caption(1), "They lead.");
    EXPECT_EQ(studio.mixer.caption(2), "We lead.");
    EXPECT_EQ(studio.mixer.caption(3), "");
}

TEST(Voices, ADamagedFileIsSilent) {
    Studio studio;
    studio.add("broken", tones({200}, 1), {.streamed = true});
    studio.files.begin()->second = base::Bytes{std::vector<uint8_t>(500, 'x')};
    studio.open();
    studio.listener().begun = {{studio["broken"]}};
    EXPECT_EQ(studio.run(0.1).peak(), 0);
    EXPECT_EQ(studio.mixer.voiceCount(), 0U);
}

TEST(Channels, HaveDefaultsAndNameABadLine) {
    const auto channels =
        formats::readSoundChannels("# note\r\nA,3,3d,unrestricted,,10\r\n\r\nb\r\n", "c.def");
    ASSERT_EQ(channels.size(), 2U);
    EXPECT_TRUE(channels[0].isPlaced && !channels[0].isRestricted && channels[0].pauses);
    EXPECT_EQ(channels[0].maxVoices, 10);
    EXPECT_TRUE(!channels[1].isPlaced && channels[1].isRestricted);
    try {
        formats::readSoundChannels("a\nb,1,4d", "c.def");
        FAIL();
    } catch (const base::Error& error) {
        EXPECT_STREQ(error.what(), "c.def:2: expected '3d' or '2d', not '4d'");
    }
}

}  // namespace
}  // namespace oiw::audio
