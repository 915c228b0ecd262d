// One small scene for each material family on High, compared with the pictures in references/. With
// OPENIW3_NEW_REFERENCES set to a folder, it writes there what it draws.
#include <stb_image.h>

#include "base/files.h"
#include "base/png.h"
#include "render/stage.h"

namespace oiw::test {
namespace {

using assets::BlendFactor;
using assets::Shading;

struct Specimen {
    std::string name;
    assets::Material material;  // its maps are added by the letters in its technique set
    float x = 70;               // the wall is at 100
};

constexpr assets::RenderState blendOf(BlendFactor source, BlendFactor destination, uint8_t offset = 0) {
    return {.source = source, .destination = destination, .depthWrite = false, .polygonOffset = offset};
}

std::vector<Specimen> specimens() {
    using enum BlendFactor;
    const auto of = [](const char* set, Shading shading, assets::RenderState state = {}) {
        return assets::Material{.techniqueSet = set,
                                .shading = shading,
                                .state = state,
                                .environment = {1.4F, 4, 2, 0.625F},
                                .detailScale = Vec2{3},
                                .falloff = {0.02F, -0.5F, 6, -4},
                                .falloffBegin = Vec4{0.8F},
                                .falloffEnd = Vec4{0.5F},
                                .distortionScale = {40, 40, 0, 0},
                                .eyeOffset = {30, 0, 0, 0}};
    };
    assets::Material water = of("wc_water", Shading::Water);
    water.environment = {0.1F, 1, 1, 0.5F};
    return {{"opaque", of("wc_l_sm_r0c0", Shading::Lit)},
            {"bumpy_and_shiny", of("wc_l_sm_r0c0n0s0", Shading::Lit)},
            {"detail", of("wc_l_sm_r0c0d0", Shading::Lit)},
            {"cutout", of("wc_l_sm_t0c0", Shading::Lit, {.alphaTest = assets::AlphaTest::AtLeastHalf})},
            {"foliage", of("wc_ambient_t0c0", Shading::Lit, {.alphaTest = assets::AlphaTest::AtLeastHalf})},
            {"glass", of("wc_l_sm_b0c0s0", Shading::Lit, blendOf(One, InverseSourceAlpha))},
            {"decal", of("wc_l_sm_b0c0", Shading::Lit, blendOf(SourceAlpha, InverseSourceAlpha, 1)), 100},
            {"added", of("wc_l_sm_a0c0", Shading::Lit, blendOf(One, One))},
            {"unlit", of("wc_unlit", Shading::Unlit)},
            {"stain", of("wc_unlit_multiply", Shading::Unlit, blendOf(Zero, SourceColour, 1)), 100},
            {"beam", of("wc_unlit_falloff_add", Shading::Unlit, blendOf(InverseDestinationColour, One))},
            {"doorway", of("wc_unlit_distfalloff", Shading::Unlit, blendOf(DestinationColour, SourceColour))},
            {"soft", of("wc_effect_zfeather", Shading::Unlit, blendOf(SourceAlpha, InverseSourceAlpha)), 88},
            {"eye_offset", of("wc_effect_add_eyeoffset", Shading::Unlit, blendOf(One, One)), 110},
            {"distortion", of("wc_distortion_scale_zfeather", Shading::Unlit)},
            {"water", water},
            {"shadow_caster", of("wc_shadowcaster", Shading::Invisible)},
            {"sky", of("wc_sky", Shading::Sky)},
            {"reflex_sight", of("mc_reflexsight", Shading::Unlit)},
            {"unknown", of("wc_unheard_of", Shading::Lit)}};
}

// `texel` is given a place from -1 to 1.
assets::Pixels painted(const auto& texel) {
    std::vector<Rgba> texels;
    for (int at = 0; at < 32 * 32; ++at) {
        const Vec4 bytes = glm::clamp(texel((Vec2{at % 32, at / 32} - 15.5F) / 16.0F), 0.0F, 1.0F) * 255.0F;
        texels.push_back({static_cast<uint8_t>(bytes.x), static_cast<uint8_t>(bytes.y),
                          static_cast<uint8_t>(bytes.z), static_cast<uint8_t>(bytes.w)});
    }
    return plainPixels(32, texels);
}

class References : public Stage {
protected:
    References() {
        settings.graphics = {.preset = render::Preset::High};
        settings.alwaysTiles = true;
        settings.anisotropy = 1;  // drivers differ most in that
        world.sun = {glm::normalize(Vec3{-2, 1.2F, -0.5F}), {0.55F, 0.45F, 0.3F}};
        const Rgba sky{110, 150, 220, 255};
        world.skyImage = addImage(cubePixels({sky, sky, sky, sky, sky, sky}));
        const std::string checks = addImage(painted([](Vec2 at) {
            return Vec4{
                Vec3{(static_cast<int>(at.x * 8 + 8) + static_cast<int>(at.y * 8 + 8)) % 2 == 0 ? 0.7F
                                                                                                : 0.45F},
                1};
        }));
        addLitWall({50, 55, 70, 130}, {50, 55, 60, 130}, 255, {assets::LightType::Sun}).colourMap.image =
            checks;
        disc = addImage(painted([](Vec2 at) {
            return Vec4{0.7F + at.x * 0.3F, 0.5F + at.y * 0.3F, 0.2F, 1.5F - 1.3F * glm::length(at)};
        }));
        dome = addImage(painted([](Vec2 at) {
            return Vec4{0, 0.51F + at.y * 0.2F, 0, 0.51F + at.x * 0.2F};
        }));
        shine = addImage(Rgba{200, 200, 200, 130});
        detail = checks;
        view().camera = {.origin = {0, 20, 10}, .axes = toAxes({6, -14, 0}), .verticalFov = 70};
    }

    void show(const Specimen& specimen) {
        assets::Material& material = bundle.materials.emplace_back(specimen.material);
        const auto mapFor = [&](std::string_view letters, const std::string& image) {
            return assets::Texture{material.techniqueSet.find(letters) != std::string::npos ? image : ""};
        };
        material.name = specimen.name;
        material.colourMap = {disc};
        material.normalMap = mapFor("n0", dome);
        material.specularMap = mapFor("s0", shine);
        material.detailMap = mapFor("d0", detail);

        // The sky shows only where no wall does.
        world.surfaces.resize(1);
        world.brushModels = {{.firstSurface = material.shading == Shading::Sky ? 1U : 0U,
                              .surfaceCount = material.shading == Shading::Sky ? 0U : 1U}};
        view().models.clear();
        if (material.techniqueSet.starts_with("mc_")) {
            lens.lods = {{.surfaces = {squareSurface(specimen.name, Vec3{0}, 28)}}};
            material.detailScale = Vec2{2};
            view().models = {{load().model(lens), {.origin = {specimen.x, 0, 0}}}};
        } else {
            assets::WorldSurface& surface = addWall(specimen.name, {specimen.x, 0, 0}, 28);
            surface.lightmap = 0;
            surface.primaryLight = 1;
            load();
        }
        shoot();
    }

    std::string disc;
    std::string dome;
    std::string shine;
    std::string detail;
    assets::Model lens{.bones = {{}}};
};

// Drivers differ by a few levels, and by a pixel here and there along an edge.
testing::AssertionResult matchesReference(const render::Capture& picture, const std::string& name) {
    if (const auto folder = base::environment("OPENIW3_NEW_REFERENCES"))
        base::writePng(base::Path{*folder} / (name + ".png"), picture.width, picture.height, picture.rgba);
    render::Capture reference;
    const std::string path = fmt::format("{}/{}.png", OPENIW3_REFERENCES, name);
    const std::unique_ptr<uint8_t, decltype(&stbi_image_free)> bytes{
        stbi_load(path.c_str(), &reference.width, &reference.height, nullptr, 4), stbi_image_free};
    if (!bytes || reference.width != picture.width || reference.height != picture.height)
        return testing::AssertionFailure() << path << " is missing, or of another size";
    reference.rgba.assign(bytes.get(), bytes.get() + picture.rgba.size());

    int different = 0;
    for (int at = 0; at < picture.width * picture.height; ++at) {
        const int x = at % picture.width;
        const int y = at / picture.width;
        different += glm::distance(pixelAt(picture, x, y), pixelAt(reference, x, y)) > 10 ? 1 : 0;
    }
    if (different <= 16) return testing::AssertionSuccess();
    return testing::AssertionFailure() << different << " pixels differ from " << path;
}

TEST_F(References, AreMatchedByEachMaterialFamily) {
    for (const Specimen& specimen : specimens()) {
        show(specimen);
        EXPECT_TRUE(matchesReference(picture, specimen.name));
    }
}

}  // namespace
}  // namespace oiw::test
