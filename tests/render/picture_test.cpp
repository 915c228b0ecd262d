// From the scene's light to the picture: exposure, film, glow, the sun, smoothing, scale and daze.
#include "render/stage.h"

namespace oiw::test {
namespace {

class Picture : public Stage {
protected:
    Picture() { settings.graphics = {.preset = render::Preset::Software, .postEffects = true}; }

    // A sprite that fills the view.
    void fillWith(Vec3 colour) {
        view().sprites = {{.corners = square({100, 0, 0}, 200), .colour = {colour, 1}}};
    }

    const assets::Vision film{.hasFilm = true,
                              .contrast = 1.4F,
                              .brightness = 0.1F,
                              .desaturation = 0.25F,
                              .lightTint = {1.2F, 1, 0.8F},
                              .darkTint = {1, 0.9F, 0.7F}};
};

TEST_F(Picture, OpensUpInTheDarkSlowlyAndKeepsDetailAboveWhite) {
    fillWith(Vec3{0.5F});
    shootForSeconds();
    EXPECT_COLOUR(pixel(), Vec3{127.5F});

    fillWith(Vec3{0.2F});
    frame.seconds = 0.01F;
    for (int i = 0; i < 5; ++i) shoot();
    EXPECT_NEAR(pixel().x, 51, 3);
    shootForSeconds();
    EXPECT_GT(pixel().x, 70);
    EXPECT_LT(pixel().x, 100);

    fillWith({1.6F, 1.2F, 1});
    shootForSeconds();
    EXPECT_GT(pixel().x, pixel().y + 2);
    EXPECT_GT(pixel().y, pixel().z + 2);
}

TEST_F(Picture, InTheOriginalLookHasCod4sFilm) {
    settings.graphics.originalLook = true;
    const Vec3 colour{0.5F, 0.3F, 0.2F};
    fillWith(colour);
    view().vision = film;
    shootForSeconds();
    const float grey = glm::dot(colour, Vec3{0.299F, 0.587F, 0.114F});
    const Vec3 tinted = glm::mix(colour, Vec3{grey}, 0.25F) * glm::mix(film.darkTint, film.lightTint, grey);
    const Vec3 expected = ((tinted - 0.5F) * 1.4F + 0.5F + 0.1F) * 255.0F;
    EXPECT_COLOUR(pixel(), expected);
}

TEST_F(Picture, KeepsGreyGreyUnlessTheFilmsTintIsWantedOrGogglesAreOn) {
    fillWith(Vec3{0.47F});
    view().vision = film;
    shoot();
    EXPECT_NEAR(pixel().x, pixel().z, 1);
    EXPECT_NEAR(pixel().x, 120, 10);
    view().nightVision = true;
    shoot();
    EXPECT_GT(pixel().x, pixel().z + 30);

    view().nightVision = false;
    renderer.reset();
    settings.graphics.filmTint = true;
    shoot();
    EXPECT_GT(pixel().x, pixel().z + 30);
}

TEST_F(Picture, GlowsAroundWhatPassesTheCutoff) {
    settings.graphics.originalLook = true;
    view().sprites = {{.corners = square({100, 50, 0}, 25)},
                      {.corners = square({100, -50, 0}, 25), .colour = {0.5F, 0.5F, 0.5F, 1}}};
    view().vision = {.glows = true, .glowRadius = 30, .glowCutoff = 0.6F, .glowIntensity = 1};
    shoot();
    EXPECT_GT(pixel(16, 22).x, 30);
    EXPECT_COLOUR(pixel(48, 22) + pixel(16, 2), Vec3{0});
    view().vision->glows = false;
    shoot();
    EXPECT_COLOUR(pixel(16, 22), Vec3{0});
}

TEST_F(Picture, IsDazzledByTheSunOnlyWhileNothingHidesIt) {
    settings.graphics.originalLook = true;
    addMaterial("flare", blue).state = {.destination = assets::BlendFactor::One, .depthWrite = false};
    addMaterial("wall", {200, 0, 0, 255});
    addWall("wall", {100, 60, 0}, 30);
    world.sunFlare = {.direction = {1, 0, 0},
                      .flareMaterial = "flare",
                      .flareSizes = {60, 120},
                      .flare = {0.5F, 1, 0.8F, 100, 100},
                      .blind = {0.5F, 1, 0.5F, 100, 100},
                      .glare = {0.5F, 1, 0.1F, 100, 100}};
    shootForSeconds();
    EXPECT_COLOUR(pixel(12, 32), Vec3{100, 0, 0} + 25.5F);
    EXPECT_COLOUR(pixel(39, 32), Vec3{0, 0, 204} + 25.5F);
    EXPECT_COLOUR(pixel(41, 32), Vec3{25.5F});

    view().camera.origin.y = 60;
    shootForSeconds();
    EXPECT_COLOUR(pixel(), Vec3{200, 0, 0});
}

TEST_F(Picture, IsSmoothedMostOfTheWayToTrueCoverageAtAnySlope) {
    settings.graphics = {.preset = render::Preset::Software, .smoothing = true};
    addMaterial("wall", white);
    addWall("wall", {100, 0, -300}, 300);
    for (const float roll : {4.0F, 14.0F, 30.0F, 42.0F, 49.0F, 70.0F, 125.0F}) {
        view().camera.axes = toAxes({.roll = roll});
        shoot();
        double smoothed = 0;
        double jagged = 0;
        for (int at = 0; at < 40 * 40; ++at) {
            const Vec2 corner{at % 40 - 20, at / 40 - 20};
            const auto isWall = [&](Vec2 point) {
                return view().camera.axes.toWorld({0, -point}).z < 0 ? 1.0 : 0.0;
            };
            double covered = 0;
            for (int part = 0; part < 256; ++part)
                covered += isWall(corner + (Vec2{part % 16, part / 16} + 0.5F) / 16.0F) / 256;
            // Pixels are mixed in linear light.
            smoothed += std::abs(std::pow(pixel(at % 40 + 12, at / 40 + 12).x / 255, 2) - covered);
            jagged += std::abs(isWall(corner + 0.5F) - covered);
        }
        EXPECT_LT(smoothed, 0.4 * jagged) << roll;
    }
}

TEST_F(Picture, HasItsSceneAtTheRenderScaleAndItsHudAtFullSize) {
    settings.graphics = {.preset = render::Preset::Software, .scale = 2};
    addMaterial("wall", white);
    addWall("wall", {64, 0, 0}, 21);  // its edge is at x = 42.5
    frame.overlay = {{.corners = render::rectangle({1, 1}, {1, 1})}};
    shoot();
    EXPECT_COLOUR(pixel(42, 32), Vec3{128});

    renderer.reset();
    settings.graphics = {.preset = render::Preset::Low, .postEffects = false, .scale = 0.5F};
    shoot();
    EXPECT_COLOUR(pixel(37, 32) + pixel(47, 32), toColour(white));
    EXPECT_COLOUR(pixel(1, 1) + pixel(2, 1), toColour(white));
}

TEST_F(Picture, LingersWhenDazedAndKeepsAnAfterImage) {
    settings.graphics.postEffects = false;
    frame.seconds = 0.1F;
    view().daze.smearSeconds = 0.1F;
    fillWith({1, 0, 0});
    shoot();
    EXPECT_COLOUR(pixel(), toColour(red));
    fillWith({0, 0, 0});
    shoot();
    shoot();
    EXPECT_COLOUR(pixel(), toColour(red) * std::exp(-2.0F));

    view().daze = {.afterImage = 0.5F};
    fillWith({0, 1, 0});
    shoot();
    fillWith({0, 0, 1});
    shoot();
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{0, 127.5F, 127.5F});
}

}  // namespace
}  // namespace oiw::test
