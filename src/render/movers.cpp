#include "render/movers.h"

#include <algorithm>
#include <bit>

namespace oiw::render {
namespace {

// One view may see only the shadow of what another sees.
bool isSameModel(const ModelInstance& a, const ModelInstance& b) {
    return a.model == b.model && a.firstBone == b.firstBone && a.boneCount == b.boneCount &&
           isSamePlace(a.placement, b.placement) && a.lightingOrigin == b.lightingOrigin &&
           a.leastLight == b.leastLight && a.addedLight == b.addedLight && a.firstPerson == b.firstPerson &&
           a.castsShadow == b.castsShadow;
}

}  // namespace

size_t playerViewCount(const Frame& frame) {
    return static_cast<size_t>(std::ranges::count(frame.views, false, &View::isPreview));
}

// Holds `nothing` unless another view has the same.
uint32_t& Movers::entryFor(const ModelInstance& instance, uint32_t viewBit) {
    uint32_t hash = static_cast<uint32_t>(instance.model) + instance.firstBone * 977;
    for (int axis = 0; axis < 3; ++axis)
        hash = (std::rotl(hash, 13) ^ std::bit_cast<uint32_t>(instance.placement.origin[axis])) * 0x9E3779B1U;
    for (size_t at = hash >> 8;; ++at) {
        uint32_t& entry = table_[at & (table_.size() - 1)];
        if (entry == nothing ||
            ((models_[entry].views & viewBit) == 0 && isSameModel(*models_[entry].instance, instance)))
            return entry;
    }
}

// Views list a map's brush models in one order, and a killcam has those that move elsewhere.
void Movers::addBrushes(std::span<const BrushInstance> brushes, uint32_t viewBit) {
    const size_t earlier = brushes_.size();
    size_t next = 0;
    for (const BrushInstance& brush : brushes) {
        size_t match = next;
        while (match < earlier && (brushes_[match].instance.brushModel != brush.brushModel ||
                                   !isSamePlace(brushes_[match].instance.placement, brush.placement)))
            ++match;
        if (match < earlier) {
            brushes_[match].views |= viewBit;
            next = match + 1;
        } else if (brush.brushModel != 0) {
            brushes_.push_back({brush, viewBit});
        }
    }
}

void Movers::gather(const Frame& frame, const Models& models) {
    models_.clear();
    brushes_.clear();
    numbers_.clear();
    firstOfView_.clear();
    const size_t players = playerViewCount(frame);
    const bool shares = players > 1 && players <= maxPlayerViews;
    size_t count = 0;
    for (const View& view : frame.views) count += view.models.size();
    table_.assign(shares ? std::bit_ceil(2 * count + 1) : 0, nothing);

    for (const View& view : frame.views) {
        const uint32_t bit = view.isPreview ? 0 : 1U << firstOfView_.size() % maxPlayerViews;
        firstOfView_.push_back(numbers_.size());
        if (!view.isPreview) addBrushes(view.brushes, bit);
        for (const ModelInstance& instance : view.models) {
            uint32_t alone = nothing;
            uint32_t& number = shares && !view.isPreview ? entryFor(instance, bit) : alone;
            if (number == nothing && instance.model != ModelHandle::None) {
                number = static_cast<uint32_t>(models_.size());
                models_.push_back(models.place(instance, frame.bones));
            }
            if (number != nothing) models_[number].views |= bit;
            numbers_.push_back(number);
        }
    }
}

}  // namespace oiw::render
