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

// A soldier's body, head and gun come one after the other, and share a rectangle.
void addTouched(VkRect2D texels, std::vector<VkRect2D>& touched) {
    const auto firstOf = [](const VkRect2D& area) { return glm::ivec2{area.offset.x, area.offset.y}; };
    const auto endOf = [&](const VkRect2D& area) {
        return firstOf(area) + glm::ivec2{area.extent.width, area.extent.height};
    };
    if (!touched.empty()) {
        VkRect2D& last = touched.back();
        const glm::ivec2 overlap =
            glm::min(endOf(last), endOf(texels)) - glm::max(firstOf(last), firstOf(texels));
        if (overlap.x > 0 && overlap.y > 0) {
            const glm::ivec2 first = glm::min(firstOf(last), firstOf(texels));
            const glm::uvec2 count{glm::max(endOf(last), endOf(texels)) - first};
            last = {{first.x, first.y}, {count.x, count.y}};
            return;
        }
    }
    touched.push_back(texels);
}

}  // namespace

SunShadows::SunShadows(Content& content, uint32_t size, size_t views)
    : content_{content}, size_{size}, touched_(views * cascadeCount, {VkRect2D{{}, {size, size}}}) {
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
            list.shadows.push_back(
                {endSunWindow(window, camera.origin, list), false, layer, list.shadowClears.size(), 1});
            list.shadowClears.push_back({window.texels, 0, 1});
        }

        std::vector<VkRect2D>& touched = touched_[layer];
        ShadowRun moving{.moving = true,
                         .layer = layer,
                         .firstClear = list.shadowClears.size(),
                         .clearCount = touched.size()};
        for (const VkRect2D& texels : touched) list.shadowClears.push_back({texels, 0, 1});
        touched.clear();
        addMovers(cascades, cascade, camera, movers, touched, list);
        moving.run = endSunWindow(cascades.whole(cascade), camera.origin, list);
        if (moving.run.count + moving.clearCount > 0) list.shadows.push_back(moving);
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
                           const Movers& movers, std::vector<VkRect2D>& touched, DrawList& list) const {
    const SunWindow whole = cascades.whole(cascade);
    Viewpoint sun = viewpointOf(whole, cascade, camera);
    sun.detailScale = camera.detailScale * shadowCoarseness;
    const float leastRadius = 2 * Cascades::widthOf(cascade) / static_cast<float>(size_);
    const Frustum finer = cascades.core(cascade > 0 ? cascade - 1 : 0);
    const auto admit = [&](Vec3 centre, float radius) {
        const bool matters =
            radius >= leastRadius && sun.frustum.mayShow(centre, radius) &&
            (cascade == 0 || !finer.holds(centre, radius)) &&
            camera.frustum.mayShow(centre, radius, content_.light.sun().direction * (-shadowReach * radius));
        if (matters) addTouched(whole.texelsUnder(centre - camera.origin, radius), touched);
        return matters;
    };
    for (PlacedModel& model : movers.models) {
        if (model.instance->castsShadow && !model.instance->firstPerson && admit(model.centre, model.radius))
            content_.models.addDraws(list, sun, model);
    }
    for (const BrushInstance& brush : movers.brushes) {
        const Bounds bounds = content_.surfaces.boundsOf(brush.brushModel);
        if (brush.brushModel != 0 && !bounds.empty() &&
            admit(brush.placement.apply(bounds.centre()), glm::length(bounds.size()) / 2))
            content_.surfaces.addDraws(list, sun, brush);
    }
}

}  // namespace oiw::render
