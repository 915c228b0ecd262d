// Brushes and triangles, sorted into their brush models. The file's own trees only serve to find which
// model and material a triangle has; the collision module builds its own.
#include <bit>

#include "formats/bsp/parts.h"

namespace oiw::formats::bsp {
namespace {

constexpr uint32_t boxSideCount = 6;

// "Translucent" and "non-colliding", which only the map compiler uses.
constexpr uint32_t compilerContents = 0x20000004;

void readBrushes(const Lumps& lumps, assets::ClipMap& map) {
    const auto check = lumps.checks();
    const auto planes = lumps.records<PlaneRecord>(Lump::Planes);
    const auto sides = lumps.records<BrushSideRecord>(Lump::BrushSides);

    size_t nextSide = 0;
    for (const BrushRecord record : lumps.records<BrushRecord>(Lump::Brushes)) {
        if (record.sideCount < boxSideCount)
            base::fail("{}: a brush has only {} sides", check.mapName, record.sideCount);
        check.range("brush side", nextSide, record.sideCount, sides.size());
        check.index("material", record.material, map.materials.size());

        assets::Brush brush{.contents = map.materials[record.material].contents,
                            .firstSide = static_cast<uint32_t>(map.sides.size()),
                            .sideCount = record.sideCount - boxSideCount};
        for (int axis = 0; axis < 3; ++axis) {
            const BrushSideRecord least = sides[nextSide++];
            const BrushSideRecord greatest = sides[nextSide++];
            brush.bounds.mins[axis] = std::bit_cast<float>(least.planeOrCoordinate);
            brush.bounds.maxs[axis] = std::bit_cast<float>(greatest.planeOrCoordinate);
            brush.boxMaterials[0][axis] = least.material;
            brush.boxMaterials[1][axis] = greatest.material;
        }
        for (uint32_t i = 0; i < brush.sideCount; ++i) {
            const BrushSideRecord side = sides[nextSide++];
            check.index("plane", side.planeOrCoordinate, planes.size());
            const PlaneRecord plane = planes[side.planeOrCoordinate];
            map.sides.push_back({plane.normal, plane.distance, side.material});
        }
        map.brushes.push_back(brush);
    }
}

// Many nodes lead to the same partition of triangles. This hands out each partition once.
class TriangleGatherer {
public:
    explicit TriangleGatherer(const Lumps& lumps)
        : check_{lumps.checks()},
          nodes_{lumps.records<ClipNodeRecord>(Lump::ClipNodes)},
          partitions_{lumps.records<ClipPartitionRecord>(Lump::ClipPartitions)},
          triangles_{lumps.records<std::array<uint16_t, 3>>(Lump::ClipTriangles)},
          nodeTaken_(nodes_.size()),
          partitionTaken_(partitions_.size()) {}

    void gather(uint32_t firstNode, uint32_t nodeCount, assets::ClipModel& model) {
        enqueue(firstNode, nodeCount);
        while (!pending_.empty()) {
            const ClipNodeRecord node = nodes_[pending_.back()];
            pending_.pop_back();
            if (node.childCount > 0) {
                enqueue(node.firstChildOrPartition, node.childCount);
            } else {
                takePartition(node.firstChildOrPartition, node.material, model);
            }
        }
    }

private:
    static constexpr uint64_t maxLinks = 1 << 24;

    void enqueue(uint32_t first, uint32_t count) {
        check_.range("collision node", first, count, nodes_.size());
        linksFollowed_ += count;
        check_.limit("links between collision nodes", linksFollowed_, maxLinks);
        for (uint32_t node = first; node < first + count; ++node) {
            if (!nodeTaken_[node]) pending_.push_back(node);
            nodeTaken_[node] = true;
        }
    }

    void takePartition(uint32_t index, uint32_t material, assets::ClipModel& model) {
        check_.index("collision partition", index, partitions_.size());
        if (partitionTaken_[index]) return;
        partitionTaken_[index] = true;

        const ClipPartitionRecord partition = partitions_[index];
        check_.range("collision triangle", partition.firstTriangle, partition.triangleCount,
                     triangles_.size());
        trianglesTaken_ += partition.triangleCount;
        check_.limit("triangles in partitions", trianglesTaken_, triangles_.size());
        for (size_t i = 0; i < partition.triangleCount; ++i) {
            const auto [a, b, c] = triangles_[partition.firstTriangle + i];
            model.triangles.push_back({{a, b, c}, material});
        }
    }

    assets::MapChecks check_;
    base::Bulk<ClipNodeRecord> nodes_;
    base::Bulk<ClipPartitionRecord> partitions_;
    base::Bulk<std::array<uint16_t, 3>> triangles_;
    std::vector<bool> nodeTaken_;
    std::vector<bool> partitionTaken_;
    std::vector<uint32_t> pending_;
    uint64_t linksFollowed_ = 0;
    uint64_t trianglesTaken_ = 0;
};

void readClipModels(const Lumps& lumps, assets::ClipMap& map) {
    const auto check = lumps.checks();
    TriangleGatherer gatherer{lumps};
    uint64_t brushesTaken = 0;
    for (const ModelRecord record : lumps.records<ModelRecord>(Lump::Models)) {
        check.range("brush", record.firstBrush, record.brushCount, map.brushes.size());
        brushesTaken += record.brushCount;
        check.limit("brushes in models", brushesTaken, map.brushes.size());

        assets::ClipModel model{.bounds = {record.mins, record.maxs}};
        for (uint32_t i = 0; i < record.brushCount; ++i) model.brushes.push_back(record.firstBrush + i);
        if (!map.models.empty()) gatherer.gather(record.firstClipNode, record.clipNodeCount, model);
        map.models.push_back(std::move(model));
    }
    if (map.models.empty()) return;
    for (const LeafRecord leaf : lumps.records<LeafRecord>(Lump::Leaves))
        gatherer.gather(leaf.firstClipNode, leaf.clipNodeCount, map.models.front());
}

}  // namespace

assets::ClipMap readCollision(const Lumps& lumps) {
    assets::ClipMap map;
    for (const MaterialRecord record : lumps.records<MaterialRecord>(Lump::Materials)) {
        map.materials.push_back(record.toMaterial());
        map.materials.back().contents &= ~compilerContents;
    }
    for (const Vec3 vertex : lumps.records<Vec3>(Lump::ClipVertices)) map.vertices.push_back(vertex);
    readBrushes(lumps, map);
    readClipModels(lumps, map);
    return map;
}

}  // namespace oiw::formats::bsp
