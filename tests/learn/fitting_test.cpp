#include "actor.h"
#include "learn/aim_training.h"
#include "learn/assessor.h"
#include "learn/comparison.h"
#include "support/property.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

using bots::Traits;
using learn::Measure;

std::string sampleText(const std::string& name) {
    return std::string{base::asText(base::readFile(base::Path{OPENIW3_SAMPLES} / name).bytes())};
}

TEST(Fitting, FindsAHandsTimingAndErrors) {
    Actor actor;
    actor.spawn({});
    for (int count = 0; count < 20; ++count) actor.wait(2, 0).meet({});
    const bots::Profile profile = learn::profileOf(learn::assess(actor.track));
    EXPECT_NEAR(profile[&Traits::reactionMs].value_or(0), 320, 32);
    // A body is 2.3 degrees wide at that range, so 20 degrees are 4.28 bits.
    EXPECT_NEAR(profile[&Traits::flickMsPerBit].value_or(0), 300 / 4.28, 7);
    EXPECT_NEAR(profile[&Traits::flickError].value_or(0), 0.15, 0.02);
    EXPECT_NEAR(profile[&Traits::aimError].value_or(0), 1, 0.1);
    EXPECT_NEAR(profile[&Traits::clicksPerSecond].value_or(0), 5, 0.5);
    EXPECT_NEAR(profile[&Traits::fightRange].value_or(0), 600, 60);
    EXPECT_EQ(profile[&Traits::strafeShare], 0);
    EXPECT_FALSE(profile[&Traits::hipRange]) << "the sights never went up, so it could be any range";
}

TEST(Fitting, FindsHowAPlayerGetsAbout) {
    Actor actor;
    actor.spawn({});
    for (int lap = 0; lap < 12; ++lap) {
        // Four seconds of walking, two of sprinting and three of waiting.
        actor.walk(actor.now.feet + Vec3{760, 0, 0}).walk(actor.now.feet + Vec3{0, 570, 0}, 285);
        actor.wait(3, 0, lap % 4 == 0 ? sim::Stance::Crouch : sim::Stance::Stand);
    }
    actor.walk({});
    actor.track.samples.resize(12 * 9 * 125 + 40);
    const bots::Profile profile = learn::profileOf(learn::assess(actor.track));
    EXPECT_NEAR(profile[&Traits::holdShare].value_or(0), 1 / 3.0, 0.02);
    EXPECT_NEAR(profile[&Traits::sprintShare].value_or(0), 1 / 3.0, 0.02);
    EXPECT_NEAR(profile[&Traits::holdSeconds].value_or(0), 3, 0.25);
    EXPECT_NEAR(profile[&Traits::holdCrouchShare].value_or(0), 0.25, 0.02);
    EXPECT_FALSE(profile[&Traits::reactionMs]);
}

TEST(Profile, OfVersion1StillOpensHoweverItWasSaved) {
    const bots::Profile profile = bots::readProfile(sampleText("version_1.profile"), "kept");
    EXPECT_EQ(profile[&Traits::reactionMs], 250);
    EXPECT_EQ(profile[&Traits::sprintShare], 0.2F);
    EXPECT_FALSE(profile[&Traits::turnSpeed]);
    EXPECT_EQ(bots::readProfile("\xEF\xBB\xBFReaction_MS=250\r\n\taim_error = 1,5 # shaky\r\n", "a"),
              bots::readProfile("reaction_ms = 250\naim_error = 1.5", "b"));
}

TEST(Profile, NamesTheLineOfAMistake) {
    EXPECT_REFUSED(bots::readProfile("\nreaction = 2", "me.txt"), "me.txt:2: there is no trait 'reaction'");
    EXPECT_REFUSED(bots::readProfile("fight_jump = 7", "me.txt"),
                   "me.txt:1: fight_jump takes a number from 0 to 1");
    EXPECT_REFUSED(bots::readProfile("aim_error = nan", "me.txt"), "aim_error takes a number");
    EXPECT_REFUSED(bots::readProfile("aim_error 2", "me.txt"), "expected 'key = value'");
    EXPECT_REFUSED(bots::readProfile("version = 2", "me.txt"), "version '2'");
    EXPECT_REFUSED(bots::readProfile("# nothing", "me.txt"), "sets no trait");
}

TEST(Profile, ReadsBackAsItIsWritten) {
    expectProperty(100, [] {
        const bots::TraitField& field =
            bots::traitFields()[drawBelow(static_cast<int>(bots::traitFields().size()))];
        const float value = glm::mix(field.low, field.high, static_cast<float>(drawBelow(1001)) / 1000);
        bots::Profile profile;
        profile.set(field.member, value);
        const float read =
            bots::readProfile(bots::writeProfile(profile), "written")[field.member].value_or(-1);
        RC_ASSERT(std::abs(read - value) <= value / 100);
    });
}

TEST(Profile, IsTheMiddleOfTheScaleOfSkill) {
    const bots::Profile profile = bots::readProfile("reaction_ms = 500", "slow");
    EXPECT_EQ(bots::traitsFor(0.5F, profile).reactionMs, 500);
    EXPECT_LT(bots::traitsFor(0.8F, profile).reactionMs, 450);
    EXPECT_GT(bots::traitsFor(0.2F, profile).reactionMs, 550);
}

TEST(AimNetwork, OfVersion1StillOpens) {
    const std::string text = sampleText("version_1.aim");
    // It has one path for each axis, so 20 degrees give 30 sinh(8 x / (1 + 2 x)), where x is asinh 1.
    const Vec2 speed = bots::readAimNetwork(text, "kept").handSpeed({.offset = {0, -20}});
    EXPECT_NEAR(speed.x, 0, 0.01);
    EXPECT_NEAR(speed.y, -191.3, 1);
    EXPECT_REFUSED(bots::readAimNetwork(text.substr(0, text.size() / 2), "cut"), "cut: it has");
    EXPECT_REFUSED(bots::readAimNetwork("openiw3-aim-network 2", "new"), "version '2'");
    EXPECT_REFUSED(bots::readAimNetwork("reaction_ms = 2", "me.txt"), "me.txt: not an aiming network");
}

TEST(SlowAimTraining, LearnsToFlickAsThePlayerDid) {
    std::vector<learn::Engagement> engagements;
    learn::findEngagements(duellist(40), engagements);
    const learn::TrainedAim trained = learn::trainAim(engagements);
    EXPECT_EQ(trained.trainedOn, 32);
    EXPECT_EQ(trained.heldOut, 8);
    EXPECT_EQ(trained.imitation.reached, 1);
    EXPECT_NEAR(trained.imitation.reachMs, trained.player.reachMs, 50);
    EXPECT_LT(trained.imitation.trackingError, 1);
    EXPECT_GT(trained.explained, trained.explainedByLastStep);
}

TEST(AimTraining, SaysHowMuchItNeeds) {
    std::vector<learn::Engagement> engagements;
    learn::findEngagements(duellist(3), engagements);
    EXPECT_REFUSED(learn::trainAim(engagements), "3 sightings with a shot, and training needs 25");
}

TEST(Comparison, FlagsWhatLiesOutsideThePlayersRange) {
    const auto walker = [](float speed) {
        return learn::assess(Actor{}.spawn({}).walk({3000, 0, 0}, speed).track);
    };
    const std::array real{walker(120), walker(190)};
    const auto row = [&](float speed) {
        return learn::compare(real, walker(speed)).rows[static_cast<size_t>(Measure::Speed)];
    };
    EXPECT_FALSE(row(150).isOutside());
    EXPECT_TRUE(row(240).isOutside());
    EXPECT_NEAR(row(240).bots.value_or(0), 240, 15);
}

}  // namespace
}  // namespace oiw::test
