#include "render/ray_geometry.h"

#include <map>

#include "assets/model.h"

namespace oiw::render {
namespace {

// An instance names its first face in 24 bits.
constexpr size_t maxRayFaces = 1 << 24;

uint32_t meanColour(const assets::Library& library, const assets::Material& material) {
    Vec3 mean{0.5F};
    if (const std::optional<assets::Pixels> pixels = library.pixels(material.colourMap.image);
        pixels && pixels->mipCount() > 0) {
        const std::vector<uint8_t> rgba = assets::decodeRgba(*pixels, pixels->mipCount() - 1);
        glm::dvec3 sum{0};
        for (size_t at = 0; at < rgba.size(); at += 4)
            sum += glm::dvec3{rgba[at], rgba[at + 1], rgba[at + 2]};
        if (!rgba.empty()) mean = sum * 4.0 / (255.0 * static_cast<double>(rgba.size()));
    }
    return packColour({mean * Vec3{material.colourTint}, material.shading == assets::Shading::Unlit ? 1 : 0});
}

class RayGatherer {
public:
    // `cornerAt` gives the position of each index in turn.
    void addSurface(const GpuMaterial& material, size_t indexCount, const auto& cornerAt) {
        if (material.layer != Layer::Solid) return;
        const uint32_t number =
            numbers_.try_emplace(&material, static_cast<uint32_t>(materials_.size())).first->second;
        if (number == materials_.size()) materials_.push_back(&material);
        for (size_t index = 0; index + 2 < indexCount && geometry_.faces.size() < maxRayFaces; index += 3) {
            const std::array<Vec3, 3> corners{cornerAt(index), cornerAt(index + 1), cornerAt(index + 2)};
            const Vec3 normal = normalizeOrZero(glm::cross(corners[2] - corners[0], corners[1] - corners[0]));
            if (normal == Vec3{0}) continue;
            const glm::uvec3 bytes = glm::uvec3{glm::ivec3{glm::round(normal * 127.0F)}} & 255U;
            geometry_.corners.insert(geometry_.corners.end(), corners.begin(), corners.end());
            geometry_.faces.push_back({bytes.x | bytes.y << 8 | bytes.z << 16, number});
        }
    }

    // Of the surfaces since the last. Nothing if they had no faces.
    std::optional<size_t> endPart() {
        const auto end = static_cast<uint32_t>(geometry_.faces.size());
        const uint32_t first = std::exchange(firstFace_, end);
        if (first == end) return std::nullopt;
        geometry_.parts.push_back({first, end - first});
        return geometry_.parts.size() - 1;
    }

    void place(std::optional<size_t> part, const Transform& placement) {
        if (part) geometry_.copies.push_back({*part, placement});
    }

    RayGeometry finish(const assets::Library& library, base::Jobs& jobs) {
        std::vector<uint32_t> colours(materials_.size());
        jobs.forEach(colours.size(),
                     [&](size_t i) { colours[i] = meanColour(library, materials_[i]->source); });
        for (RayGeometry::Face& face : geometry_.faces) face.colour = colours[face.colour];
        return std::move(geometry_);
    }

private:
    RayGeometry geometry_;  // until the end, a face's colour is the number of its material
    uint32_t firstFace_ = 0;
    std::vector<const GpuMaterial*> materials_;
    std::map<const GpuMaterial*, uint32_t> numbers_;
};

}  // namespace

RayGeometry gatherRayGeometry(const assets::Library& library, const assets::GfxWorld& world,
                              Materials& materials, base::Jobs& jobs) {
    RayGatherer gatherer;
    const assets::BrushModel whole =
        world.brushModels.empty() ? assets::BrushModel{} : world.brushModels.front();
    for (const assets::WorldSurface& surface :
         std::span{world.surfaces}.subspan(whole.firstSurface, whole.surfaceCount)) {
        gatherer.addSurface(materials.resolve(world.materials[surface.material]),
                            size_t{surface.triangleCount} * 3, [&](size_t index) {
                                return world
                                    .vertices[surface.firstVertex + world.indices[surface.firstIndex + index]]
                                    .position;
                            });
    }
    gatherer.place(gatherer.endPart(), {});

    std::unordered_map<std::string_view, std::optional<size_t>> parts;
    for (const assets::StaticModel& placed : world.staticModels) {
        const auto [part, isNew] = parts.try_emplace(placed.model);
        if (const assets::Model* model = isNew ? assets::resolveModel(library, placed.model) : nullptr;
            model != nullptr && !model->lods.empty()) {
            for (const assets::ModelSurface& surface : model->lods.front().surfaces) {
                gatherer.addSurface(
                    materials.resolve({.name = surface.material}), surface.indices.size(),
                    [&](size_t index) { return surface.vertices[surface.indices[index]].position; });
            }
            part->second = gatherer.endPart();
        }
        const Axes& axes = placed.placement.axes;
        const float scale = placed.scale;
        if (scale > 0)
            gatherer.place(part->second, {{axes.forward * scale, axes.left * scale, axes.up * scale},
                                          placed.placement.origin});
    }
    return gatherer.finish(library, jobs);
}

}  // namespace oiw::render
