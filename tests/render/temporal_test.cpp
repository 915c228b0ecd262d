// Smoothing over frames. Expected pictures come from the geometry, or from a lone frame of the same scene.
#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "render/stage.h"

namespace oiw::test {
namespace {

class Temporal : public Stage {
protected:
    Temporal() {
        settings.graphics = {
            .preset = render::Preset::Software, .smoothing = true, .temporal = true, .originalLook = true};
        frame.seconds = 0.016F;
    }

    // `squares` across, of two colours in any order.
    void addPatchwork(const std::string& name, uint32_t squares, Rgba one, Rgba other) {
        base::Random random{3};
        std::vector<Rgba> texels(size_t{squares} * squares);
        for (Rgba& texel : texels) texel = random.unit() < 0.5F ? one : other;
        addMaterial(name, white).colourMap.image = addImage(plainPixels(squares, texels));
    }

    // Upright bars 0.4 pixels wide, every five pixels, 320 inches away.
    void addRailing() {
        addMaterial("bar", white);
        for (int bar = -8; bar <= 8; ++bar) {
            const float middle = static_cast<float>(bar) * 50;
            addWall("bar", {320, middle, 0}, 400);
            for (assets::WorldVertex& vertex : std::span{vertices}.last(4))
                vertex.position.y = middle + std::copysign(2.0F, vertex.position.y - middle);
        }
    }

    // The deviation in time, and the mean, of the light that a bar puts into five pixels of a row.
    std::pair<float, float> watchRailing(float inchesAFrame) {
        constexpr int settling = 16;
        constexpr int watched = 16;
        float sum = 0;
        float squares = 0;
        for (int number = 0; number < settling + watched; ++number) {
            view().camera.origin.y += inchesAFrame;
            shoot();
            float light = 0;
            for (int x = 30; x < 35; ++x) light += pixel(x, 32).x / 255;
            if (number < settling) continue;
            sum += light / watched;
            squares += light * light / watched;
        }
        return {std::sqrt(std::max(squares - sum * sum, 0.0F)), sum};
    }

    // The frame as it is without a past. That ends its history.
    render::Capture lonePicture() {
        const render::Capture kept = picture;
        for (render::View& each : frame.views) ++each.take;
        shoot();
        return std::exchange(picture, kept);
    }

    // The mean difference of a channel, in the square about a pixel.
    float gapTo(const render::Capture& other, glm::ivec2 middle, int reach, int channel) const {
        float sum = 0;
        for (int y = middle.y - reach; y < middle.y + reach; ++y) {
            for (int x = middle.x - reach; x < middle.x + reach; ++x)
                sum += std::abs(pixelAt(picture, x, y)[channel] - pixelAt(other, x, y)[channel]);
        }
        return sum / static_cast<float>(4 * reach * reach);
    }
};

TEST_F(Temporal, ARailingNarrowerThanAPixelHasItsTrueLightAndHardlyGlitters) {
    addRailing();
    for (const float inchesAFrame : {0.0F, 1.3F}) {
        const auto [glitter, light] = watchRailing(inchesAFrame);
        // Eight samples measure a width to an eighth of a pixel.
        EXPECT_NEAR(light, 0.4, 0.15) << inchesAFrame;
        EXPECT_LT(glitter, 0.1) << inchesAFrame;
    }
    // Lone pictures show it whole or not at all.
    frame.seconds = 1;
    EXPECT_GT(watchRailing(1.3F).first, 0.35);
}

TEST_F(Temporal, AnEdgeThatSlowlyStartsAwayLeavesNoOutline) {
    addMaterial("wall", white);
    addWall("wall", {32, 100, 0}, 100);
    for (int number = -8; number < 12; ++number) {
        view().camera.origin.y -= 0.1F * static_cast<float>(std::max(number, 0));
        shoot();
    }
    // It has gone from x = 32 to 25.4.
    EXPECT_COLOUR(pixel(22, 32), Vec3{255});
    for (int x = 28; x < 36; ++x) EXPECT_COLOUR(pixel(x, 32), Vec3{0}) << x;
}

TEST_F(Temporal, WhatMovesKeepsItsPatternAndLeavesNoTrail) {
    addPatchwork("wall", 64, {0, 0, 0, 255}, {255, 0, 0, 255});
    addWall("wall", {320, 0, 0}, 1280);
    addPatchwork("card", 4, {128, 40, 0, 255}, {128, 240, 0, 255});
    world.brushModels.push_back({.firstSurface = 1});
    addWall("card", Vec3{0}, 8);
    const assets::Model rigid{.bones = {{}}, .lods = {{.surfaces = {squareSurface("card", Vec3{0}, 8)}}}};
    assets::Model skinned = rigid;
    skinned.bones.emplace_back();
    load();

    enum Kind : uint8_t { Rigid, Skinned, Brush, Gun };
    for (const Kind kind : {Rigid, Skinned, Brush, Gun}) {
        // An inch is a pixel. The gun stays in the middle, while the camera turns.
        for (int number = -7; number <= 0; ++number) {
            frame.clear();
            const Transform place{.origin = {32, static_cast<float>(number) * 2.3F, 0}};
            view().camera.axes = toAxes({.yaw = kind == Gun ? static_cast<float>(number) * 4 : 0});
            frame.bones = {place, place};
            if (kind == Rigid) view().models = {{renderer->model(rigid), place}};
            if (kind == Skinned) view().models = {{.model = renderer->model(skinned), .boneCount = 2}};
            if (kind == Brush) view().brushes = {{1, place}};
            if (kind == Gun)
                view().models = {{.model = renderer->model(rigid),
                                  .placement = {view().camera.axes, view().camera.axes.forward * 32.0F},
                                  .firstPerson = true}};
            shoot();
        }
        const render::Capture lone = lonePicture();
        EXPECT_LT(gapTo(lone, {32, 32}, 6, 1), 8) << int{kind};
        // The wall where it has been has none of its grey red, and none of its green.
        for (const int x : {17, 47}) {
            EXPECT_LT(gapTo(lone, {x, 32}, 5, 0), 12) << int{kind};
            EXPECT_LT(gapTo(lone, {x, 32}, 5, 1), 0.5) << int{kind};
        }
    }
}

TEST_F(Temporal, NoLightLeaksBetweenAScopesRimAndItsReticle) {
    addMaterial("wall", white);
    addWall("wall", {100, 0, 0}, 200);
    addMaterial("reticle", black);
    view().scope = {.camera = {.verticalFov = 40}, .size = 1, .reticle = load().material("reticle")};
    float brightest = 0;
    for (int number = 0; number < 8; ++number) {
        shoot();
        for (int at = 0; at < 64 * 64; ++at) {
            if (glm::length(Vec2{at % 64, at / 64} - 31.5F) < 32.5F)
                brightest = std::max(brightest, pixel(at % 64, at / 64).x);
        }
    }
    EXPECT_LT(brightest, 30);
}

TEST_F(Temporal, EachViewAndScopeHasItsOwnPastUntilACut) {
    addPatchwork("wall", 64, black, white);
    addWall("wall", {320, 0, 0}, 1280);
    load().resize(128, 64);
    frame.views.push_back(view());
    frame.views[1].viewport.x = 64;
    for (int number = 0; number < 8; ++number) {
        const Axes turned = toAxes({.yaw = static_cast<float>(number) * 2});
        view().camera.origin.z += 7;
        frame.views[1].camera.axes = turned;
        frame.views[1].scope = {.camera = {.axes = turned, .verticalFov = 40}, .size = 0.6F};
        // A spark for one frame, and then another elsewhere.
        view().sprites.clear();
        if (number >= 6)
            view().sprites = {
                {.corners = square(view().camera.origin + Vec3{32, number == 6 ? 20 : -20, 20}, 2),
                 .colour = {1, 0, 0, 1}}};
        shoot();
    }
    EXPECT_GT(pixel(52, 12).x - pixel(52, 12).y, 240);
    EXPECT_LT(pixel(12, 12).x - pixel(12, 12).y, 3);
    const render::Capture lone = lonePicture();
    for (const glm::ivec2 middle : {glm::ivec2{32, 40}, {96, 32}, {72, 8}}) {
        EXPECT_GT(gapTo(lone, middle, 7, 1), 0);
        EXPECT_LT(gapTo(lone, middle, 7, 1), 12) << middle.x;
    }

    // A cut, or a long wait, leaves the picture of a renderer that has no such smoothing.
    frame.seconds = 1;
    shoot();
    EXPECT_EQ(picture.rgba, lone.rgba);
    EXPECT_EQ(renderer->validationErrors(), 0U);
    renderer.reset();
    settings.graphics.temporal = false;
    load().resize(128, 64);
    shoot();
    EXPECT_EQ(picture.rgba, lone.rgba);
}

}  // namespace
}  // namespace oiw::test
