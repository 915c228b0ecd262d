// Where a sound is, as the rendered samples tell it.
#include <gtest/gtest.h>

#include "audio/studio.h"

namespace oiw::audio {
namespace {

Tape heardFrom(Vec3 origin, Layout layout = Layout::Stereo, const Listener& listener = {}) {
    Studio studio;
    studio.bundle.soundCurves.push_back({"steep", {{0, 1}, {0.25F, 0.4F}, {1, 0}}});
    studio.add("hum", tones({200, 6000}, 1), {.distance = {100, 1100}, .curve = "steep"});
    studio.open(layout);
    studio.listener() = listener;
    studio.listener().begun = {{studio["hum"], origin}};
    return studio.listen();
}

TEST(Space, ASoundOnTheLeftIsInTheLeftSpeaker) {
    const Tape left = heardFrom({0, 100, 0});
    const Tape right = heardFrom({0, -100, 0});
    const Tape ahead = heardFrom({100, 0, 0});
    EXPECT_GT(left.level(200, 0), 4 * left.level(200, 1));
    EXPECT_GT(right.level(200, 1), 4 * right.level(200, 0));
    EXPECT_NEAR(ahead.level(200, 0) / ahead.level(200, 1), 1, 0.01);
}

TEST(Space, TurningTheHeadMovesIt) {
    const Tape tape = heardFrom({100, 0, 0}, Layout::Stereo, {.head = {toAxes(Angles{0, 90})}});
    EXPECT_GT(tape.level(200, 1), 4 * tape.level(200, 0));
}

TEST(Space, SurroundPutsWhatIsBehindInTheRearSpeakers) {
    // The rear left is the third of four channels, and the fifth of six or eight.
    for (const auto& [layout, rearLeft] :
         {std::pair{Layout::Quad, 2}, {Layout::FiveOne, 4}, {Layout::SevenOne, 4}}) {
        const Tape tape = heardFrom({-80, 60, 0}, layout);
        for (const size_t front : {0, 1}) EXPECT_GT(tape.level(200, rearLeft), 2 * tape.level(200, front));
    }
}

// A head shadows the far ear from high tones, and hardly from low ones.
TEST(Space, HeadphonesHaveAHeadBetweenThem) {
    const Tape tape = heardFrom({0, 100, 0}, Layout::Headphones);
    EXPECT_LT(tape.level(200, 0), 2.5 * tape.level(200, 1));
    EXPECT_GT(tape.level(6000, 0), 4 * tape.level(6000, 1));
}

TEST(Space, VolumeFollowsTheAliasesCurve) {
    const double near = heardFrom({100, 0, 0}).level(200);
    EXPECT_NEAR(heardFrom({225, 0, 0}).level(200) / near, 0.7, 0.02);
    EXPECT_NEAR(heardFrom({350, 0, 0}).level(200) / near, 0.4, 0.02);
    EXPECT_NEAR(heardFrom({725, 0, 0}).level(200) / near, 0.2, 0.02);
    EXPECT_EQ(heardFrom({1101, 0, 0}).peak(), 0);
}

TEST(Space, AWallTakesTheHighTones) {
    const Tape open = heardFrom({100, 0, 0});
    const Tape walled = heardFrom({100, 0, 0}, Layout::Stereo, {.walls = [](Vec3, Vec3) { return 1.0F; }});
    EXPECT_GT(walled.level(200), 0.4 * open.level(200));
    EXPECT_LT(walled.level(6000), 0.1 * open.level(6000));
}

TEST(Space, AShockDullsTheChannelsThatItLowers) {
    const assets::ShellShock lowering{.channelVolumes = {{"World", 0.25F}}};
    const assets::ShellShock sparing{.channelVolumes = {{"flat", 0.25F}}};
    const Tape open = heardFrom({100, 0, 0});
    const Tape dulled = heardFrom({100, 0, 0}, Layout::Stereo, {.shock = &lowering, .shockShare = 1});
    EXPECT_NEAR(dulled.level(200) / open.level(200), 0.25, 0.03);
    EXPECT_LT(dulled.level(6000), 0.03 * open.level(6000));
    EXPECT_EQ(heardFrom({100, 0, 0}, Layout::Stereo, {.shock = &sparing, .shockShare = 1}).values,
              open.values);
}

TEST(Space, ASoundFollowsItsEmitter) {
    Studio studio;
    studio.add("hum", tones({200}, 1));
    studio.open();
    studio.listener().begun = {{studio["hum"], Vec3{0, 100, 0}, 7}};
    studio.run(0.1);
    studio.listener().moved = {{7, {0, -100, 0}}};
    const Tape tape = studio.listen();
    EXPECT_GT(tape.level(200, 1), 4 * tape.level(200, 0));
}

TEST(Space, OfTwoListenersTheNearerHearsItOnce) {
    Studio studio;
    studio.add("hum", tones({200}, 1));
    studio.open();
    const Sound sound{studio["hum"], Vec3{0, 400, 0}};
    studio.listeners = {{.begun = {sound}}, {.head = {.origin = {0, 500, 0}}, .begun = {sound}}};
    const Tape tape = studio.listen();
    EXPECT_EQ(studio.mixer.voiceCount(), 1U);
    EXPECT_GT(tape.level(200, 1), 4 * tape.level(200, 0));
}

TEST(Space, EighteenGunsAtFullVolumeDoNotClip) {
    for (const Layout layout : {Layout::Stereo, Layout::Headphones, Layout::FiveOne}) {
        Studio studio;
        studio.settings.volume = 1;
        studio.add("shot", tones({150, 2300}, 0.06, 0.5), {.channel = Weapon});
        studio.open(layout);
        int peak = 0;
        for (int volley = 0; volley < 8; ++volley) {
            for (Emitter gun = 1; gun <= 18; ++gun)
                studio.listener().begun.push_back({studio["shot"], Vec3{30, 60, 0}, gun});
            peak = std::max(peak, studio.run(volley % 2 == 0 ? 0.03 : 0.4).peak());
        }
        EXPECT_GT(peak, 20000);
        EXPECT_LT(peak, 32000);
    }
}

}  // namespace
}  // namespace oiw::audio
