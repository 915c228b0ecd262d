#include "formats/zone/iw3/map.h"

#include <algorithm>

#include "formats/entities.h"

namespace oiw::formats::zone::iw3 {

void writeMap(const assets::Bundle& bundle, ZoneDraft& zone) {
    for (const assets::GfxWorld& world : bundle.gfxWorlds) {
        validate(world);
        writeWorld(world, zone);
    }
    for (const assets::MapEntities& entities : bundle.mapEntities) {
        const std::string text = writeEntities(entities.entities) + '\0';
        const Draft draft = zone.addAsset("MapEntities", entities.name);
        draft.set("size", text.size());
        draft.setArray("text", std::vector<char>{text.begin(), text.end()});
    }
    for (const assets::ClipMap& map : bundle.clipMaps) {
        validate(map);
        writeClipMap(map, zone);
    }
}

void writeBounds(const Bounds& bounds, const Draft& draft) {
    if (bounds.empty()) return;
    draft.set("mins", bounds.mins);
    draft.set("maxs", bounds.maxs);
}

void writePlane(Vec3 normal, float distance, const Draft& draft) {
    int type = 3;  // or the axis that the normal points along
    int signBits = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (normal[axis] == 1) type = axis;
        if (normal[axis] < 0) signBits |= 1 << axis;
    }
    draft.set("normal", normal);
    draft.set("distance", distance);
    draft.set("type", type);
    draft.set("signBits", signBits);
}

void sortAlongLongestSide(std::span<uint32_t> items, std::span<const Bounds> boxes) {
    Bounds middles;
    for (const uint32_t item : items) middles.add(boxes[item].centre());
    const Vec3 size = middles.size();
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    std::sort(items.begin(), items.end(), [&](uint32_t a, uint32_t b) {
        return std::pair{boxes[a].centre()[axis], a} < std::pair{boxes[b].centre()[axis], b};
    });
}

}  // namespace oiw::formats::zone::iw3
