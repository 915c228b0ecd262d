#include "pack/paint/texture.h"

#include <bit>
#include <cmath>

#include "pack/paint/encode.h"
#include "pack/paint/recipe.h"

namespace oiw::pack {
namespace {

Size sizeOfTexture(const Statement& texture) {
    const Statement& size = texture.child("size");
    size.expectArguments(2);
    const auto side = [&](size_t index) {
        const int texels = size.integer(index, 4, maxTextureSide);
        if (!std::has_single_bit(static_cast<unsigned>(texels))) size.fail("a side must be a power of two");
        return texels;
    };
    return {.width = side(0), .height = side(1)};
}

// Three channels from the result called `rgb`, and the fourth from `alpha`, or 1 where there is none.
RgbaPlanes gatherResults(const Statement& texture, const Variables& results, std::string_view rgb,
                         std::string_view alpha) {
    if (!results.contains(rgb)) texture.fail(fmt::format("this texture sets no '{}'", rgb));
    const Value& colour = results.find(rgb)->second;
    const Value fourth =
        results.contains(alpha) ? results.find(alpha)->second : Value{Plane::constant(colour[0].size(), 1)};
    if (colour.size() > 3 || fourth.size() > 1)
        texture.fail(fmt::format("'{}' or '{}' has too many channels", rgb, alpha));
    return {colour.front(), colour[colour.size() / 2], colour.back(), fourth.front()};
}

// The direction in which each texel of a cube's face lies, as graphics hardware defines it.
Variables cubeDirections(Size size, int face) {
    const Plane u = rampAcross(size);
    const Plane v = rampDown(size);
    const auto component = [&](size_t axis) {
        const auto atTexel = [&](float across, float down) {
            const float s = across * 2 - 1;
            const float t = down * 2 - 1;
            const std::array<std::array<float, 3>, 6> faces{
                {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
            return faces[face][axis] / std::sqrt(1 + s * s + t * t);
        };
        return Value{mapPlanes(atTexel, u, v)};
    };
    return {{"x", component(0)}, {"y", component(1)}, {"z", component(2)}};
}

// Uncompressed, since DXT bands a sky's gradients; and without mips, since a sky is always magnified.
assets::Pixels paintCube(const Statement& texture, std::span<const Statement> sources, Size size) {
    if (size.width != size.height) texture.fail("a cube's faces must be square");
    const auto side = static_cast<uint32_t>(size.width);
    assets::Pixels pixels{.format = assets::PixelFormat::Bgr8, .width = side, .height = side, .faceCount = 6};
    for (int face = 0; face < 6; ++face) {
        const Variables results = runRecipe(texture, sources, size, cubeDirections(size, face));
        pixels.surfaces.push_back(
            encodeSurface(gatherResults(texture, results, "colour", "alpha"), pixels.format));
    }
    return pixels;
}

}  // namespace

TextureImageNames imageNamesOf(const Statement& texture) {
    // The prefix keeps an install's images from replacing ours under our materials.
    const std::string name = "oiw_" + texture.word(0);
    const auto nameFor = [&](std::string_view result, const char* suffix) {
        const Statement* found = texture.find(result);
        return found != nullptr && isAssignment(*found) ? name + suffix : std::string{};
    };
    return {.colour = name, .normal = nameFor("height", "_nml"), .specular = nameFor("specular", "_spc")};
}

std::vector<assets::Image> paintTexture(const Statement& texture, std::span<const Statement> sources) {
    for (const Statement& child : texture.children) {
        const std::string& word = child.keyword;
        if (!isAssignment(child) && word != "size" && word != "sprite" && word != "cutout" && word != "cube")
            child.fail(fmt::format("'{}' is neither a setting nor 'name = value'", word));
    }
    const Size size = sizeOfTexture(texture);
    const TextureImageNames names = imageNamesOf(texture);
    if (texture.find("cube") != nullptr) return {{names.colour, paintCube(texture, sources, size)}};

    const Variables results = runRecipe(texture, sources, size);
    auto format = results.contains("alpha") ? assets::PixelFormat::Dxt5 : assets::PixelFormat::Dxt1;
    if (texture.find("sprite") != nullptr) format = assets::PixelFormat::Bgra8;
    std::vector<assets::Image> images;
    images.push_back({names.colour, encodeWithMips(gatherResults(texture, results, "colour", "alpha"), format,
                                                   texture.find("cutout") != nullptr)});
    if (!names.normal.empty()) {
        const RgbaPlanes normals = normalMapOf(results.at("height").front());
        images.push_back({names.normal, encodeWithMips(normals, assets::PixelFormat::Dxt5)});
    }
    if (!names.specular.empty()) {
        // At half the size: shine varies too slowly to need more.
        RgbaPlanes shine = gatherResults(texture, results, "specular", "gloss");
        for (Plane& plane : shine) plane = halve(plane);
        images.push_back({names.specular, encodeWithMips(shine, assets::PixelFormat::Dxt5)});
    }
    return images;
}

}  // namespace oiw::pack
