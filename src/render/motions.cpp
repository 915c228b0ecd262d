#include "render/motions.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace oiw::render {
namespace {

// Inches in a frame. Whatever is further from all of its kind is new.
constexpr float longestStride = 96;

uint32_t brushNumberOf(const PlacedBrush& brush) {
    return brush.instance.brushModel;
}

}  // namespace

// The search goes outwards along x, and ends where that alone is too far.
const Motions::Trace* Motions::nearest(const Trace& trace) const {
    const Trace* found = nullptr;
    float reach = longestStride;
    const auto search = [&](auto other, const auto& end) {
        for (;
             other != end && other->kind == trace.kind && std::abs(other->centre.x - trace.centre.x) < reach;
             ++other) {
            const float distance = glm::distance(other->centre, trace.centre);
            if (distance >= reach || (other->views & trace.views) == 0) continue;
            reach = distance;
            found = &*other;
        }
    };
    const auto start = std::lower_bound(last_.models.begin(), last_.models.end(), trace);
    search(start, last_.models.end());
    search(std::make_reverse_iterator(start), last_.models.rend());
    return found;
}

void Motions::follow(Movers& movers) {
    std::swap(now_, last_);
    now_.models.clear();
    now_.bones.clear();
    for (PlacedModel& placed : movers.models()) {
        if (placed.views == 0 || !isFinite(placed.centre)) continue;
        const ModelInstance& instance = *placed.instance;
        const Trace trace{.kind = uint64_t{static_cast<uint32_t>(instance.model)} << 2 |
                                  (instance.firstPerson ? 2U : 0U) | (placed.bones.empty() ? 0U : 1U),
                          .centre = placed.centre,
                          .views = placed.views,
                          .placement = instance.placement,
                          .firstBone = static_cast<uint32_t>(now_.bones.size())};
        now_.models.push_back(trace);
        now_.bones.insert(now_.bones.end(), placed.bones.begin(), placed.bones.end());

        placed.moves = true;
        const Trace* earlier = nearest(trace);
        if (earlier == nullptr) continue;
        placed.placementBefore = &earlier->placement;
        placed.bonesBefore = std::span{last_.bones}.subspan(earlier->firstBone, placed.bones.size());
        placed.moves = instance.firstPerson || !isSamePlace(earlier->placement, instance.placement) ||
                       !std::ranges::equal(placed.bones, placed.bonesBefore, isSamePlace);
    }
    std::sort(now_.models.begin(), now_.models.end());
    now_.brushes.assign(movers.brushes().begin(), movers.brushes().end());
    std::ranges::sort(now_.brushes, {}, brushNumberOf);
}

const Transform* Motions::before(const BrushInstance& brush, size_t view) const {
    const Transform* found = nullptr;
    float reach = longestStride;
    const auto first = std::ranges::lower_bound(last_.brushes, brush.brushModel, {}, brushNumberOf);
    const auto end = std::ranges::upper_bound(last_.brushes, brush.brushModel, {}, brushNumberOf);
    for (const auto& [earlier, views] : std::span{first, end}) {
        if ((views >> view % maxPlayerViews & 1) == 0) continue;
        if (isSamePlace(earlier.placement, brush.placement)) return nullptr;
        if (const float distance = glm::distance(earlier.placement.origin, brush.placement.origin);
            distance < reach) {
            reach = distance;
            found = &earlier.placement;
        }
    }
    return found;
}

}  // namespace oiw::render
