#include "learn/recording.h"

#include "actor.h"
#include "learn/play_files.h"
#include "support/property.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

learn::Play playIn(const base::Path& file) {
    return learn::readRecording(base::readFile(file).bytes(), file.string());
}

std::vector<uint8_t> keptRecording() {
    return base::readFileStart(OPENIW3_SAMPLES "/version_1.oiwplay", 4096);
}

TEST(Recording, OfVersion1StillOpens) {
    const learn::Play play = learn::readRecording(keptRecording(), "kept");
    EXPECT_EQ(play.map, "mp_sample");
    ASSERT_EQ(play.tracks.size(), 2);
    EXPECT_EQ(play.tracks[0].name, "Zoë");
    EXPECT_FALSE(play.tracks[0].bot);
    EXPECT_TRUE(play.tracks[1].bot);
    ASSERT_EQ(play.tracks[0].samples.size(), 2);
    EXPECT_TRUE(play.tracks[0].samples[0].begins);
    const learn::Sample& sample = play.tracks[0].samples[1];
    EXPECT_EQ(sample.timeMs, 1008);
    EXPECT_EQ(sample.feet, Vec3(10.5F, -20, 64));
    EXPECT_EQ(sample.velocity, Vec3(190, -5, 0));
    EXPECT_EQ(sample.view, Vec2(-11.25F, 90));
    EXPECT_EQ(sample.enemy, 5);
    EXPECT_EQ(sample.enemyDirection, Vec2(0, 45));
    EXPECT_EQ(sample.enemyDistance, 700);
    EXPECT_EQ(sample.stance, sim::Stance::Crouch);
    EXPECT_TRUE(sample.onGround && sample.aiming && sample.fired);
    EXPECT_FALSE(sample.begins || sample.sprinting || sample.trigger || sample.automatic);
}

TEST(Recording, KeepsWhatItIsGiven) {
    expectProperty(30, [] {
        const auto figure = [](int bound) { return static_cast<float>(drawBelow(2 * bound) - bound); };
        const learn::Sample given{.timeMs = drawBelow(1 << 30),
                                  .feet = Vec3{figure(1 << 20), figure(999), figure(999)} / 8.0F,
                                  .velocity = {figure(900), figure(900), figure(900)},
                                  .view = {figure(85), figure(179)},
                                  .stance = static_cast<sim::Stance>(drawBelow(3)),
                                  .sprinting = drawBelow(2) == 0,
                                  .trigger = drawBelow(2) == 0};
        const ScratchFolder folder;
        record(folder.path(), {"mp_x", {{"Ann", false, {given}}}});
        const learn::Sample read = playIn(learn::playFilesIn(folder.path()).at(0)).tracks.at(0).samples.at(0);
        RC_ASSERT(read.timeMs == given.timeMs && read.feet == given.feet && read.velocity == given.velocity);
        RC_ASSERT(glm::distance(read.view, given.view) < 0.01F && read.stance == given.stance);
        RC_ASSERT(read.sprinting == given.sprinting && read.trigger == given.trigger);
    });
}

TEST(Recording, GivesWhatItHasWhenCutOff) {
    const std::vector<uint8_t> whole = keptRecording();
    const learn::Play play = learn::readRecording(std::span{whole}.first(whole.size() - 1), "cut");
    EXPECT_EQ(play.tracks.at(0).samples.size(), 1);
    EXPECT_EQ(play.tracks.at(1).samples.size(), 1);
}

TEST(Recording, RefusesOtherFilesAndLaterVersions) {
    EXPECT_REFUSED(learn::readRecording(base::asBytes(std::string_view{"OIW3PLAY...."}), "a.replay"),
                   "a.replay: not a recording");
    std::vector<uint8_t> file = keptRecording();
    file[8] = 2;
    EXPECT_REFUSED(learn::readRecording(file, "new"), "version 2");
}

TEST(Recorder, KeepsAMapsNameOutOfThePath) {
    const ScratchFolder folder;
    record(folder / "inner", {"../../x y", {Actor{}.spawn({}).track}});
    const std::vector<base::Path> files = learn::playFilesIn(folder / "inner");
    ASSERT_EQ(files.size(), 1);
    EXPECT_EQ(playIn(files[0]).map, "../../x y");
}

TEST(Recorder, DeletesItsOldestButNothingThatWasRenamed) {
    const ScratchFolder folder;
    const base::Path old = folder / "2001-01-01_120000_01_mp_x.oiwplay";
    const base::Path renamed = folder / "1 best game.oiwplay";
    for (const base::Path& path : {old, renamed}) base::writeFile(path, std::vector<uint8_t>(9000));
    record(folder.path(), {"mp_x", {Actor{}.spawn({}).wait(2, 0).track}},
           {.fileBytes = 4000, .folderBytes = 17000});
    EXPECT_FALSE(std::filesystem::exists(old));
    EXPECT_TRUE(std::filesystem::remove(renamed));
    size_t samples = 0;
    for (const base::Path& file : learn::playFilesIn(folder.path())) {
        EXPECT_LE(std::filesystem::file_size(file), 4000);
        samples += playIn(file).tracks.at(0).samples.size();
    }
    EXPECT_EQ(samples, 251);
}

TEST(PlayFiles, KnowServersBotsByName) {
    for (const char* name : {"bot0", "Bot12", "[BOT]Sam", "^1[bot] ^7Sam"})
        EXPECT_TRUE(learn::isNamedLikeBot(name)) << name;
    for (const char* name : {"bot", "Botha", "robot1", "bottle2", ""})
        EXPECT_FALSE(learn::isNamedLikeBot(name)) << name;
}

}  // namespace
}  // namespace oiw::test
