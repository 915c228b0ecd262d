#include "install/sky_box.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace oiw::install {
namespace {

constexpr uint32_t cubeFaces = 6;
constexpr uint32_t leastSkySide = 32;
constexpr size_t maxSkyLayers = 32;
// How often each pixel may be tried, on average. A damaged model is painted only so far.
constexpr size_t mostSkyTries = 64;

// For each face: where it looks, and the ways in which its columns and rows run.
const std::array<Axes, cubeFaces> skyFaces{{{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
                                            {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
                                            {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
                                            {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
                                            {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
                                            {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}}};

// In a face's own space, x is the depth.
Vec3 intoSkyFace(uint32_t face, Vec3 point) {
    const Axes& axes = skyFaces.at(face);
    return {glm::dot(point, axes.forward), glm::dot(point, axes.left), glm::dot(point, axes.up)};
}

class SkyPicture {
public:
    SkyPicture(const assets::Pixels& pixels, uint32_t side) {
        uint32_t mip = 0;
        while (mip + 1 < pixels.mipCount() && pixels.mipWidth(mip) > (pixels.faceCount == 1 ? 4 : 1) * side)
            ++mip;
        size_ = {pixels.mipWidth(mip), pixels.mipHeight(mip)};
        for (uint32_t face = 0; face < (pixels.faceCount == cubeFaces ? cubeFaces : 1); ++face)
            faces_.push_back(assets::decodeRgba(pixels, mip, face));
    }

    uint32_t width() const { return static_cast<uint32_t>(size_.x); }
    bool isCube() const { return faces_.size() == cubeFaces; }

    // From 0 to 1, blended between four pixels.
    Vec4 at(Vec2 uv, glm::bvec2 clamps, uint32_t face = 0) const {
        if (!std::isfinite(uv.x + uv.y)) return Vec4{0};
        const Vec2 inside = glm::mix(glm::fract(uv), glm::clamp(uv, 0.0F, 1.0F), clamps);
        const Vec2 place = inside * Vec2{size_} - 0.5F;
        const Vec2 share = glm::fract(place);
        const auto pixel = [&](int right, int down) {
            const glm::ivec2 beside = glm::ivec2{glm::floor(place)} + glm::ivec2{right, down};
            const glm::ivec2 kept =
                glm::mix((beside + size_) % size_, glm::clamp(beside, glm::ivec2{0}, size_ - 1), clamps);
            const uint8_t* rgba = &faces_[face][4 * (static_cast<size_t>(kept.y) * size_.x + kept.x)];
            return Vec4{rgba[0], rgba[1], rgba[2], rgba[3]};
        };
        return glm::mix(glm::mix(pixel(0, 0), pixel(1, 0), share.x),
                        glm::mix(pixel(0, 1), pixel(1, 1), share.x), share.y) /
               255.0F;
    }

private:
    glm::ivec2 size_{0};
    std::vector<std::vector<uint8_t>> faces_;
};

struct SkyLayer {
    const assets::ModelSurface* surface;
    const assets::Material* material;
    SkyPicture picture;
};

Vec3 skyFactor(assets::BlendFactor factor, Vec4 source, Vec3 behind) {
    using enum assets::BlendFactor;
    switch (factor) {
    case Zero:
    case InverseDestinationAlpha: return Vec3{0};
    case SourceColour: return source;
    case InverseSourceColour: return 1.0F - Vec3{source};
    case SourceAlpha: return Vec3{source.w};
    case InverseSourceAlpha: return Vec3{1 - source.w};
    case DestinationColour: return behind;
    case InverseDestinationColour: return 1.0F - behind;
    default: return Vec3{1};
    }
}

class SkyFacePainter {
public:
    SkyFacePainter(uint32_t face, uint32_t side, const std::optional<SkyPicture>& backdrop)
        : face_{face},
          side_{side},
          colours_(size_t{side} * side, Vec3{0.47F, 0.55F, 0.65F}),
          nearness_(colours_.size()),
          triesLeft_{mostSkyTries * colours_.size()} {
        for (size_t pixel = 0; backdrop && pixel < colours_.size(); ++pixel)
            colours_[pixel] = backdrop->at(uvOf(pixel), glm::bvec2{true}, face);
    }

    void paint(const SkyLayer& layer) {
        const auto& indices = layer.surface->indices;
        for (size_t first = 0; first + 2 < indices.size(); first += 3) {
            const auto& vertices = layer.surface->vertices;
            paintTriangle(layer, {vertices[indices[first]], vertices[indices[first + 1]],
                                  vertices[indices[first + 2]]});
        }
    }

    base::Bytes finish() const {
        std::vector<uint8_t> bgra(4 * colours_.size(), 255);
        for (size_t pixel = 0; pixel < colours_.size(); ++pixel) {
            for (int channel = 0; channel < 3; ++channel)
                bgra[4 * pixel + 2 - channel] =
                    static_cast<uint8_t>(std::lround(255 * colours_[pixel][channel]));
        }
        return base::Bytes{std::move(bgra)};
    }

private:
    Vec2 uvOf(size_t pixel) const {
        const size_t row = pixel / side_;
        return (Vec2{pixel % side_, row} + 0.5F) / static_cast<float>(side_);
    }

    // The first and the last column and row that it may cover.
    std::optional<std::array<glm::uvec2, 2>> reachOf(const std::array<Vec3, 3>& corners) const {
        for (const Vec3 inward : {Vec3{1, 1, 0}, Vec3{1, -1, 0}, Vec3{1, 0, 1}, Vec3{1, 0, -1}}) {
            if (std::ranges::all_of(corners, [&](Vec3 corner) { return glm::dot(corner, inward) < 0; }))
                return std::nullopt;
        }
        Vec2 least{1};
        Vec2 most{-1};
        for (const Vec3 corner : corners) {
            const bool isAhead = corner.x > 1e-3F;
            least = glm::min(least, isAhead ? Vec2{corner.y, corner.z} / corner.x : Vec2{-1});
            most = glm::max(most, isAhead ? Vec2{corner.y, corner.z} / corner.x : Vec2{1});
        }
        const auto pixelAt = [&](Vec2 place) {
            const auto side = static_cast<float>(side_);
            return glm::uvec2{glm::clamp((place + 1.0F) / 2.0F * side, 0.0F, side - 1)};
        };
        return std::array{pixelAt(least), pixelAt(most)};
    }

    // A line of sight is a sum of the three corners. It meets the triangle if no weight is negative.
    void paintTriangle(const SkyLayer& layer, const std::array<assets::ModelVertex, 3>& vertices) {
        std::array<Vec3, 3> corners{};
        for (size_t index = 0; index < 3; ++index)
            corners.at(index) = intoSkyFace(face_, vertices.at(index).position);
        const std::array edges{glm::cross(corners[1], corners[2]), glm::cross(corners[2], corners[0]),
                               glm::cross(corners[0], corners[1])};
        const float volume = glm::dot(corners[0], edges[0]);
        const auto reach = std::isnormal(volume) ? reachOf(corners) : std::nullopt;
        if (!reach) return;
        const auto [first, last] = *reach;
        for (size_t row = first.y; row <= last.y && triesLeft_ >= side_; ++row) {
            triesLeft_ -= last.x - first.x + 1;
            for (size_t pixel = row * side_ + first.x; pixel <= row * side_ + last.x; ++pixel) {
                const Vec3 sight{1, 2.0F * uvOf(pixel) - 1.0F};
                const Vec3 weights =
                    Vec3{glm::dot(sight, edges[0]), glm::dot(sight, edges[1]), glm::dot(sight, edges[2])} /
                    volume;
                const float nearness = weights.x + weights.y + weights.z;
                if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && std::isnormal(nearness) &&
                    nearness > nearness_[pixel].solid * 0.999F &&
                    !nearness_[pixel].wasMetAt(nearness, &layer))
                    paintPixel(layer, vertices, weights / nearness, pixel, nearness);
            }
        }
    }

    void paintPixel(const SkyLayer& layer, const std::array<assets::ModelVertex, 3>& vertices, Vec3 shares,
                    size_t pixel, float nearness) {
        Vec2 uv{0};
        Vec4 tint{0};
        for (int index = 0; index < 3; ++index) {
            const assets::ModelVertex& vertex = vertices.at(index);
            uv += shares[index] * assets::unpackUv(vertex.uv);
            tint += shares[index] / 255 *
                    Vec4{vertex.colour[2], vertex.colour[1], vertex.colour[0], vertex.colour[3]};
        }
        const assets::Texture& texture = layer.material->colourMap;
        const assets::RenderState& state = layer.material->state;
        const Vec4 source = layer.picture.isCube()
                                ? layer.picture.at(uvOf(pixel), glm::bvec2{true}, face_)
                                : tint * layer.picture.at(uv, {texture.clampU, texture.clampV});
        if (state.alphaTest == assets::AlphaTest::AtLeastHalf && source.w < 0.5F) return;
        Vec3& behind = colours_[pixel];
        behind = glm::clamp(Vec3{source} * skyFactor(state.source, source, behind) +
                                behind * skyFactor(state.destination, source, behind),
                            0.0F, 1.0F);
        nearness_[pixel] = {state.blends() ? nearness_[pixel].solid : nearness, nearness, &layer};
    }

    // As one over the depth.
    struct Nearness {
        float solid = 0;
        float last = 0;
        const SkyLayer* lastLayer = nullptr;

        // Where two triangles share an edge, only one is blended in.
        bool wasMetAt(float nearness, const SkyLayer* layer) const {
            return layer == lastLayer && std::abs(nearness - last) < last * 1e-4F;
        }
    };

    uint32_t face_;
    uint32_t side_;
    std::vector<Vec3> colours_;
    std::vector<Nearness> nearness_;
    size_t triesLeft_;
};

}  // namespace

std::optional<assets::Pixels> paintSkyBox(const SkyBoxParts& parts, uint32_t mostSide, base::Jobs& jobs) {
    if (parts.model.lods.empty()) return std::nullopt;
    std::vector<SkyLayer> layers;
    for (const assets::ModelSurface& surface : parts.model.lods.front().surfaces) {
        const auto material = std::ranges::find_if(parts.materials, [&](const assets::Material& each) {
            return base::equalsIgnoringCase(each.name, surface.material);
        });
        if (material == parts.materials.end() || layers.size() == maxSkyLayers) continue;
        if (const auto pixels = parts.pixels(material->colourMap.image))
            layers.push_back({&surface, &*material, {*pixels, mostSide}});
    }
    if (layers.empty()) return std::nullopt;
    std::ranges::stable_sort(layers, {}, [](const SkyLayer& layer) {
        return std::pair{layer.material->state.blends(), layer.material->sortKey};
    });
    std::optional<SkyPicture> backdrop;
    if (const auto pixels = parts.pixels(parts.backdrop); pixels && pixels->faceCount == cubeFaces)
        backdrop.emplace(*pixels, mostSide);
    uint32_t side = backdrop ? std::max(leastSkySide, backdrop->width()) : leastSkySide;
    for (const SkyLayer& layer : layers) side = std::max(side, 2 * layer.picture.width());
    side = std::min(side, mostSide);

    assets::Pixels cube{.width = side,
                        .height = side,
                        .faceCount = cubeFaces,
                        .surfaces = std::vector<base::Bytes>(cubeFaces)};
    jobs.forEach(cubeFaces, [&](size_t face) {
        SkyFacePainter painter{static_cast<uint32_t>(face), side, backdrop};
        for (const SkyLayer& layer : layers) painter.paint(layer);
        cube.surfaces[face] = painter.finish();
    });
    return cube;
}

}  // namespace oiw::install
