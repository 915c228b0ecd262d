// The draws of a pass are sorted by one number. From its top:
//
//   depth and opaque stages   stage | distance in octaves | pipeline | material
//   later stages              stage | the material's sort key | nearness
//
// Whichever pass lays the depth goes roughly from near to far, so that hidden pixels fail the depth test
// early, and within that by state. Equal keys keep the order in which they were added.
#include "render/draw_list.h"

#include <algorithm>
#include <bit>

namespace oiw::render {
namespace {

// Alpha-tested draws come after the opaque ones because they hinder the GPU's early depth test.
enum class Stage : uint64_t {
    Mask,
    FirstPerson,
    Opaque,
    AlphaTested,
    Sky,
    Distortion,
    Blended,
    FirstPersonBlended
};

constexpr uint64_t sortKey(Stage stage, uint64_t group, uint64_t rest) {
    return static_cast<uint64_t>(stage) << 56 | group << 48 | rest;
}

uint64_t opaqueKey(const Draw& draw, Output output, float distance) {
    const Technique& technique = *draw.technique;
    Stage stage = technique.state.alphaTest == assets::AlphaTest::None ? Stage::Opaque : Stage::AlphaTested;
    if (draw.firstPerson) stage = Stage::FirstPerson;
    // The bits of a positive float sort as it does, and their top byte is its octave.
    return sortKey(stage, std::bit_cast<uint32_t>(std::max(distance, 128.0F)) >> 23 & 0xFF,
                   static_cast<uint64_t>(technique.pipeline(output)) << 32 | technique.material->index);
}

// A distortion shows the opaque scene, and would wipe out whatever had been blended before it.
uint64_t blendedKey(const Draw& draw, uint32_t nearness) {
    const GpuMaterial& material = *draw.technique->material;
    Stage stage = draw.firstPerson ? Stage::FirstPersonBlended : Stage::Blended;
    if (material.traits.family == Family::Distortion) stage = Stage::Distortion;
    return sortKey(stage, material.source.sortKey, nearness);
}

}  // namespace

void DrawList::clear() {
    instances.clear();
    picks.clear();
    viewData.clear();
    bones.clear();
    quads.clear();
    shadows.clear();
    movingShadows.clear();
    casters.clear();
    blendSteps.clear();
    tiledLooks.clear();
    tiledQuads.clear();
    siftedDraws.clear();
    siftedCommands = siftedTriangles = 0;
    views.clear();
    overlay = {};
    added_.clear();
    sorted_.clear();
}

uint32_t DrawList::addInstance(const InstanceData& instance) {
    picks.push_back(static_cast<uint32_t>(stillInstances.size() + instances.size()));
    instances.push_back(instance);
    return static_cast<uint32_t>(picks.size() - 1);
}

void DrawList::addEarlierPlace(const Transform& placement, uint32_t firstBone) {
    instances.back().before = Before::AsNextInstance;
    instances.push_back({.placement = toMatrix(placement), .firstBone = firstBone});
}

void DrawList::add(const Draw& draw, float distance) {
    const Technique& technique = *draw.technique;
    if (technique.layer == Layer::Blended) {
        push(draw, blendedKey(draw, ~std::bit_cast<uint32_t>(std::max(distance, 1.0F))), blended_);
    } else if (technique.layer == Layer::Decal) {
        // Overlapping decals would flicker if their order changed with the camera.
        push(draw, blendedKey(draw, technique.material->index), opaque_);
    } else {
        push(draw, opaqueKey(draw, Output::Colour, laysDepth_ ? 0 : distance), opaque_);
        if (laysDepth_ && technique.layer == Layer::Opaque) addDepth(draw, distance);
    }
}

void DrawList::addDepth(const Draw& draw, float distance) {
    const bool isWall = !sifts_ || (draw.batch != nullptr && draw.technique->layer == Layer::Solid);
    const bool moves = draw.moves || (isTemporal_ && draw.technique->material->traits.waves);
    push(draw, opaqueKey(draw, Output::Depth, distance), moves ? moving_ : isWall ? walls_ : depth_);
}

void DrawList::addQuad(const Technique& technique, const QuadData& quad, bool firstPerson) {
    const auto first = static_cast<uint32_t>(quads.size()) * verticesPerQuad;
    quads.push_back(quad);
    if (!blended_.empty()) {
        Draw& last = added_[blended_.back().second];
        if (last.technique == &technique && last.firstPerson == firstPerson &&
            last.first + last.count == first) {
            last.count += verticesPerQuad;
            return;
        }
    }
    const Draw draw{
        .technique = &technique, .first = first, .count = verticesPerQuad, .firstPerson = firstPerson};
    push(draw, blendedKey(draw, UINT32_MAX), blended_);
}

void DrawList::addMask(const Technique& technique, std::span<const QuadData> parts) {
    const Draw draw{.technique = &technique,
                    .first = static_cast<uint32_t>(quads.size()) * verticesPerQuad,
                    .count = static_cast<uint32_t>(parts.size()) * verticesPerQuad,
                    .firstPerson = true};
    quads.insert(quads.end(), parts.begin(), parts.end());
    push(draw, sortKey(Stage::Mask, 0, 0), opaque_);
    if (laysDepth_) push(draw, sortKey(Stage::Mask, 0, 0), walls_);
}

void DrawList::addSky(const Technique& technique) {
    push({.technique = &technique, .count = 3}, sortKey(Stage::Sky, 0, 0), opaque_);
}

Shot DrawList::endShot(VkRect2D area, uint32_t firstViewData, uint32_t frontViewData) {
    for (Order* order : {&walls_, &depth_, &moving_, &opaque_, &blended_})
        std::sort(order->begin(), order->end());
    const bool distorts = !blended_.empty() && blended_.front().first < sortKey(Stage::Blended, 0, 0);
    const auto isInFront = [&](const auto& entry) {
        return isTemporal_ && entry.first >= sortKey(Stage::FirstPersonBlended, 0, 0);
    };
    const auto inFront = static_cast<size_t>(std::ranges::count_if(blended_, isInFront));
    Shot shot{.walls = endRun(area, firstViewData, walls_),
              .depth = endRun(area, firstViewData, depth_),
              .moving = endRun(area, firstViewData, moving_),
              .opaque = endRun(area, firstViewData, opaque_),
              .blended = endRun(area, firstViewData, blended_),
              .distorts = distorts};
    shot.blended.count -= inFront;
    shot.front = {area, frontViewData, shot.blended.first + shot.blended.count, inFront};
    return shot;
}

DrawRun DrawList::endShadow(VkRect2D area, const std::array<Vec4, 3>& clip, Vec4 origin) {
    viewData.push_back(
        {.clipX = clip[0], .clipY = clip[1], .clipZ = clip[2], .clipW = {0, 0, 0, 1}, .origin = origin});
    for (Order* order : {&walls_, &moving_}) {
        depth_.insert(depth_.end(), order->begin(), order->end());
        order->clear();
    }
    std::sort(depth_.begin(), depth_.end());
    return endRun(area, static_cast<uint32_t>(viewData.size() - 1), depth_);
}

void DrawList::endOverlay(VkRect2D area, uint32_t viewDataIndex) {
    overlay = endRun(area, viewDataIndex, blended_);
}

void DrawList::push(const Draw& draw, uint64_t key, Order& order) {
    order.emplace_back(key, static_cast<uint32_t>(added_.size()));
    added_.push_back(draw);
}

DrawRun DrawList::endRun(VkRect2D area, uint32_t firstViewData, Order& order) {
    const DrawRun run{area, firstViewData, sorted_.size(), order.size()};
    for (const auto& [key, index] : order) sorted_.push_back(added_[index]);
    order.clear();
    return run;
}

}  // namespace oiw::render
