#include "render/describer.h"

#include <algorithm>
#include <cmath>

#include "render/optics.h"
#include "render/point_lights.h"
#include "render/sieve.h"
#include "render/sprite_tiles.h"
#include "render/studio_light.h"

namespace oiw::render {
namespace {

constexpr float maskDistance = firstPersonNear * 1.001F;
constexpr float scopeRim = 1.07F;  // its outer radius over its inner

// Detail distances are meant for CoD4's default view, 65 degrees wide at 4:3.
constexpr float defaultVerticalTangent = 0.4778F;

constexpr double clockPeriod = 100;  // water's waves repeat after this many seconds
constexpr float sunDistance = 1e6F;
constexpr float flareScreenHeight = 480;

// The part of `viewport` that lies in the picture, in an image of `size` that stands for the picture.
VkRect2D areaOf(const Viewport& viewport, VkExtent2D picture, VkExtent2D size) {
    const auto limit = [](int64_t at, int64_t end, int64_t scaledEnd) {
        return static_cast<uint32_t>(std::clamp<int64_t>(at, 0, end) * scaledEnd / end);
    };
    const uint32_t left = limit(viewport.x, picture.width, size.width);
    const uint32_t top = limit(viewport.y, picture.height, size.height);
    const uint32_t right =
        std::max(left, limit(int64_t{viewport.x} + viewport.width, picture.width, size.width));
    const uint32_t bottom =
        std::max(top, limit(int64_t{viewport.y} + viewport.height, picture.height, size.height));
    return {{static_cast<int32_t>(left), static_cast<int32_t>(top)}, {right - left, bottom - top}};
}

bool isEmpty(VkRect2D area) {
    return area.extent.width == 0 || area.extent.height == 0;
}

Vec2 sizeOf(VkRect2D area) {
    return {area.extent.width, area.extent.height};
}

Vec4 vectorOf(VkRect2D area) {
    return {area.offset.x, area.offset.y, sizeOf(area)};
}

// `place` goes from -1 to 1 across the area, and down it.
Vec2 pixelIn(VkRect2D area, Vec2 place) {
    return Vec2{area.offset.x, area.offset.y} + sizeOf(area) * (place * 0.5F + 0.5F);
}

void setProjection(const Axes& axes, Vec2 tangents, float nearPlane, ViewData& data) {
    data.clipX = {-axes.left / tangents.x, 0};
    data.clipY = {-axes.up / tangents.y, 0};
    data.clipZ = {0, 0, 0, nearPlane};
    data.clipW = {axes.forward, 0};
}

// Returns the first of them.
uint32_t addProjections(const std::array<ViewData, 2>& projections, DrawList& list) {
    list.viewData.insert(list.viewData.end(), projections.begin(), projections.end());
    return static_cast<uint32_t>(list.viewData.size() - projections.size());
}

}  // namespace

void Describer::restartShadows(uint32_t size, size_t views) {
    shadows_.reset();
    if (size > 0 && content_.light.sun().colour != Vec3{0}) shadows_.emplace(content_, size, views);
}

void Describer::forgetPictures() {
    for (Viewer& viewer : viewers_) {
        viewer.daze = {};
        viewer.history = {};
    }
}

void Describer::describe(const Frame& frame, const FrameSizes& sizes, DrawList& list) {
    list.clear();
    ++list.frameNumber;
    list.stillInstances = content_.staticModels.instances();
    clock_ = std::fmod(clock_ + frame.seconds, clockPeriod);
    viewers_.resize(std::max(frame.views.size(), maxPlayerViews));
    flares_.clear();
    movers_.gather(frame, content_.models);
    const bool isTemporal = quality_.temporal && playerViewCount(frame) <= maxPlayerViews;
    if (isTemporal) motions_.follow(movers_);
    framed_.clear();
    for (size_t number = 0; number < frame.views.size(); ++number) {
        const View& view = frame.views[number];
        const VkRect2D area = areaOf(view.viewport, sizes.picture, sizes.scene);
        const VkRect2D pictureArea = areaOf(view.viewport, sizes.picture, sizes.picture);
        if (isEmpty(area) || isEmpty(pictureArea)) continue;
        framed_.push_back({view, number, pictureArea, area,
                           viewpointOf(view.camera, sizeOf(area), sizeOf(area).y), sharedData(view)});
    }
    for (Framed& framed : framed_) {
        if (framed.view.isPreview) continue;
        framed.viewpoint.coarseness = static_cast<float>(sizes.scene.height) / sizeOf(framed.area).y;
        if (!isTemporal) continue;
        framed.history = &viewers_[framed.number].history;
        framed.history->advance(framed.view, vectorOf(framed.area), list.frameNumber, frame.seconds);
    }
    if (shadows_) {
        for (Framed& framed : framed_) {
            if (!framed.view.isPreview)
                shadows_->follow(framed.number, framed.viewpoint, framed.shared, list);
        }
        shadows_->finish(movers_, static_cast<float>(clock_), list);
    }
    for (const Framed& framed : framed_) describeView(frame, framed, list);
    describeOverlay(frame.overlay, sizes.picture, list);
}

// For a picture of `size` within a view of `viewHeight`. A wide view keeps its detail, so that nobody loses
// sight of things by choosing one.
Viewpoint Describer::viewpointOf(const Camera& camera, Vec2 size, float viewHeight) const {
    const Vec2 tangents = halfTangents(camera.verticalFov, size);
    return {.origin = camera.origin,
            .frustum = {camera.origin, camera.axes, tangents},
            .detailScale = std::min(tangents.y * (viewHeight / size.y) / defaultVerticalTangent, 1.0F),
            .drawsSolids = quality_.shadesScreen()};
}

ViewData Describer::sharedData(const View& view) const {
    const assets::Sun sun = view.isPreview ? studioSun() : content_.light.sun();
    const Axes sunAxes = Cascades::axesOf(sun.direction);
    // A preview's fog hides only the sky.
    const assets::Fog fog = view.isPreview ? assets::Fog{.start = 1e5F, .halfway = 1, .colour = Vec3{0}}
                                           : view.fog.value_or(content_.fog);
    return {.sunDirection = {sun.direction, 0},
            .sunColour = {sun.colour, 0},
            .fogColour = {fog.colour, 0},
            .fogRange = {fog.start, fog.halfway > 0 ? 1 / fog.halfway : 0, 0, 0},
            .shadowX = {sunAxes.left, 0},
            .shadowY = {sunAxes.up, 0},
            .hasOriginalLook = quality_.originalLook ? 1U : 0U};
}

void Describer::describeView(const Frame& frame, const Framed& framed, DrawList& list) {
    const auto& [view, number, pictureArea, area, viewpoint, shared, history] = framed;
    const Camera& camera = view.camera;
    const Vec2 size = sizeOf(area);
    const VkRect2D inset = view.scope ? scopeArea(*view.scope, area) : VkRect2D{};
    if (!isEmpty(inset)) {
        // A black disc spares the shading of what the scope will cover, and its edge is left as the rim.
        const float radius = halfTangents(camera.firstPersonVerticalFov, size).y * sizeOf(inset).y / size.y;
        Pane{camera.axes, maskDistance}.addRing(list, content_.blackMask, 0, radius * scopeRim);
    }
    DescribedView described{.number = number,
                            .isPreview = view.isPreview,
                            .pictureArea = pictureArea,
                            .age = history != nullptr ? std::optional{history->age()} : std::nullopt,
                            .shot = describeShot(framed, camera, viewpoint, area, true, shared, list),
                            .development = describeFilm(frame, number, pictureArea, area)};
    if (view.scope && !isEmpty(inset)) described.scope = describeScope(framed, *view.scope, list);
    list.views.push_back(described);
}

Shot Describer::describeScope(const Framed& framed, const Scope& scope, DrawList& list) {
    const VkRect2D area = framed.area;
    const VkRect2D inset = scopeArea(scope, area);
    const Vec2 size = sizeOf(inset);
    Camera camera = scope.camera;
    // The circle is a whole number of pixels, which must not change the magnification.
    const float rounding = size.y / (scope.size * sizeOf(area).y);
    camera.verticalFov = 2 * atan2Degrees(halfTangents(camera.verticalFov, size).y * rounding, 1);
    camera.firstPersonVerticalFov = 90;  // so that the circle's radius is 1
    Pane{camera.axes, maskDistance}.addRing(list, content_.unseenMask, 1, 2);
    if (scope.reticle) {
        const Technique& reticle = content_.quads.techniques(*scope.reticle).reticle;
        if (reticle.material->isDrawn()) Pane{camera.axes, 1}.addSquare(list, reticle, 1);
    }

    // It reads the view's shadow maps, from wherever it stands in them.
    ViewData data = framed.shared;
    const Vec3 moved = camera.origin - framed.view.camera.origin;
    data.shadowDepth.w += glm::dot(Vec3{data.shadowDepth}, moved);
    data.casterShift = {glm::dot(moved, Vec3{data.shadowX}), glm::dot(moved, Vec3{data.shadowY}), 0, 0};
    for (size_t cascade = 0; cascade < cascadeCount; ++cascade)
        data.cascades[cascade] += data.casterShift / Cascades::widthOf(cascade);
    return describeShot(framed, camera, viewpointOf(camera, size, sizeOf(area).y), inset, false, data, list);
}

Shot Describer::describeShot(const Framed& framed, const Camera& camera, const Viewpoint& viewpoint,
                             VkRect2D area, bool withFirstPerson, ViewData data, DrawList& list) {
    const View& view = framed.view;
    const Vec2 tangents = halfTangents(camera.verticalFov, sizeOf(area));
    const Vec2 gunTangents = halfTangents(camera.firstPersonVerticalFov, sizeOf(area));
    data.origin = {camera.origin, clock_};
    data.right = {-camera.axes.left, 0};
    data.down = {-camera.axes.up, 0};
    data.tangents = {tangents, gunTangents};
    data.area = vectorOf(area);
    choosePointLights(view.lights, viewpoint, quality_.pointLights, data);

    if (!view.isPreview) {
        content_.surfaces.addDraws(list, viewpoint, {});
        for (const BrushInstance& brush : view.brushes) {
            if (brush.brushModel == 0) continue;
            content_.surfaces.addDraws(
                list, viewpoint, brush,
                framed.history != nullptr ? motions_.before(brush, framed.number) : nullptr);
        }
        content_.staticModels.addDraws(list, viewpoint);
        addSunSprite(list);
    }
    for (size_t index = 0; index < view.models.size(); ++index) {
        PlacedModel* model = movers_.modelOf(framed.number, index);
        if (model == nullptr || view.models[index].onlyShadow) continue;
        if (model->instance->firstPerson ? withFirstPerson
                                         : viewpoint.frustum.mayShow(model->centre, model->radius))
            content_.models.addDraws(list, viewpoint, *model);
    }
    list.addSky(content_.sky);
    content_.quads.addSprites(list, viewpoint, view, std::span{data.lights}.first(data.lightCount),
                              withFirstPerson);

    std::array projections{data, data};
    setProjection(camera.axes, tangents, worldNear, projections[0]);
    setProjection(camera.axes, gunTangents, firstPersonNear, projections[1]);
    const uint32_t steady = addProjections(projections, list);
    uint32_t jittered = steady;
    if (framed.history != nullptr) {
        framed.history->apply(projections, !withFirstPerson);
        jittered = addProjections(projections, list);
    }
    Shot shot = list.endShot(area, jittered, steady);
    if (quality_.sifts) planSifting(shot, list);
    shot.blendedSteps = planBlending(shot.blended, list);
    shot.frontSteps = planBlending(shot.front, list);
    return shot;
}

void Describer::addSunSprite(DrawList& list) const {
    const assets::SunFlare& sun = content_.sunFlare;
    if (!content_.sunSprite || !quality_.highRange) return;
    const Axes axes = Cascades::axesOf(sun.direction);
    // Its size is in pixels of a 640x480 screen at the default field of view.
    const float half = sun.spriteSize * defaultVerticalTangent / flareScreenHeight;
    const auto corner = [&](float left, float up) {
        return axes.toWorld({1, left * half, up * half}) * sunDistance;
    };
    list.addQuad(content_.quads.techniques(*content_.sunSprite).reticle,
                 quadOf({corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)}), false);
}

Development Describer::describeFilm(const Frame& frame, size_t number, VkRect2D pictureArea, VkRect2D area) {
    const View& view = frame.views[number];
    const assets::SunFlare& sun = content_.sunFlare;
    const Vec3 towardsSun = view.camera.axes.toLocal(sun.direction);
    Viewer& viewer = viewers_[number];
    if (viewer.reading) viewer.eye.adapt(*viewer.reading, sun, towardsSun.x, frame.seconds);
    const bool isMetered = quality_.highRange && !view.isPreview && playerViewCount(frame) <= maxPlayerViews;
    if (!isMetered) viewer.eye = {};

    Development development =
        develop(view, viewer.eye, std::exchange(viewer.daze, view.daze), frame.seconds, quality_);
    development.isMetered = isMetered;
    if (towardsSun.x < 0.01F) return development;

    const Vec2 place = Vec2{-towardsSun.y, -towardsSun.z} / towardsSun.x /
                       halfTangents(view.camera.verticalFov, sizeOf(area));
    development.sunPixel = pixelIn(area, place);
    const float size =
        glm::mix(sun.flareSizes.x, sun.flareSizes.y, shareOf(sun.flare, towardsSun.x)) / flareScreenHeight;
    const float strength = size > 0 ? viewer.eye.flare() : 0;
    if (!content_.flareSprite) {
        development.grading.flare = {development.sunPixel, size * sizeOf(area).y / 2, strength};
    } else if (strength > 0) {
        // Cut to its own view.
        const Vec2 half{size * sizeOf(pictureArea).y / 2};
        const Vec2 corner = pixelIn(pictureArea, place) - half;
        const Vec2 least = glm::max(corner, pixelIn(pictureArea, Vec2{-1}));
        const Vec2 most = glm::max(glm::min(corner + half * 2.0F, pixelIn(pictureArea, Vec2{1})), least);
        flares_.push_back({rectangle(least, most - least),
                           {1, 1, 1, strength},
                           *content_.flareSprite,
                           (least - corner) / (half * 2.0F),
                           (most - corner) / (half * 2.0F)});
    }
    return development;
}

void Describer::describeOverlay(std::span<const OverlayQuad> quads, VkExtent2D size, DrawList& list) const {
    for (const OverlayQuad& quad : flares_) content_.quads.addOverlay(list, quad);
    for (const OverlayQuad& quad : quads) content_.quads.addOverlay(list, quad);
    list.viewData.push_back({.clipX = {2.0F / static_cast<float>(size.width), 0, 0, -1},
                             .clipY = {0, 2.0F / static_cast<float>(size.height), 0, -1},
                             .clipZ = {0, 0, 0, 0.5F},
                             .clipW = {0, 0, 0, 1}});
    list.endOverlay({{}, size}, static_cast<uint32_t>(list.viewData.size() - 1));
}

}  // namespace oiw::render
