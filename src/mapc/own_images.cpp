#include "mapc/own_images.h"

#include <algorithm>
#include <bit>

#include "formats/iwi.h"
#include "mapc/picture.h"

namespace oiw::mapc {
namespace {

constexpr std::array<std::string_view, 3> imageExtensions{"png", "tga", "iwi"};

// As the Mod Tools' own images are named. A sky's cube is called after its front face.
constexpr std::array<std::string_view, 4> colourEndings{"", "_col", "_c", "_ft"};
constexpr std::array<std::string_view, 3> normalEndings{"_nml", "_nrm", "_n"};
constexpr std::array<std::string_view, 3> specularEndings{"_spc", "_spec", "_s"};

// The game keeps a normal as its slopes, in alpha and green.
void storeAsSlopes(Picture& picture) {
    for (size_t pixel = 0; pixel < picture.rgba.size() / 4; ++pixel) {
        const uint8_t* bytes = &picture.rgba[pixel * 4];
        const Vec3 normal = Vec3{bytes[0], bytes[1], bytes[2]} / 127.5F - 1.0F;
        const Vec2 slope = Vec2{normal} / std::max(normal.z, 0.01F);
        picture.set(pixel, {0, (slope.y + 2.0645F) / 4.0645F, 0, (slope.x + 2.08F) / 4.08F});
    }
}

// Alpha that is mostly all or nothing cuts the surface out, and any other blends it.
void applyAlpha(const Picture& picture, bool isDecal, assets::Material& material) {
    size_t clear = 0;
    size_t partial = 0;
    for (size_t at = 3; at < picture.rgba.size(); at += 4) {
        clear += picture.rgba[at] < 32 ? 1 : 0;
        partial += picture.rgba[at] >= 32 && picture.rgba[at] < 224 ? 1 : 0;
    }
    if (isDecal || partial > clear) {
        material.state = {.source = assets::BlendFactor::SourceAlpha,
                          .destination = assets::BlendFactor::InverseSourceAlpha,
                          .depthWrite = false,
                          .polygonOffset = static_cast<uint8_t>(isDecal ? 1 : 0)};
        material.sortKey = isDecal ? 12 : 43;
    } else if (clear > 0) {
        material.state.alphaTest = assets::AlphaTest::AtLeastHalf;
    }
}

// Its middle lies towards +x, and its top row straight up.
assets::Pixels cubeOfPanorama(const Picture& panorama) {
    const uint32_t side = std::bit_ceil(std::max(panorama.width / 4, 64U));
    assets::Pixels cube{.format = assets::PixelFormat::Dxt1, .width = side, .height = side, .faceCount = 6};
    for (const Axes& axes : cubeFaces) {
        Picture face{side, side, std::vector<uint8_t>(size_t{4} * side * side)};
        for (uint32_t pixel = 0; pixel < side * side; ++pixel) {
            const Vec2 point =
                (Vec2{pixel % side, pixel / side} + 0.5F) * 2.0F / static_cast<float>(side) - 1.0F;
            const Angles way = toAngles(axes.toWorld({1, point}));
            face.set(
                pixel,
                {Vec3{panorama.at({0.5F - way.yaw / 360, std::min(0.5F + way.pitch / 180, 0.9999F)})}, 1});
        }
        cube.surfaces.push_back(compressPicture(std::move(face)).surfaces.front());
    }
    return cube;
}

std::string litTechniqueSet(const assets::Material& material) {
    const bool isCutOut = material.state.alphaTest != assets::AlphaTest::None;
    return fmt::format("wc_l_sm_{}0c0{}{}",
                       material.state.blends() ? 'b'
                       : isCutOut              ? 't'
                                               : 'r',
                       material.normalMap.image.empty() ? "" : "n0",
                       material.specularMap.image.empty() ? "" : "s0");
}

}  // namespace

bool OwnImages::hasOwnColour(const std::string& name) const {
    for (const std::string_view ending : colourEndings) {
        for (const std::string_view extension : imageExtensions) {
            if (files_.readOwn(fmt::format("images/{}{}.{}", name, ending, extension))) return true;
        }
    }
    return false;
}

bool OwnImages::adopt(const std::string& name, bool isNormalMap) {
    if (images_.contains(name)) return true;
    for (const std::string_view extension : imageExtensions) {
        const auto file = files_.read(fmt::format("images/{}.{}", name, extension));
        if (!file) continue;
        if (extension == "iwi") {
            add(name, formats::readIwi(file->bytes, file->sourceName));
        } else {
            Picture picture = readPicture(file->bytes.bytes(), file->sourceName);
            if (isNormalMap) storeAsSlopes(picture);
            add(name, compressPicture(std::move(picture)));
        }
        return true;
    }
    return false;
}

std::string OwnImages::adoptFirst(const std::string& stem, std::span<const std::string_view> endings,
                                  bool isNormalMap) {
    for (const std::string_view ending : endings) {
        if (std::string name = stem + std::string{ending}; adopt(name, isNormalMap)) return name;
    }
    return {};
}

std::optional<assets::Material> OwnImages::materialOf(const std::string& name) {
    assets::Material material{.name = "wc/" + name, .colourMap = {adoptFirst(name, colourEndings, false)}};
    if (material.colourMap.image.empty()) return std::nullopt;
    assets::Pixels& colour = images_.at(material.colourMap.image);
    if (name.starts_with("sky_") && colour.faceCount == 1)
        colour = cubeOfPanorama(decodePicture(colour, 4096));
    if (colour.faceCount == 6) {
        material.techniqueSet = "wc_sky";
        material.shading = assets::Shading::Sky;
        material.sortKey = 5;
        return material;
    }
    material.normalMap = {adoptFirst(name, normalEndings, true)};
    material.specularMap = {adoptFirst(name, specularEndings, false)};
    applyAlpha(decodePicture(colour, colour.width), name.find("decal") != std::string::npos, material);
    material.techniqueSet = litTechniqueSet(material);
    return material;
}

}  // namespace oiw::mapc
