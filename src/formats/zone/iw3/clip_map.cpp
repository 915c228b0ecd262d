// The clip map. Its trees serve only to learn which brushes and triangles belong to which model: the
// collision module builds its own.
#include <utility>

#include "formats/zone/iw3/brushes.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

// Remembers what one model has reached already, since leaves share brushes and a hostile tree may loop.
class Visits {
public:
    Visits(size_t count, std::string_view what) : lastModel_(count), what_{what} {}

    bool isFirst(size_t index, uint32_t model) {
        if (index >= lastModel_.size())
            base::fail("there is no {} {}, only {}", what_, index, lastModel_.size());
        return std::exchange(lastModel_[index], model + 1) != model + 1;
    }

private:
    std::vector<uint32_t> lastModel_;
    std::string_view what_;
};

class ClipModelGatherer {
public:
    explicit ClipModelGatherer(const Record& map)
        : brushNodes_{map.array("brushNodes")},
          treeNodes_{map.array("treeNodes")},
          partitions_{map.array("partitions")},
          indices_{map.array("indices")},
          seenBrushNodes_{brushNodes_.size(), "brush node"},
          seenBrushes_{map.array("brushes").size(), "brush"},
          seenTreeNodes_{treeNodes_.size(), "terrain node"},
          seenPartitions_{partitions_.size(), "partition"} {}

    void addLeaf(const Record& leaf, uint32_t number, assets::ClipModel& model) {
        // Node 0 stands for none.
        if (const auto node = leaf.get<uint32_t>("brushNode"); node != 0) addBrushes(node, number, model);
        addTerrain(leaf.get<size_t>("firstTreeNode"), leaf.get<size_t>("treeNodeCount"), number, model);
    }

private:
    void addBrushes(size_t root, uint32_t number, assets::ClipModel& model) {
        std::vector<size_t> waiting{root};
        while (!waiting.empty()) {
            const size_t index = waiting.back();
            waiting.pop_back();
            if (!seenBrushNodes_.isFirst(index, number)) continue;
            const Record node = brushNodes_[index];
            const int count = node.get<int>("brushCount");
            if (count > 0) {
                for (const uint16_t brush : node.array("brushes").bulk<uint16_t>()) {
                    if (seenBrushes_.isFirst(brush, number)) model.brushes.push_back(brush);
                }
                continue;
            }
            for (const uint16_t step : node.child("split").get<std::array<uint16_t, 2>>("childSteps")) {
                waiting.push_back(index + step);
            }
            if (count < 0) waiting.push_back(index + 1);
        }
    }

    void addTerrain(size_t firstRoot, size_t rootCount, uint32_t number, assets::ClipModel& model) {
        std::vector<std::pair<size_t, size_t>> waiting{{firstRoot, rootCount}};
        while (!waiting.empty()) {
            const auto [first, count] = waiting.back();
            waiting.pop_back();
            for (size_t index = first; index < first + count; ++index) {
                const Record node = treeNodes_[index];
                if (!seenTreeNodes_.isFirst(index, number)) continue;
                const auto target = node.get<uint32_t>("index");
                if (const auto childCount = node.get<size_t>("childCount"); childCount != 0) {
                    waiting.emplace_back(target, childCount);
                } else if (seenPartitions_.isFirst(target, number)) {
                    addTriangles(partitions_[target], node.get<uint32_t>("material"), model);
                }
            }
        }
    }

    void addTriangles(const Record& partition, uint32_t material, assets::ClipModel& model) const {
        const auto first = size_t{partition.get<uint32_t>("firstTriangle")};
        const auto count = partition.get<size_t>("triangleCount");
        // Modern Warfare 2's indices count from a multiple of 1,024.
        const uint32_t start =
            partition.has("vertexSegment") ? 1024 * partition.get<uint32_t>("vertexSegment") : 0;
        for (const auto corners : indices_.part(3 * first, 3 * count).bulk<std::array<uint16_t, 3>>()) {
            model.triangles.push_back(
                {{start + corners[0], start + corners[1], start + corners[2]}, material});
        }
    }

    Records brushNodes_;
    Records treeNodes_;
    Records partitions_;
    Records indices_;
    Visits seenBrushNodes_;
    Visits seenBrushes_;
    Visits seenTreeNodes_;
    Visits seenPartitions_;
};

// The array of leaves also holds those of the brush entities. The world's are the ones that its tree reaches.
std::vector<Record> worldLeaves(const Record& map) {
    const Records leaves = map.array("leaves");
    const Records nodes = map.array("nodes");
    Visits seen{nodes.size(), "node"};
    std::vector<Record> found;
    std::vector<int> waiting;
    if (!nodes.empty()) waiting.push_back(0);
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        if (index < 0) {
            found.push_back(leaves[-1 - index]);
        } else if (seen.isFirst(index, 0)) {
            for (const int child : nodes[index].get<std::array<int16_t, 2>>("children"))
                waiting.push_back(child);
        }
    }
    return found;
}

void readBrushes(const Record& record, assets::ClipMap& map) {
    const Records brushes = record.array("brushes");
    map.brushes.reserve(brushes.size());
    map.sides.reserve(record.array("sides").size());
    const NumberedMaterials materials;
    for (const Record brush : brushes)
        addBrush(brush, {readBounds(brush), brush.get<uint32_t>("contents")}, materials, map);
}

}  // namespace

void readClipModels(const Record& record, assets::ClipMap& map) {
    const auto vertices = record.array("vertices").bulk<Vec3>();
    map.vertices.reserve(vertices.size());
    for (const Vec3 vertex : vertices) map.vertices.push_back(vertex);

    ClipModelGatherer gatherer{record};
    for (const Record model : record.array("models")) {
        const auto number = static_cast<uint32_t>(map.models.size());
        assets::ClipModel& out = map.models.emplace_back();
        out.bounds = readBounds(model);
        for (const Record leaf : number == 0 ? worldLeaves(record) : std::vector{model.child("leaf")}) {
            gatherer.addLeaf(leaf, number, out);
        }
    }
}

assets::ClipMap readClipMap(const Record& record) {
    assets::ClipMap map{.name = record.assetName()};
    for (const Record material : record.array("materials")) {
        map.materials.push_back({readClipMaterialName(material), material.get<uint32_t>("surfaceFlags"),
                                 material.get<uint32_t>("contents")});
    }
    readBrushes(record, map);
    readClipModels(record, map);
    exchangePlacedModels(Exchange{record}, map);
    return map;
}

}  // namespace oiw::formats::zone::iw3
