#include "collision/box_tree.h"

#include <limits>
#include <span>

namespace oiw::collision {
namespace {

constexpr int binCount = 8;

// How likely a trace is to meet the box. The margin stands for the size of a hull, and keeps flat boxes
// from costing nothing.
double exposure(const Bounds& box) {
    const glm::dvec3 size = glm::dvec3{box.maxs} - glm::dvec3{box.mins} + 32.0;
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

double middleOf(const Bounds& box, int axis) {
    return (static_cast<double>(box.mins[axis]) + box.maxs[axis]) / 2;
}

// Items whose middles fall into the bins up to `lastBin` go to the left.
struct Split {
    int axis = 0;
    double low = 0;
    double binsPerInch = 0;
    int lastBin = 0;
    double cost = std::numeric_limits<double>::infinity();

    int binOf(const Bounds& box) const {
        return std::min(static_cast<int>((middleOf(box, axis) - low) * binsPerInch), binCount - 1);
    }
};

struct Bin {
    Bounds bounds;
    size_t count = 0;

    void add(const Bin& other) {
        bounds.add(other.bounds);
        count += other.count;
    }
    double cost() const { return exposure(bounds) * static_cast<double>(count); }
};

// By the surface area heuristic.
Split bestSplitAlong(std::span<const BoxTree::Item> items, int axis) {
    Split split{.axis = axis, .low = middleOf(items[0].bounds, axis)};
    double high = split.low;
    for (const BoxTree::Item& item : items) {
        split.low = std::min(split.low, middleOf(item.bounds, axis));
        high = std::max(high, middleOf(item.bounds, axis));
    }
    if (high - split.low < 1e-3) return split;
    split.binsPerInch = binCount / (high - split.low);

    std::array<Bin, binCount> bins;
    for (const BoxTree::Item& item : items) bins[split.binOf(item.bounds)].add({item.bounds, 1});
    std::array<Bin, binCount> fromRight = bins;
    for (int bin = binCount - 2; bin >= 0; --bin) fromRight[bin].add(fromRight[bin + 1]);

    Bin left;
    for (int bin = 0; bin + 1 < binCount; ++bin) {
        left.add(bins[bin]);
        const double cost = left.cost() + fromRight[bin + 1].cost();
        if (cost < split.cost) {
            split.cost = cost;
            split.lastBin = bin;
        }
    }
    return split;
}

// Returns how many items went to the left. std::partition would leave an order that depends on the library.
size_t divide(std::span<BoxTree::Item> items) {
    Split best;
    for (int axis = 0; axis < 3; ++axis) {
        const Split split = bestSplitAlong(items, axis);
        if (split.cost < best.cost) best = split;
    }
    if (best.binsPerInch == 0) return items.size() / 2;

    size_t left = 0;
    for (BoxTree::Item& item : items) {
        if (best.binOf(item.bounds) <= best.lastBin) std::swap(item, items[left++]);
    }
    return left;
}

}  // namespace

BoxTree::BoxTree(std::vector<Item> items) {
    if (items.empty()) return;
    nodes_.reserve(2 * items.size());
    nodes_.emplace_back();
    build(0, items, 0, items.size(), 0);
    buildColumns();
}

// The node keeps its own box, by which it is ordered, and leads straight to where its items in the column
// part.
std::optional<BoxTree::Node> BoxTree::narrowed(Node node, const Bounds& column, size_t& stepsLeft) {
    if (!node.bounds.overlaps(column)) return std::nullopt;
    if ((node.link & leafBit) != 0 || stepsLeft == 0) return node;
    --stepsLeft;
    const std::optional<Node> left = narrowed(nodes_[node.link], column, stepsLeft);
    const std::optional<Node> right = narrowed(nodes_[node.link + 1], column, stepsLeft);
    if (!left && !right) return std::nullopt;
    const Node nothing{node.bounds, 0, leafBit};
    const std::array children{left.value_or(nothing), right.value_or(nothing)};
    node.contents = children[0].contents | children[1].contents;
    node.link = children[left ? 0 : 1].link;
    if ((left && right) || (node.link & leafBit) != 0) {
        node.link = static_cast<uint32_t>(nodes_.size());
        nodes_.insert(nodes_.end(), children.begin(), children.end());
    }
    return node;
}

void BoxTree::buildColumns() {
    constexpr size_t fewestNodes = 256;
    constexpr float narrowest = 64;
    constexpr float mostAlongSide = 96;
    constexpr float farthest = 1 << 20;  // a float is still good to an inch there
    const Node root = nodes_[0];
    const Vec2 corner{root.bounds.mins};
    const Vec2 size{root.bounds.size()};
    if (nodes_.size() < fewestNodes || !(glm::length(corner) < farthest && glm::length(size) < farthest))
        return;
    const float width = std::max({narrowest, size.x / mostAlongSide, size.y / mostAlongSide});
    gridCorner_ = corner;
    gridSize_ = glm::max(glm::ceil(size / width), 0.0F);
    columnsPerInch_ = 1 / width;
    // Each step may add two nodes. After the last, the columns share those of the whole tree.
    size_t stepsLeft = std::min(size_t{1} << 19, 128 * nodes_.size());
    for (int y = 0; y < static_cast<int>(gridSize_.y); ++y) {
        for (int x = 0; x < static_cast<int>(gridSize_.x); ++x) {
            const Vec2 mins = corner + Vec2{x, y} * width;
            const Bounds column{{mins - (columnReach + 2), root.bounds.mins.z},
                                {mins + (width + columnReach + 2), root.bounds.maxs.z}};
            columnRoots_.push_back(narrowed(root, column, stepsLeft).value_or(Node{root.bounds, 0, leafBit}));
        }
    }
    nodes_.shrink_to_fit();
}

void BoxTree::build(uint32_t node, std::vector<Item>& items, size_t first, size_t count, int depth) {
    if (count == 1) {
        nodes_[node] = {items[first].bounds, items[first].contents, items[first].id | leafBit};
        return;
    }
    const bool byShape = count > 2 && depth < balancedDepth;
    const size_t leftCount = byShape ? divide(std::span{items}.subspan(first, count)) : count / 2;
    const auto left = static_cast<uint32_t>(nodes_.size());
    nodes_.resize(left + 2);
    build(left, items, first, leftCount, depth + 1);
    build(left + 1, items, first + leftCount, count - leftCount, depth + 1);

    nodes_[node] = {nodes_[left].bounds, nodes_[left].contents | nodes_[left + 1].contents, left};
    nodes_[node].bounds.add(nodes_[left + 1].bounds);
}

}  // namespace oiw::collision
