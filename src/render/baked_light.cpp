#include "render/baked_light.h"

#include <algorithm>

#include "render/textures.h"

namespace oiw::render {
namespace {

constexpr size_t maxProbes = 256;        // surfaces name theirs with a byte
constexpr uint32_t maxProbeWidth = 256;  // the game's are 64

bool haveOneShape(const assets::Pixels& a, const assets::Pixels& b) {
    return a.format == b.format && a.width == b.width && a.surfaces.size() == b.surfaces.size();
}

}  // namespace

BakedLight::BakedLight(const assets::Library& library, const assets::GfxWorld& world,
                       const Bindings& bindings, Uploader& uploader, DescriptorSets& sets)
    : world_{world}, outsideGrid_{assets::lightOutsideGrid(world.lightGrid)} {
    VkSampler sampler = bindings.plainSampler();
    const auto bind = [&](const std::optional<assets::Pixels>& pixels, const BoundTexture& fallback) {
        if (!pixels || pixels->faceCount != 1 || !uploader.accepts(*pixels)) return fallback;
        return BoundTexture{
            images_.emplace_back(uploader.upload({&*pixels, 1}, VK_IMAGE_VIEW_TYPE_2D)).view.get(), sampler};
    };
    const BoundTexture probes{uploadProbes(library, uploader), sampler};
    const BoundTexture allVisible = bind(solidPixels({255, 255, 255, 255}), {});
    // Both halves read this pixel and add up to mid grey. Its alpha is a light from straight ahead.
    const BoundTexture grey = bind(solidPixels({64, 64, 64, 130}), {});
    unlitSet_ = sets.forTextures(std::array{allVisible, grey, probes});

    for (const assets::Lightmap& lightmap : world.lightmaps) {
        if (sets_.size() == assets::noLightmap) break;
        sets_.push_back(sets.forTextures(std::array{bind(library.pixels(lightmap.primary), allVisible),
                                                    bind(library.pixels(lightmap.secondary), grey), probes}));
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
    const assets::GridLight grid = gridLight(position);
    InstanceLight light{.sunVisibility = grid.sunVisibility, .probe = probeLayer(probe, position)};
    for (size_t face = 0; face < light.ambient.size(); ++face) light.ambient[face] = {grid.ambient[face], 0};
    return light;
}

Vec3 BakedLight::onSurface(Vec3 position, Vec3 normal) const {
    const assets::GridLight grid = gridLight(position);
    Vec3 light = sun().colour * (grid.sunVisibility * std::max(glm::dot(normal, sun().direction), 0.0F));
    for (int axis = 0; axis < 3; ++axis) {
        light += grid.ambient[axis * 2 + (normal[axis] < 0 ? 1 : 0)] * (normal[axis] * normal[axis]);
    }
    return light;
}

assets::GridLight BakedLight::gridLight(Vec3 position) const {
    return assets::sampleLightGrid(world_.lightGrid, position).value_or(outsideGrid_);
}

}  // namespace oiw::render
