// A made-up map for tests, seen by a 90-degree camera at the origin that looks along +x. The picture is 64
// pixels square, so a point (x, y, z) lands on pixel (32 - 32 y / x, 32 - 32 z / x).
#pragma once

#include <gtest/gtest.h>

#include "assets/bundle.h"
#include "assets/library.h"
#include "base/jobs.h"
#include "render/renderer.h"

namespace oiw::test {

using Rgba = std::array<uint8_t, 4>;

inline constexpr Rgba red{255, 0, 0, 255};
inline constexpr Rgba green{0, 255, 0, 255};
inline constexpr Rgba blue{0, 0, 255, 255};
inline constexpr Rgba white{255, 255, 255, 255};
inline constexpr Rgba black{0, 0, 0, 255};

// `rgba` lists the pixels row by row.
assets::Pixels plainPixels(uint32_t width, const std::vector<Rgba>& rgba);
assets::Pixels cubePixels(const std::array<Rgba, 6>& faces);

// A square that faces -x, clockwise from its top left as the camera sees it.
std::array<Vec3, 4> square(Vec3 centre, float halfSize);
assets::ModelSurface squareSurface(const std::string& material, Vec3 centre, float halfSize);

// The direction that two bytes of a normal map or a lightmap stand for.
Vec3 slope(float x, float y);

Vec3 pixelAt(const render::Capture& picture, int x, int y);
// Allows for the rounding of eight-bit arithmetic.
testing::AssertionResult isNear(Vec3 actual, Vec3 expected);
inline Vec3 toColour(Rgba bytes) {
    return Vec3{bytes[0], bytes[1], bytes[2]};
}

class Stage : public testing::Test {
protected:
    Stage();
    // Fails the test if validation found anything.
    void TearDown() override;

    std::string addImage(assets::Pixels pixels);
    std::string addImage(Rgba colour) { return addImage(plainPixels(1, {colour})); }
    // The reference lasts until the next call.
    assets::Material& addMaterial(const std::string& name, Rgba colour,
                                  assets::Shading shading = assets::Shading::Unlit);
    // Adds a square to the last brush model.
    assets::WorldSurface& addWall(const std::string& material, Vec3 centre, float halfSize);
    // A lit wall that fills the view, 100 inches away, with one lightmap and one primary light.
    assets::Material& addLitWall(Rgba upper, Rgba lower, uint8_t visibility, assets::PrimaryLight light = {});

    // Starts the renderer and loads what was added. `shoot` does this if it was not done.
    render::Renderer& load();
    void shoot();
    // Long enough for the eye to have adapted.
    void shootForSeconds();
    Vec3 pixel(int x = 32, int y = 32) const { return pixelAt(picture, x, y); }
    render::View& view() { return frame.views.front(); }

    render::Settings settings{.width = 64,
                              .height = 64,
                              .validation = true,
                              .samples = 1,
                              .graphics = {.preset = render::Preset::Software, .originalLook = true}};
    assets::Bundle bundle;
    assets::GfxWorld world;  // its sky is black
    assets::Fog fog;
    std::vector<assets::WorldVertex> vertices;
    assets::Library library;
    base::Jobs jobs{2};
    std::optional<render::Renderer> renderer;
    render::Frame frame;
    render::FrameStats stats;
    render::Capture picture;
};

}  // namespace oiw::test

#define EXPECT_COLOUR(actual, ...) EXPECT_TRUE(oiw::test::isNear(actual, __VA_ARGS__))
