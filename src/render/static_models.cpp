#include "render/static_models.h"

#include <algorithm>

namespace oiw::render {

StaticModels::StaticModels(const assets::Library& library, const assets::GfxWorld& world, Models& models,
                           const BakedLight& light) {
    std::unordered_map<std::string_view, size_t> groupByName;
    for (const assets::StaticModel& placed : world.staticModels) {
        const auto [entry, isNew] = groupByName.try_emplace(placed.model, groups_.size());
        if (isNew) {
            const assets::Model* model = assets::resolveModel(library, placed.model);
            groups_.push_back({.model = model != nullptr ? &models.get(models.add(*model)) : nullptr});
        }
        Group& group = groups_[entry->second];
        if (group.model == nullptr || !(placed.scale > 0)) continue;

        const Axes& axes = placed.placement.axes;
        const Transform placement{
            {axes.forward * placed.scale, axes.left * placed.scale, axes.up * placed.scale},
            placed.placement.origin};
        const Reach& reach = group.reaches.emplace_back(
            Reach{placement.apply(group.model->centre), group.model->radius * placed.scale, 1 / placed.scale,
                  placed.cullDistance > 0 ? placed.cullDistance : std::numeric_limits<float>::max(),
                  static_cast<uint32_t>(instances_.size())});
        bounds_.add(Bounds{reach.centre - reach.radius, reach.centre + reach.radius});
        instances_.push_back(
            {toMatrix(placement), light.forModel(placed.lightingOrigin, placed.reflectionProbe)});
    }
}

void StaticModels::cull(const Group& group, const Viewpoint& viewpoint) {
    const float leastRadius = viewpoint.sunlight ? viewpoint.sunlight->leastRadius : 0;
    for (const Reach& reach : group.reaches) {
        if (reach.radius < leastRadius || !viewpoint.frustum.mayShow(reach.centre, reach.radius)) continue;
        // A kept shadow must not depend on where the camera was when it was drawn.
        const float distance = viewpoint.sunlight ? viewpoint.sunlight->detailDistance
                                                  : glm::distance(reach.centre, viewpoint.origin);
        const float apparent = distance * viewpoint.detailScale;
        const float scaled = apparent * reach.inverseScale;
        const size_t lod = group.model->lodAt(scaled, scaled * viewpoint.coarseness);
        if (apparent < reach.cullDistance && lod < std::min(group.model->lods.size(), visible_.size()))
            visible_[lod].emplace_back(distance, reach.instance);
    }
}

void StaticModels::addDraws(DrawList& list, const Viewpoint& viewpoint) {
    for (const Group& group : groups_) {
        cull(group, viewpoint);
        for (size_t lod = 0; lod < visible_.size(); ++lod) {
            auto& copies = visible_[lod];
            if (copies.empty()) continue;
            std::sort(copies.begin(), copies.end());
            const Draw draw{.firstPick = static_cast<uint32_t>(list.picks.size()),
                            .instanceCount = static_cast<uint32_t>(copies.size())};
            for (const auto& [distance, instance] : copies) list.picks.push_back(instance);
            group.model->addDraws(list, viewpoint, lod, false, draw, copies.front().first);
            copies.clear();
        }
    }
}

}  // namespace oiw::render
