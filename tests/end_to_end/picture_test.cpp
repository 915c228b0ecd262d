// The picture's settings, goggles and failures, in the real game.
#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <stb_image.h>

#include "base/math.h"
#include "base/text.h"
#include "support/process.h"

namespace oiw::test {
namespace {

class GamePicture : public testing::Test {
protected:
    Outcome play(const std::string& script, Words environment = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        environment.emplace_back("COD4_PATH=none");
        return run(folder.path(),
                   {program("openiw3"), "--map", "mp_oiw_yard", "--headless", "--size", "160x90", "--script",
                    "script.txt"},
                   environment);
    }

    Vec3 meanOf(const std::string& name) const {
        int width = 0;
        int height = 0;
        uint8_t* rgb = stbi_load((folder / name).c_str(), &width, &height, nullptr, 3);
        Vec3 sum{0};
        for (int at = 0; at < width * height * 3; at += 3) sum += Vec3{rgb[at], rgb[at + 1], rgb[at + 2]};
        stbi_image_free(rgb);
        return sum / static_cast<float>(width * height);
    }

    std::string textOf(const std::string& name) const {
        return std::string{base::asText(base::readFile(folder / name).bytes())};
    }

    ScratchFolder folder;
};

TEST_F(GamePicture, TurnsGreenThroughBlackWithNightVisionAndBackAgain) {
    const Outcome outcome = play(
        "r_norefresh 1; cg_draw2D 0; wait 0.3; screenshot before.png; +nightvision; -nightvision; wait 0.25; "
        "screenshot between.png;"
        "wait 0.5; screenshot on.png; +actionslot 1; wait 0.7; screenshot after.png");
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const Vec3 on = meanOf("on.png");
    EXPECT_GT(on.y, 1.5F * std::max(on.x, on.z));
    EXPECT_LT(glm::length(meanOf("between.png")), 5);
    // The gun sways and dust drifts meanwhile.
    EXPECT_LT(glm::distance(meanOf("before.png"), meanOf("after.png")), 15);
}

TEST_F(GamePicture, OnHighIsValidAndLogsEachPassAndSaysThatItCannotTraceRays) {
    const Outcome outcome = play(
        "r_preset high; r_lighting rt_low; r_validation 1; perf_log perf.jsonl; perf 1; +attack; wait 0.9");
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(outcome.errors.find("Vulkan validation"), std::string::npos) << outcome.errors;

    std::istringstream lines{textOf("perf.jsonl")};
    nlohmann::json last;
    for (std::string line; std::getline(lines, line);) last = nlohmann::json::parse(line);
    for (const char* pass : {"shadows", "depth", "shade", "opaque", "grade", "smooth", "overlay"}) {
        EXPECT_GT(last["cpu_passes"][pass], 0) << pass;
        EXPECT_GT(last["gpu_passes"][pass], 0) << pass;
    }
    EXPECT_EQ(last["gpu_passes"]["rays"] == 0, outcome.errors.find("cannot trace rays") != std::string::npos);
}

TEST_F(GamePicture, EndsWithOneClearLineWhenTheDeviceIsLost) {
    const Outcome outcome = play("wait 60", {"LD_LIBRARY_PATH=" OPENIW3_LOST_DEVICE});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_NE(outcome.errors.find("the graphics driver stopped responding"), std::string::npos)
        << outcome.errors;
}

}  // namespace
}  // namespace oiw::test
