// Draws are sorted by one number. From its top:
//
//   opaque stages    stage | distance in octaves | pipeline | material
//   blended stages   stage | the material's sort key | nearness
//
// Opaque draws go roughly from near to far, so that hidden pixels fail the depth test before they are
// shaded, and within that by state. Equal keys keep the order in which they were added.
#include "render/draw_list.h"

#include <algorithm>
#include <bit>

namespace oiw::render {
namespace {

// Alpha-tested draws come after the opaque ones because they hinder the GPU's early depth test.
enum class Stage : uint64_t { Mask, FirstPerson, Opaque, AlphaTested, Sky, Blended, FirstPersonBlended };

constexpr uint8_t skySortKey = 5;
constexpr uint32_t verticesPerQuad = 6;

constexpr uint64_t sortKey(Stage stage, uint64_t group, uint64_t rest) {
    return static_cast<uint64_t>(stage) << 56 | group << 48 | rest;
}

uint64_t blendedKey(const Draw& draw, uint32_t nearness) {
    return sortKey(draw.firstPerson ? Stage::FirstPersonBlended : Stage::Blended,
                   draw.technique.material->source.sortKey, nearness);
}

}  // namespace

void DrawList::clear() {
    viewData.clear();
    instances.clear();
    bones.clear();
    quads.clear();
    views.clear();
    lenses.clear();
    overlay = {};
    added_.clear();
    order_.clear();
    sorted_.clear();
}

void DrawList::add(const Draw& draw, float distance) {
    const assets::RenderState& state = draw.technique.state;
    const GpuMaterial& material = *draw.technique.material;
    // The bits of a positive float sort as it does, and their top byte is its octave.
    const auto distanceBits = std::bit_cast<uint32_t>(std::max(distance, 128.0F));
    const bool isDecal = state.polygonOffset > 0;
    if (state.blends() || !state.depthWrite || !state.depthTest ||
        (isDecal && material.source.sortKey > skySortKey)) {
        // Overlapping decals would flicker if their order changed with the camera.
        push(draw, blendedKey(draw, isDecal ? 0 : ~std::bit_cast<uint32_t>(std::max(distance, 1.0F))));
        return;
    }
    Stage stage = state.alphaTest == assets::AlphaTest::None ? Stage::Opaque : Stage::AlphaTested;
    if (draw.firstPerson) stage = Stage::FirstPerson;
    push(draw, sortKey(stage, (distanceBits >> 23) & 0xFF,
                       static_cast<uint64_t>(draw.technique.pipeline) << 32 | material.index));
}

void DrawList::addQuad(const Technique& technique, const QuadData& quad, bool firstPerson) {
    const auto first = static_cast<uint32_t>(quads.size()) * verticesPerQuad;
    quads.push_back(quad);
    if (!added_.empty()) {
        Draw& last = added_.back();
        if (last.mesh == nullptr && last.technique.material == technique.material &&
            last.technique.pipeline == technique.pipeline && last.firstPerson == firstPerson) {
            last.count += verticesPerQuad;
            return;
        }
    }
    const Draw draw{
        .technique = technique, .first = first, .count = verticesPerQuad, .firstPerson = firstPerson};
    push(draw, blendedKey(draw, UINT32_MAX));
}

void DrawList::addMask(const Technique& technique, const QuadData& quad) {
    addQuad(technique, quad, true);
    order_.back().first = sortKey(Stage::Mask, 0, 0);
}

void DrawList::addSky(const Technique& technique) {
    push({.technique = technique, .count = 3}, sortKey(Stage::Sky, 0, 0));
}

void DrawList::endView(VkRect2D area, uint32_t firstViewData) {
    std::sort(order_.begin(), order_.end());
    views.push_back(endRun(area, firstViewData));
}

void DrawList::endScope(VkRect2D area, uint32_t firstViewData) {
    endView(area, firstViewData);
    views.back().clearsDepth = true;
}

void DrawList::endLens(VkRect2D area, uint32_t viewDataIndex) {
    lenses.push_back(endRun(area, viewDataIndex));
}

void DrawList::endOverlay(VkRect2D area, uint32_t firstViewData) {
    overlay = endRun(area, firstViewData);
}

void DrawList::push(const Draw& draw, uint64_t order) {
    order_.emplace_back(order, static_cast<uint32_t>(added_.size()));
    added_.push_back(draw);
}

DrawRun DrawList::endRun(VkRect2D area, uint32_t firstViewData) {
    const DrawRun run{area, firstViewData, sorted_.size(), order_.size()};
    for (const auto& [key, index] : order_) sorted_.push_back(added_[index]);
    added_.clear();
    order_.clear();
    return run;
}

}  // namespace oiw::render
