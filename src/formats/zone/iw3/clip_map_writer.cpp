// The clip map and its trees. Planes divide the world into leaves, and each brush entity is one more leaf.
// A leaf has a list of brushes, and for each material a node whose children are partitions of triangles.
#include <algorithm>
#include <map>

#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/map.h"

namespace oiw::formats::zone::iw3 {
namespace {

constexpr size_t clipLeafSize = 12;
constexpr int clipTreeDepth = 13;
constexpr float clipLeafMargin = 0.125F;

// Brushes by their number, and partitions after them.
using ClipItems = std::vector<uint32_t>;

class ClipTreeWriter {
public:
    ClipTreeWriter(const assets::ClipMap& map, std::vector<ClipPartition> partitions)
        : map_{map}, partitions_{std::move(partitions)} {
        std::vector<ClipItems> byModel;
        for (const assets::ClipModel& model : map.models) byModel.push_back(model.brushes);
        for (const assets::Brush& brush : map.brushes) boxes_.push_back(brush.bounds);
        for (const ClipPartition& partition : partitions_) {
            byModel[partition.model].push_back(static_cast<uint32_t>(boxes_.size()));
            boxes_.push_back(partition.bounds);
        }
        if (divide(byModel.front(), 0) < 0) nodes_.push_back({.children = {-2, -2}});  // the root is a node
        worldLeafCount_ = leaves_.size();
        leaves_.insert(leaves_.end(), byModel.begin() + 1, byModel.end());
    }

    size_t planeCount() const { return nodes_.size(); }

    void write(const Draft& planes, const Draft& draft) {
        draft.set("nodeCount", nodes_.size());
        const Draft nodes = draft.allocate("nodes", nodes_.size());
        for (size_t index = 0; index < nodes_.size(); ++index) {
            Vec3 normal{0};
            normal[nodes_[index].axis] = 1;
            writePlane(normal, nodes_[index].distance, planes[index]);
            nodes[index].pointAt("plane", planes[index]);
            for (uint32_t side = 0; side < 2; ++side)
                nodes[index].set("children", nodes_[index].children[side], side);
        }

        draft.set("leafCount", worldLeafCount_);
        const Draft worldLeaves = draft.allocate("leaves", worldLeafCount_);
        draft.set("modelCount", map_.models.size());
        const Draft models = draft.allocate("models", map_.models.size());
        for (size_t index = 0; index < map_.models.size(); ++index) {
            const Bounds& bounds = map_.models[index].bounds;
            writeBounds(bounds, models[index]);
            models[index].set("radius", glm::length(glm::max(glm::abs(bounds.mins), glm::abs(bounds.maxs))));
        }
        std::vector<Draft> leaves;
        for (size_t index = 0; index < leaves_.size(); ++index) {
            leaves.push_back(index < worldLeafCount_ ? worldLeaves[index]
                                                     : models[index - worldLeafCount_ + 1].child("leaf"));
        }
        writeLeafBrushes(leaves, draft);
        writeLeafTerrain(leaves, draft);
    }

private:
    struct Node {
        int axis = 0;
        float distance = 0;
        std::array<int, 2> children{};  // in front and behind: a node, or -1 less a leaf
    };

    // The plane through a median that leaves the larger side smallest. An item that it cuts goes to both.
    int divide(const ClipItems& items, int depth) {
        Node best;
        std::array<ClipItems, 2> bestSides;
        size_t bestSize = items.size() * 4 / 5;
        for (int axis = 0; axis < 3 && items.size() > clipLeafSize && depth < clipTreeDepth; ++axis) {
            std::vector<float> starts;
            for (const uint32_t item : items) starts.push_back(boxes_[item].mins[axis]);
            const auto median = starts.begin() + static_cast<ptrdiff_t>(starts.size() / 2);
            std::nth_element(starts.begin(), median, starts.end());
            std::array<ClipItems, 2> sides;
            for (const uint32_t item : items) {
                const bool isBehind = boxes_[item].mins[axis] < *median;
                if (isBehind) sides[1].push_back(item);
                if (!isBehind || boxes_[item].maxs[axis] > *median) sides[0].push_back(item);
            }
            if (const size_t size = std::max(sides[0].size(), sides[1].size()); size < bestSize) {
                bestSize = size;
                best = {.axis = axis, .distance = *median};
                bestSides = std::move(sides);
            }
        }
        if (bestSides[0].empty()) {
            leaves_.push_back(items);
            return -static_cast<int>(leaves_.size());
        }
        const size_t index = nodes_.size();
        nodes_.emplace_back();
        best.children = {divide(bestSides[0], depth + 1), divide(bestSides[1], depth + 1)};
        nodes_[index] = best;
        return static_cast<int>(index);
    }

    // Brush node 0 stands for none, and the last belongs to the box that the original traces entities with.
    void writeLeafBrushes(std::span<const Draft> leaves, const Draft& draft) const {
        std::vector<uint16_t> brushes;
        std::vector<size_t> starts{0};
        for (const ClipItems& leaf : leaves_) {
            for (const uint32_t item : leaf) {
                if (item < map_.brushes.size()) brushes.push_back(static_cast<uint16_t>(item));
            }
            starts.push_back(brushes.size());
        }
        brushes.push_back(static_cast<uint16_t>(map_.brushes.size()));
        draft.set("leafBrushCount", brushes.size());
        const Draft listed = draft.setArray("leafBrushes", brushes);
        draft.set("brushNodeCount", leaves.size() + 2);
        const Draft nodes = draft.allocate("brushNodes", leaves.size() + 2);
        const auto link = [&](const Draft& leaf, size_t node, size_t first, size_t count, uint32_t contents) {
            leaf.set("brushNode", node);
            leaf.set("brushContents", contents);
            nodes[node].set("brushCount", count);
            nodes[node].set("contents", contents);
            nodes[node].pointAt("brushes", listed[first]);
        };
        for (size_t index = 0; index < leaves.size(); ++index) {
            Bounds bounds;
            uint32_t contents = 0;
            for (size_t at = starts[index]; at < starts[index + 1]; ++at) {
                bounds.add(map_.brushes[brushes[at]].bounds);
                contents |= map_.brushes[brushes[at]].contents;
            }
            if (bounds.empty()) continue;
            writeBounds({bounds.mins - clipLeafMargin, bounds.maxs + clipLeafMargin}, leaves[index]);
            link(leaves[index], index + 1, starts[index], starts[index + 1] - starts[index], contents);
        }
        link(draft.child("boxModel").child("leaf"), leaves.size() + 1, brushes.size() - 1, 1, ~0U);
    }

    // The leaves' own nodes come first, since a leaf names them in 16 bits.
    void writeLeafTerrain(std::span<const Draft> leaves, const Draft& draft) const {
        std::vector<ClipItems> groups;
        size_t nodeCount = 0;
        for (size_t index = 0; index < leaves.size(); ++index) {
            std::map<uint32_t, ClipItems> byMaterial;
            uint32_t contents = 0;
            for (const uint32_t item : leaves_[index]) {
                if (item < map_.brushes.size()) continue;
                const auto partition = static_cast<uint32_t>(item - map_.brushes.size());
                byMaterial[partitions_[partition].material].push_back(partition);
                contents |= map_.materials[partitions_[partition].material].contents;
                ++nodeCount;
            }
            leaves[index].set("firstTreeNode", groups.size());
            leaves[index].set("treeNodeCount", byMaterial.size());
            leaves[index].set("terrainContents", contents);
            for (auto& [material, group] : byMaterial) groups.push_back(std::move(group));
        }

        draft.set("treeNodeCount", groups.size() + nodeCount);
        const Draft nodes = draft.allocate("treeNodes", groups.size() + nodeCount);
        const auto writeNode = [&](size_t node, const ClipPartition& shape, size_t childCount,
                                   size_t target) {
            nodes[node].set("centre", shape.bounds.centre());
            nodes[node].set("halfSize", shape.bounds.size() / 2.0F);
            nodes[node].set("material", shape.material);
            nodes[node].set("childCount", childCount);
            nodes[node].set("index", target);
        };
        size_t nextChild = groups.size();
        for (size_t index = 0; index < groups.size(); ++index) {
            ClipPartition whole = partitions_[groups[index].front()];
            for (const uint32_t partition : groups[index]) whole.bounds.add(partitions_[partition].bounds);
            writeNode(index, whole, groups[index].size(), nextChild);
            for (const uint32_t partition : groups[index])
                writeNode(nextChild++, partitions_[partition], 0, partition);
        }
    }

    const assets::ClipMap& map_;
    std::vector<ClipPartition> partitions_;
    std::vector<Bounds> boxes_;
    std::vector<Node> nodes_;
    std::vector<ClipItems> leaves_{1};  // the first is empty, as in the official tools' output
    size_t worldLeafCount_ = 0;
};

void writeClipMaterials(const assets::ClipMap& map, const Draft& draft) {
    draft.set("materialCount", map.materials.size());
    const Draft materials = draft.allocate("materials", map.materials.size());
    for (size_t index = 0; index < map.materials.size(); ++index) {
        std::array<char, 64> name{};
        map.materials[index].name.copy(name.data(), name.size() - 1);
        materials[index].set("name", name);
        materials[index].set("surfaceFlags", map.materials[index].surfaceFlags);
        materials[index].set("contents", map.materials[index].contents);
    }
}

}  // namespace

void writeClipMap(const assets::ClipMap& map, ZoneDraft& zone) {
    if (map.brushes.size() > 65535) base::fail("it has {} brushes, limit 65535", map.brushes.size());
    const Draft draft = zone.addAsset("ClipMap", map.name);
    writeClipMaterials(map, draft);
    ClipTreeWriter trees{map, writeClipTriangles(map, draft)};
    trees.write(writeClipBrushes(map, trees.planeCount(), draft), draft);

    // One cluster, which sees itself.
    constexpr size_t clusterBytes = 32;
    assets::ClipMap placed{.solidModels = map.solidModels, .clutter = map.clutter};
    exchangePlacedModels(Exchange{draft}, placed);
    for (const char* state :
         {"modelPoses", "brushPoses", "modelStates", "brushStates", "modelLinks", "brushLinks"}) {
        if (!map.clutter.empty()) draft.reserve(state);
    }
    draft.set("clusterCount", 1);
    draft.set("clusterBytes", clusterBytes);
    draft.setArray("visibility", std::vector<uint8_t>(clusterBytes, 255));
    draft.setText("entities", map.name);
    const Draft box = draft.allocate("boxBrush");
    box.set("contents", ~0U);
    for (uint32_t side = 0; side < 6; ++side) box.set("axialMaterials", -1, side);
}

}  // namespace oiw::formats::zone::iw3
