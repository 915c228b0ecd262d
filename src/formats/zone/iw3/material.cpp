// Materials. A zone holds a state for each of 34 techniques; the engine keeps that of the ordinary view.
#include <algorithm>
#include <bit>

#include "base/text.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

using assets::BlendFactor;
using assets::Shading;

constexpr uint32_t unlitTechnique = 4;
constexpr uint32_t emissiveTechnique = 5;
constexpr uint32_t litTechnique = LitTechniques{}.lit;
constexpr uint32_t sunlitTechnique = LitTechniques{}.sunlit;
constexpr uint32_t noState = 255;
constexpr uint32_t waterSemantic = 11;

// The first word of a state. Its lowest two nibbles are the source and destination factors.
constexpr uint32_t blendOperationMask = 0x700;
constexpr uint32_t blendByAdding = 0x100;
constexpr uint32_t noAlphaTest = 0x800;
constexpr uint32_t alphaTestShift = 12;
constexpr uint32_t cullShift = 14;
constexpr uint32_t alphaBlendShift = 16;
constexpr uint32_t writesColourAndAlpha = 0x18000000;
// The second word.
constexpr uint32_t writesDepth = 0x1;
constexpr uint32_t noDepthTest = 0x2;
constexpr uint32_t depthLessOrEqual = 0xC;
constexpr uint32_t polygonOffsetShift = 4;

constexpr uint32_t trilinearSampler = 0x12;
constexpr uint32_t clampsU = 0x20;
constexpr uint32_t clampsV = 0x40;

// Textures and constants go by this hash of their names, in rising order.
constexpr uint32_t parameterHash(std::string_view name) {
    uint32_t hash = 0;
    for (const char letter : name) hash = (hash * 33) ^ (static_cast<uint32_t>(letter) | 0x20U);
    return hash;
}
static_assert(parameterHash("colorMap") == 0xA0AB1041);

struct TextureSlot {
    std::string_view name;
    uint8_t semantic;
    assets::Texture assets::Material::*texture;
};
constexpr std::array<TextureSlot, 4> textureSlots{{
    {"specularMap", 8, &assets::Material::specularMap},
    {"normalMap", 5, &assets::Material::normalMap},
    {"colorMap", 2, &assets::Material::colourMap},
    {"detailMap", 2, &assets::Material::detailMap},
}};
static_assert(std::is_sorted(textureSlots.begin(), textureSlots.end(), [](const auto& a, const auto& b) {
    return parameterHash(a.name) < parameterHash(b.name);
}));

// The constants that only some technique sets have.
constexpr auto familyConstants = std::to_array<std::pair<std::string_view, Vec4 assets::Material::*>>({
    {"falloffParms", &assets::Material::falloff},
    {"falloffBeginColor", &assets::Material::falloffBegin},
    {"falloffEndColor", &assets::Material::falloffEnd},
    {"featherParms", &assets::Material::feather},
    {"distortionScale", &assets::Material::distortionScale},
    {"eyeOffsetParms", &assets::Material::eyeOffset},
    {"waterColor", &assets::Material::waterColour},
});
constexpr size_t constantNameLength = 12;

// What a technique set's name alone decides, as in "wc_sky" or "mc_shadowcaster".
std::optional<Shading> specialShading(std::string_view techniqueSet) {
    const std::string name = base::toLower(techniqueSet.substr(techniqueSet.rfind('/') + 1));
    for (const std::string_view word : base::split(name, '_')) {
        if (word == "sky") return Shading::Sky;
        if (word == "unlit" || word == "objective" || word == "distortion")
            return Shading::Unlit;  // they fill the lit techniques too
        if (word == "water") return Shading::Water;
        if (word == "shadowcaster") return Shading::Invisible;
    }
    return {};
}

std::string_view defaultTechniqueSet(Shading shading) {
    switch (shading) {
    case Shading::Lit: return "l_sm_r0c0";
    case Shading::Unlit: return "unlit";
    case Shading::Sky: return "sky";
    case Shading::Water: return "water_l_sun";
    case Shading::Invisible: break;
    }
    return "shadowcaster";
}

BlendFactor readFactor(uint32_t number) {
    if (number > static_cast<uint32_t>(BlendFactor::InverseDestinationColour)) {
        base::fail("there is no blend factor {}", number);
    }
    return number == 0 ? BlendFactor::Zero : static_cast<BlendFactor>(number);
}

assets::RenderState readState(const Record& record) {
    const auto [first, second] = record.get<std::array<uint32_t, 2>>("bits");
    assets::RenderState state;
    if ((first & blendOperationMask) != 0) {
        state.source = readFactor(first & 0xF);
        state.destination = readFactor((first >> 4) & 0xF);
    }
    if ((first & noAlphaTest) == 0)
        state.alphaTest = static_cast<assets::AlphaTest>((first >> alphaTestShift) & 3);
    state.cull = static_cast<assets::Cull>(std::max((first >> cullShift) & 3, 1U) - 1);
    state.depthWrite = (second & writesDepth) != 0;
    state.depthTest = (second & noDepthTest) == 0;
    state.polygonOffset = (second >> polygonOffsetShift) & 3;
    return state;
}

std::array<uint32_t, 2> stateBits(const assets::RenderState& state) {
    const uint32_t blend = static_cast<uint32_t>(state.source) |
                           static_cast<uint32_t>(state.destination) << 4 |
                           (state.blends() ? blendByAdding : 0);
    const auto alphaTest = static_cast<uint32_t>(state.alphaTest);
    return {blend | blend << alphaBlendShift | (alphaTest == 0 ? noAlphaTest : alphaTest << alphaTestShift) |
                (static_cast<uint32_t>(state.cull) + 1) << cullShift | writesColourAndAlpha,
            (state.depthWrite ? writesDepth : 0) | (state.depthTest ? depthLessOrEqual : noDepthTest) |
                uint32_t{state.polygonOffset} << polygonOffsetShift};
}

void readShading(const Record& record, LitTechniques techniques, assets::Material& material) {
    material.shading = Shading::Invisible;
    for (const uint32_t technique : {techniques.sunlit, techniques.lit, emissiveTechnique, unlitTechnique}) {
        const auto state = record.get<uint32_t>("stateOfTechnique", technique);
        if (state == noState) continue;
        material.state = readState(record.array("states")[state]);
        material.shading = technique >= techniques.lit ? Shading::Lit : Shading::Unlit;
        break;
    }
    material.shading = specialShading(material.techniqueSet).value_or(material.shading);
}

void writeShading(const assets::Material& material, const Draft& draft) {
    const std::string_view techniqueSet =
        material.techniqueSet.empty() ? defaultTechniqueSet(material.shading) : material.techniqueSet;
    const bool isLit = material.shading == Shading::Lit || material.shading == Shading::Water;
    if (specialShading(techniqueSet).value_or(isLit ? Shading::Lit : Shading::Unlit) != material.shading) {
        base::fail("the technique set {} does not go with its shading", techniqueSet);
    }
    draft.setText("techniqueSet", techniqueSet);
    for (uint32_t technique = 0; technique < assets::techniqueCount; ++technique) {
        const bool isUsed =
            technique == unlitTechnique || (isLit ? technique == litTechnique || technique == sunlitTechnique
                                                  : technique == emissiveTechnique);
        draft.set("stateOfTechnique", isUsed ? 0 : noState, technique);
    }
    draft.set("stateCount", 1);
    draft.allocate("states").set("bits", stateBits(material.state));
}

void readTextures(const Record& record, assets::Material& material) {
    for (const Record texture : record.array("textures")) {
        // A water texture is simulated, and has no pixels.
        if (texture.get<uint32_t>("semantic") == waterSemantic) continue;
        const auto hash = texture.get<uint32_t>("nameHash");
        const auto sampler = texture.get<uint32_t>("sampler");
        for (const TextureSlot& slot : textureSlots) {
            if (hash != parameterHash(slot.name)) continue;
            material.*
                slot.texture = {texture.text("image"), (sampler & clampsU) != 0, (sampler & clampsV) != 0};
        }
    }
}

void writeTextures(const assets::Material& material, const Draft& draft) {
    std::vector<TextureSlot> used{textureSlots.begin(), textureSlots.end()};
    std::erase_if(used, [&](const TextureSlot& slot) { return (material.*slot.texture).image.empty(); });
    draft.set("textureCount", used.size());
    const Draft textures = draft.allocate("textures", used.size());
    for (size_t index = 0; index < used.size(); ++index) {
        const TextureSlot& slot = used[index];
        const assets::Texture& texture = material.*slot.texture;
        const Draft out = textures[index];
        out.set("nameHash", parameterHash(slot.name));
        out.set("firstLetter", slot.name.front());
        out.set("lastLetter", slot.name.back());
        out.set("sampler",
                trilinearSampler | (texture.clampU ? clampsU : 0) | (texture.clampV ? clampsV : 0));
        out.set("semantic", slot.semantic);
        out.setText("image", texture.image);
    }
}

void readConstants(const Record& record, assets::Material& material) {
    for (const Record constant : record.array("constants")) {
        const auto value = constant.get<Vec4>("value");
        const auto hash = constant.get<uint32_t>("nameHash");
        for (const auto& [name, member] : familyConstants) {
            if (hash == parameterHash(name)) material.*member = value;
        }
        switch (hash) {
        case parameterHash("colorTint"): material.colourTint = value; break;
        case parameterHash("envMapParms"): material.environment = value; break;
        case parameterHash("detailScale"): material.detailScale = {value.x, value.y}; break;
        default: break;
        }
    }
}

void writeConstants(const assets::Material& material, const Draft& draft) {
    std::vector<std::pair<std::string_view, Vec4>> values{{"colorTint", material.colourTint},
                                                          {"envMapParms", material.environment},
                                                          {"detailScale", {material.detailScale, 0, 0}}};
    const assets::Material usual;
    for (const auto& [name, member] : familyConstants) {
        if (material.*member != usual.*member) values.emplace_back(name, material.*member);
    }
    std::sort(values.begin(), values.end(),
              [](const auto& a, const auto& b) { return parameterHash(a.first) < parameterHash(b.first); });
    draft.set("constantCount", values.size());
    const Draft constants = draft.allocate("constants", values.size());
    for (size_t index = 0; index < values.size(); ++index) {
        const auto& [name, value] = values[index];
        constants[index].set("nameHash", parameterHash(name));
        for (uint32_t letter = 0; letter < std::min(name.size(), constantNameLength); ++letter)
            constants[index].set("name", name[letter], letter);
        constants[index].set("value", value);
    }
}

}  // namespace

assets::Material readMaterial(const Record& record, LitTechniques techniques) {
    assets::Material material{.name = record.assetName(),
                              .techniqueSet = record.text("techniqueSet"),
                              .sortKey = record.get<uint8_t>("sortKey"),
                              .atlasRows = record.get<uint8_t>("atlasRows"),
                              .atlasColumns = record.get<uint8_t>("atlasColumns")};
    // One bit for each type but the default. A material made of layers has several, and the first stands.
    const size_t surfaceType = std::countr_zero(record.get<uint32_t>("surfaceTypeBits")) + 1;
    if (surfaceType < assets::surfaceTypeNames.size())
        material.surfaceType = static_cast<assets::SurfaceType>(surfaceType);
    readShading(record, techniques, material);
    readTextures(record, material);
    readConstants(record, material);
    return material;
}

void write(const assets::Material& material, const Draft& draft) {
    draft.set("sortKey", material.sortKey);
    draft.set("atlasRows", material.atlasRows);
    draft.set("atlasColumns", material.atlasColumns);
    draft.set("surfaceTypeBits", (1U << static_cast<uint32_t>(material.surfaceType)) >> 1);
    writeShading(material, draft);
    writeTextures(material, draft);
    writeConstants(material, draft);
}

}  // namespace oiw::formats::zone::iw3
