#include "render/baked_light.h"

#include <algorithm>
#include <bit>

#include "assets/stand_ins.h"
#include "render/textures.h"

namespace oiw::render {
namespace {

constexpr size_t maxProbes = 256;        // surfaces name theirs with a byte
constexpr uint32_t maxProbeWidth = 256;  // the game's are 64

constexpr int memoryBits = 13;

constexpr std::array<uint8_t, 4> plainSkyColour{120, 140, 165, 255};

// A compiled map names no sky image; only its sky's material does.
std::string_view wantedSky(const assets::Library& library, const assets::GfxWorld& world) {
    if (!world.skyImage.empty()) return world.skyImage;
    for (const assets::MapMaterial& named : world.materials) {
        const auto* material = library.find<assets::Material>(named.name);
        if (material != nullptr && material->shading == assets::Shading::Sky)
            return material->colourMap.image;
    }
    return {};
}

// A model is small beside its distance from a spot or omni light, so that is one more part of its ambient
// light.
void addLamp(const assets::PrimaryLight& lamp, float visibility, Vec3 position, InstanceLight& light) {
    if (lamp.type != assets::LightType::Spot && lamp.type != assets::LightType::Omni) return;
    const float range = glm::distance(lamp.origin, position);
    if (range >= lamp.radius) return;
    const Vec3 direction = normalizeOrZero(lamp.origin - position);
    float strength = visibility * (1 - range / lamp.radius);
    if (lamp.type == assets::LightType::Spot) {
        const float cone = (glm::dot(direction, lamp.direction) - lamp.cosOuter) /
                           std::max(lamp.cosInner - lamp.cosOuter, 1e-4F);
        strength *= cone > 0 ? std::pow(std::min(cone, 1.0F), lamp.exponent) : 0;
    }
    for (int axis = 0; axis < 3; ++axis)
        light.ambient[axis * 2 + (direction[axis] < 0 ? 1 : 0)] +=
            Vec4{lamp.colour * (strength * std::abs(direction[axis])), 0};
}

bool haveOneShape(const assets::Pixels& a, const assets::Pixels& b) {
    return a.format == b.format && a.width == b.width && a.surfaces.size() == b.surfaces.size();
}

}  // namespace

BakedLight::BakedLight(const assets::Library& library, const assets::GfxWorld& world,
                       const Bindings& bindings, Uploader& uploader, DescriptorSets& sets)
    : world_{world},
      outsideGrid_{assets::lightOutsideGrid(world.lightGrid)},
      memories_(size_t{1} << memoryBits) {
    VkSampler sampler = bindings.plainSampler();
    const auto bind = [&](const std::optional<assets::Pixels>& pixels, const BoundTexture& fallback) {
        if (!pixels || pixels->faceCount != 1 || !uploader.accepts(*pixels)) return fallback;
        return BoundTexture{
            images_.emplace_back(uploader.upload({&*pixels, 1}, VK_IMAGE_VIEW_TYPE_2D)).view.get(), sampler};
    };
    const BoundTexture probes{uploadProbes(library, uploader), sampler};
    const BoundTexture sky{uploadSky(library, uploader), sampler};
    const BoundTexture allVisible = bind(solidPixels({255, 255, 255, 255}), {});
    // Both halves read this pixel and add up to mid grey. Its alpha is a light from straight ahead.
    const BoundTexture grey = bind(solidPixels({64, 64, 64, 130}), {});
    unlitSet_ = sets.forTextures({allVisible, grey, probes, sky});

    for (const assets::Lightmap& lightmap : world.lightmaps) {
        if (sets_.size() == assets::noLightmap) break;
        sets_.push_back(sets.forTextures({bind(library.pixels(lightmap.primary), allVisible),
                                          bind(library.pixels(lightmap.secondary), grey), probes, sky}));
    }
}

// All probes share one array of cubes, so that instances with different probes still draw together.
VkImageView BakedLight::uploadProbes(const assets::Library& library, Uploader& uploader) {
    const size_t count = std::min({world_.reflectionProbes.size(), maxProbes, uploader.maxCubesInArray()});
    std::vector<assets::Pixels> cubes;
    for (size_t number = 1; number < count; ++number) {
        const assets::ReflectionProbe& probe = world_.reflectionProbes[number];
        std::optional<assets::Pixels> cube = library.pixels(probe.image);
        if (!cube || cube->faceCount != 6 || cube->width > maxProbeWidth || !uploader.accepts(*cube))
            continue;
        if (!cubes.empty() && !haveOneShape(*cube, cubes.front())) continue;
        cubes.push_back(std::move(*cube));
        probes_.push_back({number, probe.origin});
    }
    if (cubes.empty()) cubes.push_back(solidPixels({0, 0, 0, 0}, 6));
    return images_.emplace_back(uploader.upload(cubes, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY)).view.get();
}

VkImageView BakedLight::uploadSky(const assets::Library& library, Uploader& uploader) {
    const std::string name = assets::resolveSky(library, wantedSky(library, world_), world_.sun.colour);
    std::optional<assets::Pixels> cube = name.empty() ? std::nullopt : library.pixels(name);
    if (!cube || cube->faceCount != 6 || !uploader.accepts(*cube)) cube = solidPixels(plainSkyColour, 6);
    return images_.emplace_back(uploader.upload({&*cube, 1}, VK_IMAGE_VIEW_TYPE_CUBE)).view.get();
}

float BakedLight::probeLayer(uint8_t wanted, Vec3 position) const {
    size_t nearest = 0;
    float nearestSquared = std::numeric_limits<float>::max();
    for (size_t layer = 0; layer < probes_.size(); ++layer) {
        if (probes_[layer].number == wanted) return static_cast<float>(layer);
        const Vec3 offset = probes_[layer].origin - position;
        if (const float squared = glm::dot(offset, offset); squared < nearestSquared) {
            nearest = layer;
            nearestSquared = squared;
        }
    }
    return static_cast<float>(nearest);
}

InstanceLight BakedLight::forModel(Vec3 position, uint8_t probe) const {
    const assets::GridLight grid = assets::sampleLightGrid(world_.lightGrid, position).value_or(outsideGrid_);
    InstanceLight light{.sunVisibility = grid.sunVisibility, .probe = probeLayer(probe, position)};
    for (size_t face = 0; face < light.ambient.size(); ++face) light.ambient[face] = {grid.ambient[face], 0};
    if (grid.lamp < world_.primaryLights.size())
        addLamp(world_.primaryLights[grid.lamp], grid.lampVisibility, position, light);
    return light;
}

const InstanceLight& BakedLight::remembered(Vec3 position) {
    uint32_t hash = 0;
    for (int axis = 0; axis < 3; ++axis)
        hash = (std::rotl(hash, 13) ^ std::bit_cast<uint32_t>(position[axis])) * 0x9E3779B1U;
    Memory& memory = memories_[hash >> (32 - memoryBits)];
    if (memory.position != position) memory = {position, forModel(position)};
    return memory.light;
}

}  // namespace oiw::render
