#include "learn/study.h"

#include "actor.h"
#include "learn/demo_shelf.h"
#include "learn/play_files.h"
#include "support/corpus.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

constexpr Vec3 window{1000, 20, 0};
constexpr Vec3 doorway{1000, 900, 0};

// Ann goes east and then north, watching from two places. A bot has a way and a place of its own.
learn::Play playWithKnownHabits() {
    Actor ann;
    Actor bot{"bot1", true};
    for (int life = 0; life < 6; ++life) {
        const Vec3 scatter{static_cast<float>(life * 5), 0, 0};
        ann.spawn({0, 20, 0}).wait(8, 0).walk(window + scatter);
        ann.wait(4, 45, sim::Stance::Crouch).wait(2, -120, sim::Stance::Crouch);
        ann.walk(doorway).wait(3, 180).walk(doorway + Vec3{0, 200, 0});
        bot.spawn({0, -900, 0}).walk({-900, -900, 0}).wait(9, 0).walk({-900, 0, 0});
    }
    // Once is no habit.
    ann.spawn({0, 2000, 0}).walk({500, 2000, 0}).wait(2, 0).walk({900, 2000, 0});
    return {"mp_known", {ann.track, bot.track}};
}

class Shelf : public testing::Test {
public:
    learn::Shelf study(uintmax_t freshBytes = UINTMAX_MAX) {
        return learn::studyShelf({{folder / "demos"}, folder / "cache", std::nullopt, freshBytes}, jobs);
    }

    ScratchFolder folder;
    base::Jobs jobs{1};
};

TEST_F(Shelf, TeachesTheHoldsOfARecording) {
    record(folder / "demos", playWithKnownHabits());
    const std::vector<bots::Hold> holds = learn::loreOf(study().study.maps.at("mp_known")).holds;
    ASSERT_EQ(holds.size(), 2);
    EXPECT_LT(glm::distance(holds[0].feet, window), 32);
    ASSERT_EQ(holds[0].yawCount, 2);
    EXPECT_NEAR(holds[0].yaws[0], 45, 3);
    EXPECT_NEAR(holds[0].yaws[1], -120, 3);
    EXPECT_GT(holds[0].crouchShare, 0.9);

    EXPECT_LT(glm::distance(holds[1].feet, doorway), 32);
    EXPECT_EQ(holds[1].yawCount, 1);
    EXPECT_NEAR(std::abs(holds[1].yaws[0]), 180, 3);
    EXPECT_NEAR(holds[1].weight, 0.5, 0.05);
    EXPECT_EQ(holds[1].crouchShare, 0);
}

TEST_F(Shelf, TeachesTheLanesOfARecording) {
    record(folder / "demos", playWithKnownHabits());
    const std::vector<bots::LanePoint> lanes = learn::loreOf(study().study.maps.at("mp_known")).lanes;
    for (const bots::LanePoint& point : lanes)
        EXPECT_TRUE(std::abs(point.feet.y - 20) < 32 || std::abs(point.feet.x - 1000) < 32)
            << point.feet.x << " " << point.feet.y;
    for (int step = 0; step <= 900; step += 50) {
        for (const Vec3 walked : {Vec3{step, 20, 0}, Vec3{1000, step, 0}}) {
            EXPECT_TRUE(std::ranges::any_of(lanes,
                                            [&](const bots::LanePoint& point) {
                                                return glm::distance(point.feet, walked) < 70 &&
                                                       point.weight > 0.5F;
                                            }))
                << walked.x << " " << walked.y;
        }
    }
}

TEST_F(Shelf, ReadsSomeDemosEachTimeAndOutlivesBadOnes) {
    record(folder / "demos", playWithKnownHabits());
    record(folder / "demos", playWithKnownHabits());
    EXPECT_EQ(study(1).waiting, 1);
    const learn::Shelf whole = study(1);
    EXPECT_EQ(whole.waiting, 0);
    EXPECT_EQ(whole.study.maps.at("mp_known").stops.size(), 2 * 13);

    base::writeFile(folder / "demos" / "BAD.DM_1", std::vector<uint8_t>(99, 7));
    for (const auto& entry : std::filesystem::directory_iterator{folder / "cache" / "demos"})
        std::filesystem::resize_file(entry.path(), 30);
    EXPECT_EQ(learn::writeStudy(study().study), learn::writeStudy(whole.study));
}

TEST(Study, OfVersion1StillOpens) {
    std::vector<uint8_t> file = base::readFileStart(OPENIW3_SAMPLES "/version_1.study", 4096);
    const learn::Study study = learn::readStudy(file, "kept");
    EXPECT_EQ(study.clips.at(0).frames.back().yaw, 10);
    const bots::Lore lore = learn::loreOf(study.maps.at("mp_sample"));
    EXPECT_EQ(lore.holds.at(0).yaws[0], 90);
    EXPECT_EQ(lore.holds.at(0).crouchShare, 0.5F);
    EXPECT_EQ(lore.lanes.at(0).feet, Vec3(64, 0, 0));
    file.pop_back();
    EXPECT_REFUSED(learn::readStudy(file, "cut"), "cut");
}

TEST(Clips, HoldWhereAWalkerLookedAndNothingOfAFight) {
    Actor actor;
    actor.spawn({}).walk({1500, 0, 0}, 120, 30, sim::Stance::Crouch);
    const std::vector<bots::Clip> clips =
        learn::studyOf(std::array{learn::Play{"mp_x", {actor.track}}}).clips;
    ASSERT_GT(clips.size(), 10);
    for (const bots::Clip& clip : clips) {
        EXPECT_NEAR(clip.speed, 120, 1);
        EXPECT_EQ(clip.frames[5].yaw, 30);
        EXPECT_EQ(clip.frames[5].stance, sim::Stance::Crouch);
    }
    for (learn::Sample& sample : actor.track.samples) sample.fired = sample.timeMs % 1000 == 0;
    EXPECT_TRUE(learn::studyOf(std::array{learn::Play{"mp_x", {actor.track}}}).clips.empty());
}

TEST(Clips, AreMatchedToTheWalkersSituation) {
    Actor actor;
    actor.spawn({}).walk({1500, 0, 0}, 120, 30, sim::Stance::Crouch).spawn({}).walk({0, 3000, 0}, 285, 5);
    const std::vector<bots::Clip> clips =
        learn::studyOf(std::array{learn::Play{"mp_x", {actor.track}}}).clips;
    base::Random random{1};
    const auto match = [&](const bots::Walking& walking) {
        return bots::Stride{}.follow(clips, walking, 1000, random).value_or(bots::Manner{});
    };
    const bots::Manner sneaking = match({{0, 110}, {0, 1}, 65, sim::Stance::Crouch});
    EXPECT_EQ(sneaking.stance, sim::Stance::Crouch);
    EXPECT_NEAR(sneaking.gaze.yaw, 60, 1) << "mirrored";
    EXPECT_TRUE(match({{280, 0}, {1, 0}, 0, sim::Stance::Stand, true}).sprints);
}

TEST(Clips, AreCutFromTheCorpusDemos) {
    SKIP_WITHOUT_CORPUS();
    size_t count = 0;
    for (const base::Path& file : learn::playFilesIn(corpusFolder() / "demos"))
        count += learn::studyOf(learn::readPlays(base::readFile(file).bytes(), file.string())).clips.size();
    EXPECT_GT(count, 10);
}

}  // namespace
}  // namespace oiw::test
