#include "render/moving_shadows.h"

#include <algorithm>
#include <bit>

namespace oiw::render {
namespace {

// In its own radii, how far from a moving thing its shadow is looked for. A helicopter's falls the furthest.
constexpr float shadowReach = 12;
// A shadow shows less of a shape than a picture does.
constexpr float shadowCoarseness = 2;
// A texel of an inch shows no more than a picture does from this far.
constexpr float distanceForTexel = 600;
// Texels are the finest up to this many inches from a camera, and double with the distance.
constexpr float finestReach = 450;
constexpr int blankTexels = 3;  // around a caster, for the filter; shaders/shadows.glsl has the same
// Each costs every pixel a test. Those that look smallest go first.
constexpr size_t castersForView = 64;

}  // namespace

MovingShadows::MovingShadows(Content& content, uint32_t atlasSize, uint32_t cascadeSize)
    : content_{content}, atlasSize_{atlasSize}, finestInches_{double{Cascades::widthOf(0)} / cascadeSize} {}

double MovingShadows::texelInchesAt(float distance) const {
    return finestInches_ * std::bit_ceil(static_cast<uint32_t>(distance / finestReach) + 1);
}

void MovingShadows::consider(const Part& part, uint32_t views, Vec3 centre, float radius) {
    const float farthest = Cascades::widthOf(cascadeCount - 1) / 2;
    const Vec3 sweep = content_.light.sun().direction * (-shadowReach * radius);
    Caster caster{.views = views, .distance = farthest, .firstPart = parts_.size()};
    for (size_t number = 0; number < views_.size(); ++number) {
        const std::optional<ShadowedView>& view = views_[number];
        if (!view || (views >> number & 1) == 0 || !view->camera.frustum.mayShow(centre, radius, sweep))
            continue;
        const Vec2 away{glm::abs(view->cascades->across(centre - view->camera.origin))};
        const float distance = std::max(std::max(away.x, away.y) - radius, 0.0F);
        if (!(distance < farthest) || !(radius < 1e6F) || radius < 2 * texelInchesAt(distance)) continue;
        caster.seenBy |= 1U << number;
        if (distance >= caster.distance) continue;
        caster.distance = distance;
        caster.nearestView = number;
        caster.least = view->cascades->across(centre) - double{radius};
        caster.most = caster.least + 2.0 * radius;
    }
    if (caster.seenBy == 0) return;
    parts_.push_back(part);

    // A soldier's body, head and gun come one after the other, and share a rectangle.
    if (!casters_.empty() && casters_.back().views == views) {
        Caster& last = casters_.back();
        Caster both = last.distance <= caster.distance ? last : caster;
        both.least = glm::min(last.least, caster.least);
        both.most = glm::max(last.most, caster.most);
        both.seenBy = last.seenBy | caster.seenBy;
        both.firstPart = last.firstPart;
        both.partCount = last.partCount + 1;
        if (both.side() <= 1.2 * std::max(last.side(), caster.side())) {
            last = both;
            return;
        }
    }
    casters_.push_back(caster);
}

// In shelves, the tallest first. False if they do not fit.
bool MovingShadows::pack(double coarseness) {
    for (Caster& caster : casters_) {
        caster.texelInches = texelInchesAt(caster.distance);
        while (caster.side() / caster.texelInches > 0.48 * atlasSize_) caster.texelInches *= 2;
        caster.texelInches *= coarseness;
        const glm::dvec2 first = glm::floor(caster.least / caster.texelInches) - double{blankTexels};
        const glm::uvec2 size{glm::ceil(caster.most / caster.texelInches) + double{blankTexels} - first};
        caster.corner = first * caster.texelInches;
        caster.texels.extent = {size.x, size.y};
    }
    std::ranges::sort(casters_, std::greater{},
                      [](const Caster& caster) { return caster.texels.extent.height; });
    glm::uvec2 next{0};
    uint32_t shelfEnd = 0;
    for (Caster& caster : casters_) {
        const auto [width, height] = caster.texels.extent;
        if (next.x + width > atlasSize_) next = {0, shelfEnd};
        caster.texels.offset = {static_cast<int32_t>(next.x), static_cast<int32_t>(next.y)};
        shelfEnd = std::max(shelfEnd, next.y + height);
        next.x += width;
    }
    return shelfEnd <= atlasSize_;
}

void MovingShadows::draw(const Caster& caster, float clock, DrawList& list) {
    const ShadowedView& view = views_[caster.nearestView].value();
    const Vec3 camera = view.camera.origin;
    const Axes axes{content_.light.sun().direction, Vec3{view.data->shadowX}, Vec3{view.data->shadowY}};
    const Vec2 half{glm::dvec2{caster.texels.extent.width, caster.texels.extent.height} *
                    (caster.texelInches / 2)};
    const Vec2 middle{caster.corner + glm::dvec2{half} - view.cascades->across(camera)};
    const Viewpoint sun{
        .origin = camera,
        .frustum = Frustum::prism(camera + axes.toWorld({0, middle}), axes, half),
        .detailScale = view.camera.detailScale * shadowCoarseness,
        .drawsSolids = true,
        .sunlight = {{.detailDistance = static_cast<float>(caster.texelInches) * distanceForTexel}}};
    for (const Part& part : std::span{parts_}.subspan(caster.firstPart, caster.partCount)) {
        if (part.model != nullptr) content_.models.addDraws(list, sun, *part.model);
        if (part.brush != nullptr) content_.surfaces.addDraws(list, sun, *part.brush);
    }
    list.movingShadows.push_back(list.endShadow(
        caster.texels,
        {Vec4{axes.left, -middle.x} / half.x, Vec4{axes.up, -middle.y} / half.y, view.cascades->depthPlane()},
        {camera, clock}));
}

void MovingShadows::describe(std::span<const std::optional<ShadowedView>> views, Movers& movers, float clock,
                             DrawList& list) {
    views_ = views;
    parts_.clear();
    casters_.clear();
    for (PlacedModel& model : movers.models()) {
        if (model.instance->castsShadow && !model.instance->firstPerson)
            consider({.model = &model}, model.views, model.centre, model.radius);
    }
    for (const auto& [brush, viewBits] : movers.brushes()) {
        if (const Bounds bounds = content_.surfaces.boundsOf(brush.brushModel); !bounds.empty())
            consider({.brush = &brush}, viewBits, brush.placement.apply(bounds.centre()),
                     glm::length(bounds.size()) / 2);
    }
    if (const size_t most = castersForView * views.size(); casters_.size() > most) {
        std::ranges::nth_element(casters_, casters_.begin() + static_cast<ptrdiff_t>(most), {},
                                 [](const Caster& caster) { return caster.distance / caster.side(); });
        casters_.resize(most);
    }
    for (double coarseness = 1; !pack(coarseness);) coarseness *= 2;
    for (const Caster& caster : casters_) draw(caster, clock, list);

    const auto atlas = static_cast<float>(atlasSize_);
    for (size_t number = 0; number < views.size(); ++number) {
        const std::optional<ShadowedView>& view = views[number];
        if (!view) continue;
        const glm::dvec2 camera = view->cascades->across(view->camera.origin);
        view->data->firstCaster = static_cast<uint32_t>(list.casters.size());
        for (const Caster& caster : casters_) {
            if ((caster.seenBy >> number & 1) == 0) continue;
            const auto& [offset, extent] = caster.texels;
            const glm::dvec2 half = glm::dvec2{extent.width, extent.height} / 2.0;
            list.casters.push_back({.place = {Vec2{caster.corner + half * caster.texelInches - camera},
                                              Vec2{half * caster.texelInches}},
                                    .inAtlas = {(Vec2{offset.x, offset.y} + Vec2{half}) / atlas, 1 / atlas,
                                                caster.texelInches}});
        }
        view->data->casterCount = static_cast<uint32_t>(list.casters.size()) - view->data->firstCaster;
    }
}

}  // namespace oiw::render
