#include "assets/stand_ins.h"

#include <algorithm>

#include "assets/model.h"
#include "assets/stand_in_table.h"
#include "base/text.h"

namespace oiw::assets {
namespace {

constexpr uint32_t noDrawSurfaceFlag = 0x80;

// A sun whose brightest channel is below this belongs to an evening or a night.
constexpr float dimSunLimit = 0.4F;

// Names that differ only in a serial number get different choices.
std::string_view chooseByName(const StandInRule& rule, std::string_view name) {
    if (rule.choices.empty()) return {};
    size_t sum = 0;
    for (const char letter : name) sum += static_cast<uint8_t>(base::toLower(letter));
    return rule.choices[sum % rule.choices.size()];
}

std::optional<Vec4> colourInName(const Library& library, std::string_view name) {
    const StandInRule rule = findStandInRule(library, {.kind = "colour", .name = name});
    if (rule.choices.size() != 3) return std::nullopt;
    const auto channel = [&](size_t index) { return base::parseFloat(rule.choices[index]).value_or(1); };
    return Vec4{channel(0), channel(1), channel(2), 1};
}

// All that is known of a material besides its name. `real` is null where no layer has it.
std::vector<std::string_view> tagsOf(const MapMaterial& wanted, const Material* real, bool coloured) {
    const Material unknown;
    const Material& known = real != nullptr ? *real : unknown;
    const SurfaceType type =
        known.surfaceType != SurfaceType::Default ? known.surfaceType : surfaceType(wanted.surfaceFlags);
    const std::string name = searchableName(wanted.name);
    const bool namedDecal =
        name.find("_dec_") != std::string::npos || name.find("decal") != std::string::npos;

    std::vector<std::string_view> tags{surfaceTypeNames.at(static_cast<size_t>(type))};
    if (type != SurfaceType::Default) tags.emplace_back("typed");
    if ((wanted.surfaceFlags & noDrawSurfaceFlag) != 0) tags.emplace_back("nodraw");
    if ((wanted.contents & contents::water) != 0 || known.shading == Shading::Water)
        tags.emplace_back("water");
    if (known.state.blends()) tags.emplace_back("blended");
    if (known.state.alphaTest != AlphaTest::None) tags.emplace_back("cutout");
    if (known.state.polygonOffset != 0 || namedDecal) tags.emplace_back("overlay");
    if (name.starts_with("_mc_")) tags.emplace_back("model");
    if (coloured) tags.emplace_back("coloured");
    return tags;
}

ResolvedMaterial chooseStandIn(const Library& library, const MapMaterial& wanted, const Material* real) {
    const std::optional<Vec4> colour = colourInName(library, wanted.name);
    const StandInRule rule = findStandInRule(
        library, {.kind = "material", .name = wanted.name, .tags = tagsOf(wanted, real, colour.has_value())});

    // Plain grey is left only where the base pack itself is absent.
    Material material{.colourMap = {.image = "$gray"}};
    if (rule.found && rule.choices.empty()) {
        material.shading = Shading::Invisible;
    } else if (const auto* chosen = library.find<Material>(chooseByName(rule, wanted.name));
               chosen != nullptr && library.hasPixels(chosen->colourMap.image)) {
        material = *chosen;
    }
    material.name = wanted.name;
    // A tint marks a stand-in whose texture is neutral enough to be painted another colour.
    if (colour && material.colourTint != Vec4{1}) material.colourTint = *colour;
    if (real != nullptr && real->state.cull == Cull::None) material.state.cull = Cull::None;
    return {.material = std::move(material), .repeatInches = rule.inches};
}

bool isSkyMaterial(const MapMaterial& wanted, const Material* real) {
    if (real != nullptr) return real->shading == Shading::Sky;
    const std::string name = searchableName(wanted.name);
    return (wanted.surfaceFlags & surface_flags::sky) != 0 || name.starts_with("_sky_") ||
           name.starts_with("_wc_sky_");
}

std::string standInSky(const Library& library, std::string_view name, bool dim) {
    StandInQuery query{.kind = "sky", .name = name};
    if (dim) query.tags.emplace_back("dim");
    const std::string_view image = chooseByName(findStandInRule(library, query), name);
    return !image.empty() && library.hasPixels(image) ? std::string{image} : std::string{};
}

}  // namespace

const Material* findDrawable(const Library& library, std::string_view name) {
    for (const Family family : {Family::Game, Family::BasePack}) {
        const auto* material = library.find<Material>(name, family);
        if (material != nullptr && !material->colourMap.image.empty() &&
            library.hasPixels(material->colourMap.image))
            return material;
    }
    return nullptr;
}

ResolvedMaterial resolveMaterial(const Library& library, const MapMaterial& wanted) {
    const auto* real = library.find<Material>(wanted.name);
    Material material = real != nullptr ? *real : Material{.name = wanted.name};
    if (real == nullptr) {
        library.noteMissing("material", wanted.name);
    } else if (!material.colourMap.image.empty() && !library.hasPixels(material.colourMap.image)) {
        library.noteMissing("image", material.colourMap.image);
    }
    const bool hasColour = !material.colourMap.image.empty() && library.hasPixels(material.colourMap.image);

    for (Texture* texture : {&material.normalMap, &material.specularMap, &material.detailMap}) {
        if (texture->image.empty() || library.hasPixels(texture->image)) continue;
        // One line is enough for a material that has lost everything.
        if (hasColour) library.noteMissing("image", texture->image);
        *texture = {};
    }
    if (hasColour) return {.material = std::move(material)};

    if (const Material* packs = findDrawable(library, wanted.name)) return {.material = *packs};
    if (isSkyMaterial(wanted, real)) {
        material.shading = Shading::Sky;
        material.sortKey = 5;
        material.colourMap = {.image = standInSky(library, wanted.name, false)};
        return {.material = std::move(material)};
    }
    // No picture can stand in for a heat haze.
    if (material.techniqueSet.find("distortion") != std::string::npos) material.shading = Shading::Invisible;
    if (material.shading == Shading::Invisible) {
        material.colourMap = {.image = "$gray"};
        return {.material = std::move(material)};
    }
    return chooseStandIn(library, wanted, real);
}

const Model* resolveModel(const Library& library, std::string_view name) {
    if (const auto* real = library.find<Model>(name)) return real;
    library.noteMissing("xmodel", name);
    const std::string_view chosen =
        chooseByName(findStandInRule(library, {.kind = "model", .name = name}), name);
    return chosen.empty() ? nullptr : library.find<Model>(chosen);
}

std::string resolveSky(const Library& library, std::string_view wanted, Vec3 sunColour) {
    if (!wanted.empty()) {
        if (library.hasPixels(wanted)) return std::string{wanted};
        library.noteMissing("image", wanted);
    }
    // No sun at all means that the map was never lit, not that it is night.
    const float sun = std::max({sunColour.x, sunColour.y, sunColour.z});
    return standInSky(library, wanted, sun > 0 && sun < dimSunLimit);
}

}  // namespace oiw::assets
