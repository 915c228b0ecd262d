#include "render/static_models.h"

#include <algorithm>
#include <tuple>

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
        group.reaches.push_back(
            {placement.apply(group.model->centre), group.model->radius * placed.scale, 1 / placed.scale,
             placed.cullDistance > 0 ? placed.cullDistance : std::numeric_limits<float>::max()});
        group.copies.push_back({placement, light.forModel(placed.lightingOrigin, placed.reflectionProbe)});
    }
}

void StaticModels::cull(const Group& group, const Viewpoint& viewpoint) {
    visible_.clear();
    for (size_t copy = 0; copy < group.reaches.size(); ++copy) {
        const Reach& reach = group.reaches[copy];
        if (!viewpoint.frustum.mayShow(reach.centre, reach.radius)) continue;
        const float distance = glm::distance(reach.centre, viewpoint.origin);
        const float apparent = distance * viewpoint.detailScale;
        const size_t lod = group.model->lodAt(apparent * reach.inverseScale);
        if (apparent < reach.cullDistance && lod < group.model->lods.size())
            visible_.push_back({lod, distance, copy});
    }
    std::sort(visible_.begin(), visible_.end(), [](const Visible& a, const Visible& b) {
        return std::tie(a.lod, a.distance) < std::tie(b.lod, b.distance);
    });
}

void StaticModels::addDraws(DrawList& list, const Viewpoint& viewpoint) {
    for (const Group& group : groups_) {
        cull(group, viewpoint);
        for (size_t next = 0; next < visible_.size();) {
            const Visible nearest = visible_[next];
            Draw draw{.firstInstance = static_cast<uint32_t>(list.instances.size()), .instanceCount = 0};
            for (; next < visible_.size() && visible_[next].lod == nearest.lod; ++next) {
                const Copy& copy = group.copies[visible_[next].copy];
                list.instances.push_back({toMatrix(viewpoint.relative(copy.placement)), copy.light});
                ++draw.instanceCount;
            }
            group.model->addDraws(list, nearest.lod, false, draw, nearest.distance);
        }
    }
}

}  // namespace oiw::render
