// What the player sees of their own weapon, in pictures from the real game.
#include <algorithm>

#include <stb_image.h>

#include "base/math.h"
#include "support/corpus.h"
#include "support/process.h"

namespace oiw::test {
namespace {

constexpr int shotWidth = 320;
constexpr int shotHeight = 180;

using Shot = std::vector<Vec3>;

// The share of all pixels that differ, within a part of the picture given from 0 to 1.
float difference(const Shot& a, const Shot& b, Vec2 from = Vec2{0}, Vec2 to = Vec2{1}) {
    const Vec2 size{shotWidth, shotHeight};
    int changed = 0;
    int all = 0;
    for (size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
        const Vec2 place = Vec2{at % shotWidth, at / shotWidth} / size;
        if (glm::clamp(place, from, to) != place) continue;
        ++all;
        changed += glm::distance(a[at], b[at]) > 30 ? 1 : 0;
    }
    return static_cast<float>(changed) / static_cast<float>(std::max(all, 1));
}

class FirstPerson : public testing::Test {
protected:
    static std::string take(const std::string& weapon) { return "give " + weapon + "_mp; wait 2;"; }
    static std::string tap(const std::string& action) {
        return "+" + action + "; wait 0.03; -" + action + ";";
    }
    // Saves the picture as NAME, and without the gun as NAME_bare.
    static std::string snap(const std::string& name) {
        return "screenshot " + name + ".png; cg_drawGun 0; screenshot " + name + "_bare.png; cg_drawGun 1;";
    }

    // Returns what the game logged.
    std::string play(const std::string& script, const std::string& mod = "") const {
        base::writeFile(folder / "script.txt",
                        base::asBytes("r_norefresh 1; cg_draw2D 0; wait 0.2;" + script));
        Words command{program("openiw3"), "--map",   "mp_oiw_yard", "--headless",
                      "--size",           "320x180", "--script",    "script.txt"};
        if (!mod.empty()) command.insert(command.end(), {"--mod", (corpusFolder() / "mods" / mod).string()});
        const Outcome outcome = run(folder.path(), command, {"COD4_PATH=none"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.errors;
    }

    Shot shot(const std::string& name) const {
        int width = 0;
        int height = 0;
        int channels = 0;
        uint8_t* rgb = stbi_load((folder / (name + ".png")).c_str(), &width, &height, &channels, 3);
        EXPECT_EQ(width * height, shotWidth * shotHeight) << name;
        Shot pixels(size_t{shotWidth} * shotHeight, Vec3{0});
        for (size_t at = 0; at < pixels.size() && width * height == shotWidth * shotHeight; ++at)
            pixels[at] = Vec3{rgb[at * 3], rgb[at * 3 + 1], rgb[at * 3 + 2]};
        stbi_image_free(rgb);
        return pixels;
    }

    // White where the hands and the gun are.
    Shot outline(const std::string& name) const {
        Shot pixels = shot(name);
        const Shot bare = shot(name + "_bare");
        for (size_t at = 0; at < pixels.size(); ++at)
            pixels[at] = Vec3{pixels[at] != bare[at] ? 255.0F : 0.0F};
        return pixels;
    }

    float cover(const std::string& name, Vec2 from = Vec2{0}, Vec2 to = Vec2{1}) const {
        return difference(outline(name), Shot(size_t{shotWidth} * shotHeight, Vec3{0}), from, to);
    }

    bool hasRedDot(const std::string& name) const {
        const Shot pixels = shot(name);
        const auto row = pixels.begin() + ptrdiff_t{shotWidth} * (shotHeight / 2);
        return std::any_of(row + shotWidth / 2 - 3, row + shotWidth / 2 + 3,
                           [](Vec3 pixel) { return pixel.x > 200 && pixel.y < 100; });
    }

    ScratchFolder folder;
};

TEST_F(FirstPerson, EachActionMovesTheHandsAndGivesTheGunBack) {
    const std::vector<std::pair<std::string, std::string>> actions{
        {"reload", tap("attack") + "wait 0.5;" + tap("reload") + "wait 0.6;"},
        {"knife", tap("melee") + "wait 0.15;"},
        {"inspect", tap("inspect") + "wait 1;"},
        {"pin", "give smoke_grenade_mp; wait 0.1;" + tap("smoke") + "wait 0.5;"}};
    std::string script = take("m4") + snap("idle");
    for (const auto& [name, steps] : actions)
        script += steps + snap(name) + "wait 2.6;" + snap(name + "_over");
    EXPECT_EQ(play(script).find("stand-in"), std::string::npos);

    for (const auto& [name, steps] : actions) {
        EXPECT_GT(cover(name), 0.02F) << name;
        EXPECT_GT(difference(outline(name), outline("idle")), 0.04F) << name;
        EXPECT_LT(difference(outline(name + "_over"), outline("idle")), 0.02F) << name;
    }
}

TEST_F(FirstPerson, BothScopesShowTheSameMiddleAndNoGun) {
    play(take("m40a3") + "+speed_throw; wait 1;" + snap("classic") + "cg_scopestyle lens;" + snap("lens"));
    EXPECT_EQ(cover("classic"), 0);
    EXPECT_EQ(cover("lens"), 0);
    const size_t leftEdge = size_t{shotWidth} * (shotHeight / 2);
    EXPECT_EQ(shot("classic")[leftEdge], Vec3{0});
    EXPECT_NE(shot("lens")[leftEdge], Vec3{0});
    // Clear of the reticles.
    EXPECT_LT(difference(shot("classic"), shot("lens"), {0.52F, 0.38F}, {0.56F, 0.47F}), 0.02F);
}

TEST_F(FirstPerson, TheRedDotStaysInTheMiddleWhileTheGunSways) {
    play(take("m4_reflex") + "+speed_throw; wait 1;" + snap("still") + "+left; wait 0.4;" + snap("turning"));
    EXPECT_TRUE(hasRedDot("still"));
    EXPECT_TRUE(hasRedDot("turning"));
    EXPECT_GT(difference(outline("still"), outline("turning")), 0.01F);
}

TEST_F(FirstPerson, InBodycamASmallTurnMovesTheGunAndNotTheWorld) {
    play(take("m4") + "cg_bodycam 1; wait 0.5;" + snap("before") + "+left; wait 0.04; -left; wait 0.3;" +
         snap("after"));
    EXPECT_LT(difference(shot("before_bare"), shot("after_bare")), 0.05F);
    EXPECT_GT(difference(outline("before"), outline("after")), 0.02F);
}

TEST_F(FirstPerson, ThirdPersonShowsTheBodyInPlaceOfTheHands) {
    play(take("m4") + snap("first") + "togglethirdperson;" + snap("third") + "togglethirdperson;" +
         snap("again"));
    EXPECT_EQ(cover("third"), 0);
    EXPECT_GT(difference(shot("first_bare"), shot("third"), {0.36F, 0.6F}, {0.44F, 0.9F}), 0.5F);
    EXPECT_EQ(difference(shot("first"), shot("again")), 0);
}

TEST_F(FirstPerson, AModsRifleHasItsOwnModelImagesAndAnimations) {
    SKIP_WITHOUT_CORPUS();
    const std::string log =
        play(take("kar98") + snap("idle") + tap("attack") + "wait 2;" + tap("reload") + "wait 0.9;" +
                 snap("reload") + "wait 3; +speed_throw; wait 1;" + snap("aimed"),
             "bp_openwarfare");
    for (const char* word : {"kar98", "xanim", "xmodel"}) EXPECT_EQ(log.find(word), std::string::npos) << log;

    // No stand-in has the red of its stock.
    const Shot idle = shot("idle");
    const Shot gun = outline("idle");
    int wooden = 0;
    for (size_t at = 0; at < idle.size(); ++at)
        wooden += gun[at].x > 0 && idle[at].x > 1.7F * idle[at].y + 4 ? 1 : 0;
    EXPECT_GT(wooden, 300);
    EXPECT_GT(difference(outline("reload"), gun), 0.04F);
    EXPECT_GT(cover("aimed", {0.47F, 0.6F}, {0.53F, 1}), 0.95F);
}

TEST_F(FirstPerson, AModsGunsHideTheSightsThatTheyLack) {
    SKIP_WITHOUT_CORPUS();
    std::string script;
    for (const std::string gun : {"mp5", "m60e4"}) {
        for (const std::string& variant : {gun, gun + "_reflex", gun + "_acog"})
            script += take(variant) + snap(variant) + "+speed_throw; wait 1;" + snap(variant + "_aimed") +
                      "-speed_throw;";
    }
    EXPECT_EQ(play(script, "custommaps").find("xanim"), std::string::npos);

    for (const std::string gun : {"mp5", "m60e4"}) {
        // One model has all three, and an ACOG's tube would fill the top of an aimed view.
        const auto above = [&](const std::string& name) {
            return cover(name + "_aimed", {0.3F, 0}, {0.7F, 0.25F});
        };
        EXPECT_EQ(above(gun), 0) << gun;
        EXPECT_EQ(above(gun + "_reflex"), 0) << gun;
        EXPECT_GT(above(gun + "_acog"), 0.5F) << gun;
        EXPECT_GT(cover(gun + "_acog"), cover(gun) + 0.005F) << gun;
        EXPECT_TRUE(hasRedDot(gun + "_reflex_aimed")) << gun;
        EXPECT_FALSE(hasRedDot(gun + "_aimed")) << gun;
        EXPECT_FALSE(hasRedDot(gun + "_acog_aimed")) << gun;
    }
}

}  // namespace
}  // namespace oiw::test
