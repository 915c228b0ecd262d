// The models and brush models of a frame's views, each once however many views have it.
#pragma once

#include "render/models.h"

namespace oiw::render {

struct PlacedBrush {
    BrushInstance instance;
    uint32_t views = 0;  // as a PlacedModel's
};

inline bool isSamePlace(const Transform& a, const Transform& b) {
    return a.origin == b.origin && a.axes.forward == b.axes.forward && a.axes.left == b.axes.left &&
           a.axes.up == b.axes.up;
}

// Those that are no previews.
size_t playerViewCount(const Frame& frame);

class Movers {
public:
    void gather(const Frame& frame, const Models& models);

    // Parts that follow each other in a view do so here too.
    std::span<PlacedModel> models() { return models_; }
    std::span<const PlacedBrush> brushes() const { return brushes_; }
    // The one for `frame.views[view].models[index]`. Null for ModelHandle::None.
    PlacedModel* modelOf(size_t view, size_t index) {
        const uint32_t number = numbers_[firstOfView_[view] + index];
        return number != nothing ? &models_[number] : nullptr;
    }

private:
    static constexpr uint32_t nothing = UINT32_MAX;

    uint32_t& entryFor(const ModelInstance& instance, uint32_t viewBit);
    void addBrushes(std::span<const BrushInstance> brushes, uint32_t viewBit);

    std::vector<PlacedModel> models_;
    std::vector<PlacedBrush> brushes_;
    std::vector<uint32_t> numbers_;  // in `models_`, of all the views' instances in turn
    std::vector<size_t> firstOfView_;
    std::vector<uint32_t> table_;  // numbers again, by hash
};

}  // namespace oiw::render
