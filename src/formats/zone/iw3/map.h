// Writing a map's assets. The engine's own types hold no trees, so the writers build those that the format
// has.
#pragma once

#include <span>
#include <vector>

#include "assets/bundle.h"
#include "formats/zone/draft.h"

namespace oiw::formats::zone::iw3 {

// The bundle's entities, worlds and clip maps.
void writeMap(const assets::Bundle& bundle, ZoneDraft& zone);

// A world comes with its comworld and gameworldmp, and a clip map points at the entities of its name.
void writeWorld(const assets::GfxWorld& world, ZoneDraft& zone);
void writeClipMap(const assets::ClipMap& map, ZoneDraft& zone);

// The fields `mins` and `maxs`. Empty bounds leave them at zero.
void writeBounds(const Bounds& bounds, const Draft& draft);
void writePlane(Vec3 normal, float distance, const Draft& draft);

// Sorts `items`, which index `boxes`, along the longest side of the box around their middles.
void sortAlongLongestSide(std::span<uint32_t> items, std::span<const Bounds> boxes);

// The parts of a clip map. `planes` has room for `planeRoom` more after the brushes' own.
Draft writeClipBrushes(const assets::ClipMap& map, size_t planeRoom, const Draft& draft);

// A few triangles of one material that lie close together.
struct ClipPartition {
    Bounds bounds;
    uint32_t material = 0;
    uint32_t model = 0;
};
std::vector<ClipPartition> writeClipTriangles(const assets::ClipMap& map, const Draft& draft);

}  // namespace oiw::formats::zone::iw3
