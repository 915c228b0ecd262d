#include "pack/materials.h"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "pack/paint/texture.h"

namespace oiw::pack {
namespace {

using assets::BlendFactor;
using assets::Cull;
using assets::RenderState;
using assets::Shading;

struct MaterialStyle {
    std::string_view name;
    std::string_view techniqueSet;  // a leading '_' is completed for a world surface or a model
    Shading shading;
    uint8_t sortKey;
    RenderState state;
};

constexpr RenderState blendedState(Cull cull, uint8_t polygonOffset = 0, bool depthTest = true) {
    return {.source = BlendFactor::SourceAlpha,
            .destination = BlendFactor::InverseSourceAlpha,
            .cull = cull,
            .depthWrite = false,
            .depthTest = depthTest,
            .polygonOffset = polygonOffset};
}

constexpr RenderState cutOutState{.alphaTest = assets::AlphaTest::AtLeastHalf, .cull = Cull::None};
constexpr RenderState additiveState{.destination = BlendFactor::One, .cull = Cull::None, .depthWrite = false};
constexpr RenderState reflexState{.destination = BlendFactor::InverseSourceAlpha, .depthWrite = false};
constexpr MaterialStyle hudStyle{"hud", "2d", Shading::Unlit, 43, blendedState(Cull::None, 0, false)};

constexpr auto materialStyles = std::to_array<MaterialStyle>({
    {"solid", "_l_sm_r0c0n0s0", Shading::Lit, 4, {}},
    {"cutout", "_l_sm_t0c0n0s0", Shading::Lit, 4, cutOutState},
    {"flag", "_l_sm_flag_r0c0n0s0", Shading::Lit, 4, {}},
    {"blended", "_l_sm_b0c0n0s0", Shading::Lit, 43, blendedState(Cull::Back)},
    {"layer", "_l_sm_b0c0n0s0", Shading::Lit, 9, blendedState(Cull::Back, 1)},
    {"water", "_water", Shading::Water, 36, blendedState(Cull::Back)},
    {"glowing", "_unlit", Shading::Unlit, 4, {}},
    {"particle", "effect", Shading::Unlit, 48, blendedState(Cull::None)},
    {"additive", "effect_add", Shading::Unlit, 48, additiveState},
    {"soft", "effect_zfeather", Shading::Unlit, 48, blendedState(Cull::None)},
    {"soft_additive", "effect_zfeather_add", Shading::Unlit, 48, additiveState},
    {"haze", "distortion_scale_zfeather", Shading::Unlit, 0, blendedState(Cull::None)},
    {"lit_mark", "_l_sm_b0c0", Shading::Lit, 24, blendedState(Cull::None, 2)},
    {"reflex", "_reflexsight", Shading::Unlit, 59, reflexState},
    {"mark", "effect", Shading::Unlit, 24, blendedState(Cull::None, 2)},
    hudStyle,
});

const MaterialStyle& styleOf(const Statement& material) {
    const Statement* statement = material.find("style");
    if (statement == nullptr) return materialStyles.front();
    for (const MaterialStyle& style : materialStyles) {
        if (style.name == statement->word(0)) return style;
    }
    statement->fail(fmt::format("there is no style '{}'", statement->word(0)));
}

assets::Material styledMaterial(const std::string& name, const MaterialStyle& style) {
    std::string techniqueSet{style.techniqueSet};
    if (techniqueSet.starts_with('_')) techniqueSet.insert(0, name.starts_with("mc/") ? "mc" : "wc");
    return {.name = name,
            .techniqueSet = techniqueSet,
            .shading = style.shading,
            .state = style.state,
            .sortKey = style.sortKey};
}

void applyTexture(const Statement& use, std::span<const Statement> textures, assets::Material& material) {
    const auto texture = std::find_if(textures.begin(), textures.end(), [&](const Statement& source) {
        return source.keyword == "texture" && source.word(0) == use.word(0);
    });
    if (texture == textures.end()) use.fail(fmt::format("there is no texture '{}'", use.word(0)));
    const TextureImageNames names = imageNamesOf(*texture);
    const bool clamped = texture->find("sprite") != nullptr;
    material.colourMap = {.image = names.colour, .clampU = clamped, .clampV = clamped};
    material.normalMap = {.image = names.normal};
    material.specularMap = {.image = names.specular};
}

assets::SurfaceType readSurfaceType(const Statement& statement) {
    const auto& names = assets::surfaceTypeNames;
    const auto index = std::find(names.begin(), names.end(), statement.word(0)) - names.begin();
    if (index == std::ssize(names)) statement.fail(fmt::format("'{}' is no surface type", statement.word(0)));
    return static_cast<assets::SurfaceType>(index);
}

uint8_t readCellCount(const Statement& cells, size_t index) {
    const auto count = static_cast<uint8_t>(cells.integer(index, 1, 16));
    if (!std::has_single_bit(count)) cells.fail("cells come in powers of two");
    return count;
}

}  // namespace

assets::Material compileMaterial(const Statement& material, std::span<const Statement> textures) {
    assets::Material result = styledMaterial(material.word(0), styleOf(material));
    applyTexture(material.child("texture"), textures, result);
    for (const Statement& child : material.children) {
        if (child.keyword == "surface") {
            result.surfaceType = readSurfaceType(child);
        } else if (child.keyword == "tint") {
            child.expectArguments(3);
            result.colourTint = {child.number(0), child.number(1), child.number(2), 1};
        } else if (child.keyword == "cells") {
            child.expectArguments(2);
            result.atlasColumns = readCellCount(child, 0);
            result.atlasRows = readCellCount(child, 1);
        } else if (child.keyword == "feather") {
            const auto inches = static_cast<float>(child.integer(0, 1, 1000));
            result.feather = {1 / inches, inches, 0, 0};
        } else if (child.keyword != "texture" && child.keyword != "style") {
            child.fail(fmt::format("a material has no '{}'", child.keyword));
        }
    }
    if (result.shading == Shading::Water) {
        result.waterColour = Vec4{0.2F, 0.36F, 0.38F, 1} * result.colourTint;
        result.environment = {0.08F, 0.9F, 4, 2.5F};
    }
    return result;
}

std::set<std::string> techniqueSetNames() {
    std::set<std::string> names;
    for (const MaterialStyle& style : materialStyles)
        names.insert({styledMaterial("", style).techniqueSet, styledMaterial("mc/", style).techniqueSet});
    return names;
}

assets::Material fontMaterial(const std::string& atlasName) {
    assets::Material material = styledMaterial(atlasName, hudStyle);
    material.colourMap = {.image = atlasName, .clampU = true, .clampV = true};
    return material;
}

}  // namespace oiw::pack
