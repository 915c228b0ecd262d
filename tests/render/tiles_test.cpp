#include "base/random.h"
#include "render/stage.h"

namespace oiw::test {
namespace {

using enum assets::BlendFactor;

// High has the kernel that blends sprites, and Software only the raster units. All else is made the same.
class Tiles : public Stage {
protected:
    Tiles() {
        settings.anisotropy = 1;
        settings.alwaysTiles = true;
        settings.graphics = {.shadows = true, .occlusion = false, .smoothing = false, .postEffects = false};
        world.sun = {.direction = glm::normalize(Vec3{-1, 0.2F, 0.3F}), .colour = {0.5F, 0.4F, 0.2F}};
        fog = {.start = 20, .halfway = 300, .colour = {0.2F, 0.3F, 0.5F}};
        addMaterial("wall", {40, 90, 60, 255});
        addWall("wall", {120, 50, 0}, 70);
    }

    void addSmoke(const std::string& name, const std::string& words, assets::RenderState state,
                  base::Random& random) {
        std::vector<Rgba> texels(4);
        for (Rgba& texel : texels) {
            for (uint8_t& channel : texel) channel = static_cast<uint8_t>(random.between(0, 255));
        }
        assets::Material& material =
            addMaterial(name, white, words == "lit" ? assets::Shading::Lit : assets::Shading::Unlit);
        material.colourMap.image = addImage(plainPixels(2, texels));
        material.techniqueSet = words;
        material.state = state;
        material.state.depthWrite = false;
        material.feather.y = 30;
        material.eyeOffset.x = 15;
        material.falloff = {0, 0, 1.5F, -0.1F};
    }

    render::Capture pictureWith(render::Preset preset, const std::function<void()>& describe) {
        settings.graphics.preset = preset;
        renderer.reset();
        load();
        frame.clear();
        describe();
        shoot();
        EXPECT_EQ(renderer->validationErrors(), 0U);
        return picture;
    }
};

// The raster units round each layer to ten bits, and snap corners to a fraction of a pixel.
void expectAlike(const render::Capture& one, const render::Capture& other) {
    int differing = 0;
    for (int at = 0; at < 64 * 64; ++at) {
        const Vec3 gap = glm::abs(pixelAt(one, at % 64, at / 64) - pixelAt(other, at % 64, at / 64));
        differing += std::max({gap.x, gap.y, gap.z}) > 4 ? 1 : 0;
    }
    EXPECT_LT(differing, 64 * 64 / 100);
}

TEST_F(Tiles, BlendHalfCoveringLayersByTheFormula) {
    fog = {};
    pictureWith(render::Preset::High, [&] {
        view().sprites = {{.corners = square({60, 0, 0}, 100), .colour = {1, 0, 0, 0.5F}},
                          {.corners = square({50, 0, 0}, 100), .colour = {0, 0, 1, 0.25F}}};
    });
    EXPECT_EQ(stats.tiledSprites, 2U);
    // Along the diagonal that a quad's triangles share, over the black sky.
    for (int at = 40; at < 64; ++at) EXPECT_COLOUR(pixel(at, at), Vec3{255 * 0.5F * 0.75F, 0, 255 * 0.25F});
    EXPECT_COLOUR(pixel(20, 32),
                  (Vec3{40, 90, 60} + Vec3{255, 0, 0}) * 0.5F * 0.75F + Vec3{0, 0, 255 * 0.25F});
}

// More materials than one dispatch has textures for, and more layers than one batch holds, in two views.
TEST_F(Tiles, GiveWhatTheRasterUnitsGiveForAnySprites) {
    base::Random random{7};
    const std::array<assets::RenderState, 5> states{
        {{.source = SourceAlpha, .destination = InverseSourceAlpha},
         {.source = One, .destination = InverseSourceAlpha},
         {.source = One, .destination = One},
         {.source = InverseDestinationColour, .destination = One},
         {.source = Zero, .destination = SourceColour}}};
    const std::array words{"effect", "effect_zfeather", "effect_falloff_nofog", "effect_eyeoffset", "lit"};
    constexpr size_t kinds = 21;
    for (size_t kind = 0; kind < kinds; ++kind)
        addSmoke(fmt::format("smoke{}", kind), words[kind % 5], states[kind == 20 ? 4 : kind % 4], random);
    frame.views.assign(2, view());
    frame.views[0].viewport = {0, 0, 64, 27};
    frame.views[1].viewport = {0, 27, 64, 37};
    frame.views[1].camera.firstPersonVerticalFov = 60;

    const auto describe = [&] {
        base::Random chance{3};
        const auto within = [&](float reach) {
            return Vec3{chance.between(-reach, reach), chance.between(-reach, reach),
                        chance.between(-reach, reach)};
        };
        for (size_t count = 0; count < 600; ++count) {
            const bool large = count % 6 < 2;
            const Vec3 centre = Vec3{75, 0, 0} + within(70);
            const Vec3 across = within(large ? 90 : 12);
            const Vec3 up = within(large ? 90 : 12);
            frame.views[count % 2].sprites.push_back(
                {.corners = {centre - across + up, centre + across + up, centre + across - up,
                             centre - across - up},
                 .colour = {chance.unit(), chance.unit(), chance.unit(), chance.between(0.15F, 0.5F)},
                 .material = renderer->material(
                     fmt::format("smoke{}", count < 580 ? count / 2 % (count < 100 ? 20 : 15) : 20)),
                 .firstPerson = count % 49 == 0});
        }
    };
    const render::Capture drawn = pictureWith(render::Preset::Software, describe);
    EXPECT_EQ(stats.tiledSprites, 0U);
    expectAlike(pictureWith(render::Preset::Medium, describe), drawn);
    EXPECT_GT(stats.tiledSprites, 300U);
}

}  // namespace
}  // namespace oiw::test
