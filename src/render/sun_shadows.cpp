#include "render/sun_shadows.h"

namespace oiw::render {
namespace {

// In its own radii, how far from a moving thing its shadow is looked for. A helicopter's falls the furthest.
constexpr float shadowReach = 12;
// A shadow shows less of a shape than a picture does.
constexpr float shadowCoarseness = 2;

DrawRun endSunWindow(const SunWindow& window, Vec3 camera, DrawList& list) {
    list.viewData.push_back({.clipX = window.clip[0],
                             .clipY = window.clip[1],
                             .clipZ = window.clip[2],
                             .clipW = {0, 0, 0, 1},
                             .origin = {camera, 0}});
    return list.endShadow(window.texels, static_cast<uint32_t>(list.viewData.size() - 1));
}

}  // namespace

SunShadows::SunShadows(Content& content, uint32_t size, size_t views)
    : content_{content}, size_{size}, isBlank_(views * cascadeCount, false) {
    Bounds casters = content.surfaces.boundsOf(0);
    casters.add(content.staticModels.bounds());
    cascades_.assign(views, {content.light.sun().direction, casters, size});
}

void SunShadows::describe(size_t view, const Viewpoint& camera, const Movers& movers, ViewData& data,
                          DrawList& list) {
    Cascades& cascades = cascades_[view];
    const auto firstLayer = static_cast<uint32_t>(view * cascadeCount);
    for (uint32_t cascade = 0; cascade < cascadeCount; ++cascade) {
        const uint32_t layer = firstLayer + cascade;
        outdated_.clear();
        cascades.follow(cascade, camera.origin, outdated_);
        for (const SunWindow& window : outdated_) {
            Viewpoint sun = viewpointOf(window, cascade, camera);
            // Rays find the solid ones, with a true penumbra.
            sun.drawsSolids = !content_.rays;
            content_.surfaces.addDraws(list, sun, {});
            content_.staticModels.addDraws(list, sun);
            list.shadows.push_back({endSunWindow(window, camera.origin, list), false, layer});
        }

        addMovers(cascades, cascade, camera, movers, list);
        const DrawRun run = endSunWindow(cascades.whole(cascade), camera.origin, list);
        if (run.count > 0 || !isBlank_[layer]) list.shadows.push_back({run, true, layer});
        isBlank_[layer] = run.count == 0;
    }
    cascades.describe(data, firstLayer);
}

Viewpoint SunShadows::viewpointOf(const SunWindow& window, size_t cascade, const Viewpoint& camera) const {
    const float width = Cascades::widthOf(cascade);
    // A cascade takes over at about an eighth of its width from the camera.
    return {.origin = camera.origin,
            .frustum = window.frustum,
            .drawsSolids = true,
            .sunlight = {{.detailDistance = cascade > 0 ? width / 8 : 0,
                          .leastRadius = 1.5F * width / static_cast<float>(size_)}}};
}

void SunShadows::addMovers(const Cascades& cascades, size_t cascade, const Viewpoint& camera,
                           const Movers& movers, DrawList& list) const {
    Viewpoint sun = viewpointOf(cascades.whole(cascade), cascade, camera);
    sun.detailScale = camera.detailScale * shadowCoarseness;
    const float leastRadius = 2 * Cascades::widthOf(cascade) / static_cast<float>(size_);
    const Frustum finer = cascades.core(cascade > 0 ? cascade - 1 : 0);
    const auto matters = [&](Vec3 centre, float radius) {
        return radius >= leastRadius && sun.frustum.mayShow(centre, radius) &&
               (cascade == 0 || !finer.holds(centre, radius)) &&
               camera.frustum.mayShow(centre, radius,
                                      content_.light.sun().direction * (-shadowReach * radius));
    };
    for (PlacedModel& model : movers.models) {
        if (model.instance->castsShadow && !model.instance->firstPerson &&
            matters(model.centre, model.radius))
            content_.models.addDraws(list, sun, model);
    }
    for (const BrushInstance& brush : movers.brushes) {
        const Bounds bounds = content_.surfaces.boundsOf(brush.brushModel);
        if (brush.brushModel != 0 && !bounds.empty() &&
            matters(brush.placement.apply(bounds.centre()), glm::length(bounds.size()) / 2))
            content_.surfaces.addDraws(list, sun, brush);
    }
}

}  // namespace oiw::render
