#include "render/content.h"

#include <algorithm>

#include "base/text.h"
#include "render/optics.h"

namespace oiw::render {
namespace {

// Inches. A player's eyes are never nearer to a wall, but a weapon's stock nearly touches them.
constexpr float worldNear = 2;
constexpr float firstPersonNear = 0.1F;
constexpr float maskDistance = firstPersonNear * 1.001F;

constexpr float scopeRim = 1.07F;  // its outer radius over its inner

// Detail distances are meant for CoD4's default view, 65 degrees wide at 4:3.
constexpr float defaultVerticalTangent = 0.4778F;

constexpr std::array<uint8_t, 4> plainSkyColour{120, 140, 165, 255};

assets::Material plainColour() {
    return {.shading = assets::Shading::Unlit,
            .state = {.source = assets::BlendFactor::SourceAlpha,
                      .destination = assets::BlendFactor::InverseSourceAlpha,
                      .depthWrite = false},
            .sortKey = 48,
            .colourMap = {"$white"}};
}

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

// The part of `viewport` that lies in the picture.
VkRect2D clipped(const Viewport& viewport, VkExtent2D size) {
    const auto limit = [](int64_t at, uint32_t end) {
        return static_cast<uint32_t>(std::clamp<int64_t>(at, 0, end));
    };
    const uint32_t left = limit(viewport.x, size.width);
    const uint32_t top = limit(viewport.y, size.height);
    const uint32_t right = std::max(left, limit(int64_t{viewport.x} + viewport.width, size.width));
    const uint32_t bottom = std::max(top, limit(int64_t{viewport.y} + viewport.height, size.height));
    return {{static_cast<int32_t>(left), static_cast<int32_t>(top)}, {right - left, bottom - top}};
}

bool isEmpty(VkRect2D area) {
    return area.extent.width == 0 || area.extent.height == 0;
}

// For a picture of `size` within a view of `viewHeight`. A wide view keeps its detail, so that nobody loses
// sight of things by choosing one.
Viewpoint viewpointOf(const Camera& camera, Vec2 size, float viewHeight) {
    const Vec2 tangents = halfTangents(camera.verticalFov, size);
    return {camera.origin,
            {camera.origin, camera.axes, tangents},
            std::min(tangents.y * (viewHeight / size.y) / defaultVerticalTangent, 1.0F)};
}

ViewData projection(const Camera& camera, Vec2 tangents, float nearPlane, const assets::Sun& sun,
                    const assets::Fog& fog) {
    return {.clipX = {-camera.axes.left / tangents.x, 0},
            .clipY = {-camera.axes.up / tangents.y, 0},
            .clipW = {camera.axes.forward, nearPlane},
            .origin = {camera.origin, 0},
            .sunDirection = {sun.direction, 0},
            .sunColour = {sun.colour, 0},
            .fogColour = {fog.colour, 0},
            .fogRange = {fog.start, fog.halfway > 0 ? 1 / fog.halfway : 0, 0, 0}};
}

}  // namespace

Content::Content(const Device& device, const Bindings& bindings, Pipelines& pipelines,
                 const assets::Library& library, const assets::GfxWorld& world, const assets::Fog& fog,
                 base::Jobs& jobs)
    : bindings_{bindings},
      pipelines_{pipelines},
      jobs_{jobs},
      fog_{fog},
      uploader_{device},
      sets_{device, bindings},
      light_{library, world, bindings, uploader_, sets_},
      materials_{library, uploader_, pipelines, light_.hasProbes()},
      models_{materials_, uploader_, light_},
      surfaces_{world, materials_, uploader_, light_},
      staticModels_{library, world, models_, light_} {
    loadSky(library, world);
    const GpuMaterial& white = materials_.add({.material = plainColour()});
    addQuadMaterial(white);  // MaterialHandle::White
    lens_ = {.material = &lensMaterial_,
             .pipeline = pipelines_.request({.geometry = Geometry::Lens}),
             .state = {.cull = assets::Cull::None, .depthWrite = false, .depthTest = false}};
    opaqueMask_ = {.material = &white,
                   .pipeline = pipelines_.request({.geometry = Geometry::SceneQuad}),
                   .state = {.cull = assets::Cull::None}};
    unseenMask_ = opaqueMask_;
    unseenMask_.pipeline = pipelines_.request({.geometry = Geometry::SceneQuad,
                                               .source = assets::BlendFactor::Zero,
                                               .destination = assets::BlendFactor::One});
}

void Content::loadSky(const assets::Library& library, const assets::GfxWorld& world) {
    const std::string name = assets::resolveSky(library, wantedSky(library, world), world.sun.colour);
    std::optional<assets::Pixels> cube = name.empty() ? std::nullopt : library.pixels(name);
    if (!cube || cube->faceCount != 6 || !uploader_.accepts(*cube)) cube = solidPixels(plainSkyColour, 6);

    skyImage_ = uploader_.upload({&*cube, 1}, VK_IMAGE_VIEW_TYPE_CUBE);
    skyMaterial_.set =
        sets_.forTextures(std::array{BoundTexture{skyImage_.view.get(), bindings_.plainSampler()}});
    sky_ = {.material = &skyMaterial_,
            .pipeline = pipelines_.request({.geometry = Geometry::Sky}),
            .state = {.cull = assets::Cull::None, .depthWrite = false}};
}

MaterialHandle Content::material(std::string_view name) {
    std::string key = base::toLower(name);
    if (const auto known = quadMaterials_.find(key); known != quadMaterials_.end()) return known->second;
    return quadMaterials_[std::move(key)] = addQuadMaterial(materials_.resolve({.name = std::string{name}}));
}

MaterialHandle Content::addQuadMaterial(const GpuMaterial& material) {
    quadTechniques_.push_back({materials_.technique(material, Geometry::SceneQuad, DirectLight::None),
                               materials_.technique(material, Geometry::HudQuad, DirectLight::None),
                               materials_.reticleTechnique(material)});
    return static_cast<MaterialHandle>(quadTechniques_.size() - 1);
}

const Content::QuadTechniques& Content::techniques(MaterialHandle handle) const {
    OIW_ASSERT(static_cast<size_t>(handle) < quadTechniques_.size());
    return quadTechniques_[static_cast<size_t>(handle)];
}

void Content::finishLoading() {
    pipelines_.compileRequested(jobs_);
    materials_.finishLoading(jobs_, bindings_, sets_);
    uploader_.finish();
}

void Content::describe(const Frame& frame, VkExtent2D size, DrawList& list) {
    list.clear();
    for (const View& view : frame.views) {
        const VkRect2D area = clipped(view.viewport, size);
        if (!isEmpty(area)) describeView(view, frame.bones, area, list);
    }
    describeOverlay(frame.overlay, size, list);
}

void Content::describeLenses(const Frame& frame, VkExtent2D size, VkDescriptorSet source, DrawList& list) {
    lensMaterial_.set = source;
    for (const View& view : frame.views) {
        const VkRect2D area = clipped(view.viewport, size);
        if (isEmpty(area)) continue;
        list.add({.technique = lens_, .count = 3}, 0);
        list.endLens(area, static_cast<uint32_t>(list.viewData.size()));
        list.viewData.push_back(lensData(view, area, size));
    }
}

uint32_t Content::addProjections(const Camera& camera, Vec2 size, DrawList& list) const {
    const auto first = static_cast<uint32_t>(list.viewData.size());
    list.viewData.push_back(
        projection(camera, halfTangents(camera.verticalFov, size), worldNear, light_.sun(), fog_));
    list.viewData.push_back(projection(camera, halfTangents(camera.firstPersonVerticalFov, size),
                                       firstPersonNear, light_.sun(), fog_));
    return first;
}

void Content::describeView(const View& view, std::span<const Transform> bones, VkRect2D area,
                           DrawList& list) {
    const Camera& camera = view.camera;
    const Vec2 size{area.extent.width, area.extent.height};
    const VkRect2D inset = view.scope ? scopeArea(*view.scope, area) : VkRect2D{};
    if (!isEmpty(inset)) {
        // A black disc spares the shading of what the scope will cover, and its edge is left as the rim.
        const float radius = halfTangents(camera.firstPersonVerticalFov, size).y *
                             static_cast<float>(inset.extent.height) / size.y;
        Pane{camera.axes, maskDistance}.addRing(list, opaqueMask_, 0, radius * scopeRim, {0, 0, 0, 1});
    }
    describeScenery(view, viewpointOf(camera, size, size.y), bones, true, list);
    list.endView(area, addProjections(camera, size, list));
    if (view.scope && !isEmpty(inset)) describeScope(view, *view.scope, bones, area, list);
}

void Content::describeScope(const View& view, const Scope& scope, std::span<const Transform> bones,
                            VkRect2D area, DrawList& list) {
    const VkRect2D inset = scopeArea(scope, area);
    const Vec2 size{inset.extent.width, inset.extent.height};
    Camera camera = scope.camera;
    // The circle is a whole number of pixels, which must not change the magnification.
    const float rounding = size.y / (scope.size * static_cast<float>(area.extent.height));
    camera.verticalFov = 2 * atan2Degrees(halfTangents(camera.verticalFov, size).y * rounding, 1);
    camera.firstPersonVerticalFov = 90;  // so that the circle's radius is 1
    Pane{camera.axes, maskDistance}.addRing(list, unseenMask_, 1, 2, Vec4{1});
    describeScenery(view, viewpointOf(camera, size, static_cast<float>(area.extent.height)), bones, false,
                    list);
    if (scope.reticle) {
        const Technique& reticle = techniques(*scope.reticle).reticle;
        if (reticle.material->isDrawn()) Pane{camera.axes, 1}.addSquare(list, reticle, 1);
    }
    list.endScope(inset, addProjections(camera, size, list));
}

void Content::describeScenery(const View& view, const Viewpoint& viewpoint, std::span<const Transform> bones,
                              bool withFirstPerson, DrawList& list) {
    surfaces_.addDraws(list, viewpoint, {});
    for (const BrushInstance& brush : view.brushes) {
        if (brush.brushModel != 0) surfaces_.addDraws(list, viewpoint, brush);
    }
    staticModels_.addDraws(list, viewpoint);
    for (const ModelInstance& model : view.models) {
        if (withFirstPerson || !model.firstPerson) models_.addDraws(list, viewpoint, model, bones);
    }
    list.addSky(sky_);
    for (const Sprite& sprite : view.sprites) {
        if (withFirstPerson || !sprite.firstPerson) describeSprite(sprite, viewpoint, list);
    }
}

void Content::describeSprite(const Sprite& sprite, const Viewpoint& viewpoint, DrawList& list) const {
    const Technique& technique = techniques(sprite.material).sprite;
    const std::array<Vec3, 4>& corners = sprite.corners;
    Bounds bounds;
    for (const Vec3 corner : corners) bounds.add(corner);
    if (!technique.material->isDrawn() || (!sprite.firstPerson && !viewpoint.frustum.mayShow(bounds))) return;

    QuadData quad{.colour = sprite.colour, .uvRange = {sprite.uvMin, sprite.uvMax}};
    for (size_t i = 0; i < corners.size(); ++i) quad.corners[i] = {corners[i] - viewpoint.origin, 1};
    if (technique.lit) {
        const Vec3 normal = normalizeOrZero(glm::cross(corners[2] - corners[0], corners[3] - corners[1]));
        const Vec3 seenSide = glm::dot(normal, viewpoint.origin - corners[0]) < 0 ? -normal : normal;
        quad.colour *= Vec4{light_.onSurface(bounds.centre() + seenSide, seenSide), 1};
    }
    list.addQuad(technique, quad, sprite.firstPerson);
}

void Content::describeOverlay(std::span<const OverlayQuad> quads, VkExtent2D size, DrawList& list) const {
    // With corners at z = 1 the ordinary projection takes pixels to clip space.
    const auto viewData = static_cast<uint32_t>(list.viewData.size());
    list.viewData.push_back({.clipX = {2.0F / static_cast<float>(size.width), 0, -1, 0},
                             .clipY = {0, 2.0F / static_cast<float>(size.height), -1, 0},
                             .clipW = {0, 0, 1, 0.5F}});
    for (const OverlayQuad& source : quads) {
        const Technique& technique = techniques(source.material).overlay;
        QuadData quad{.colour = source.colour, .uvRange = {source.uvMin, source.uvMax}};
        for (size_t i = 0; i < quad.corners.size(); ++i) quad.corners[i] = {source.corners[i], 1, 1};
        if (technique.material->isDrawn()) list.addQuad(technique, quad, false);
    }
    list.endOverlay({{}, size}, viewData);
}

}  // namespace oiw::render
