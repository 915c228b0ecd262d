#include "bots/thickets.h"

#include <map>

#include "assets/gfx_world.h"
#include "assets/library.h"
#include "assets/material.h"
#include "assets/model.h"

namespace oiw::bots {
namespace {

// In the model's own space. Empty if it has none.
Bounds leavesOf(const assets::Model* model, const assets::Library& library) {
    Bounds leaves;
    if (model == nullptr || model->lods.empty()) return leaves;
    for (const assets::ModelSurface& surface : model->lods.back().surfaces) {
        const auto* material = library.find<assets::Material>(surface.material);
        if (material == nullptr || material->surfaceType != assets::SurfaceType::Foliage) continue;
        for (const assets::ModelVertex& vertex : surface.vertices) leaves.add(vertex.position);
    }
    return leaves;
}

}  // namespace

std::vector<Bounds> findThickets(std::span<const assets::StaticModel> models,
                                 const assets::Library& library) {
    constexpr size_t most = 16384;
    constexpr Vec3 dense{0.55F, 0.55F, 0.8F};  // the fringe can be seen through
    constexpr Vec3 smallest{12, 12, 20};
    constexpr float largest = 2048;
    std::map<std::string_view, Bounds> known;
    std::vector<Bounds> thickets;
    for (const assets::StaticModel& placed : models) {
        const auto [entry, isNew] = known.try_emplace(placed.model);
        if (isNew) entry->second = leavesOf(library.find<assets::Model>(placed.model), library);
        const Bounds& leaves = entry->second;
        if (leaves.empty()) continue;
        const Vec3 centre = placed.placement.apply(leaves.centre() * placed.scale);
        // A hedge that stands at an angle gets the box that fits inside it.
        const Axes& axes = placed.placement.axes;
        const Vec3 own = leaves.size() * dense * placed.scale;
        const bool square = std::max(glm::abs(axes.forward.x), glm::abs(axes.forward.y)) > 0.98F;
        const Vec3 size = square ? glm::abs(axes.toWorld(own)) : Vec3{Vec2{std::min(own.x, own.y)}, own.z};
        const bool sound = glm::all(glm::greaterThan(size, smallest)) && glm::length(size) < largest &&
                           glm::length(centre) < largest * largest;
        if (sound && thickets.size() < most) thickets.push_back({centre - size / 2.0F, centre + size / 2.0F});
    }
    return thickets;
}

collision::World foliageOf(std::span<const Bounds> thickets) {
    assets::ClipMap map{.materials = {{}}, .models = {{}}};
    for (const Bounds& thicket : thickets) {
        map.models[0].brushes.push_back(static_cast<uint32_t>(map.brushes.size()));
        map.models[0].bounds.add(thicket);
        map.brushes.push_back({.bounds = thicket, .contents = assets::contents::foliage});
    }
    return collision::World{map};
}

}  // namespace oiw::bots
