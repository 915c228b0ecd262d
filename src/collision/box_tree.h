// A bounding volume hierarchy over boxes that have contents. Its shape follows from its input alone, so
// every build visits the boxes in the same order.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <vector>

#include "base/math.h"

namespace oiw::collision {

class BoxTree {
public:
    struct Item {
        Bounds bounds;
        uint32_t contents = 0;
        uint32_t id = 0;
    };

    // A box that moves from `centre` to `centre + delta`.
    struct Query {
        Vec3 centre{0};
        Vec3 delta{0};
        Vec3 halfSize{0};
        uint32_t mask = 0;
    };

    BoxTree() = default;
    explicit BoxTree(std::vector<Item> items);

    // Calls `visit(id)` for the items in the way, the nearer ones first. It returns the fraction of the way
    // that is still of interest, or a negative number to end the search.
    template <typename Visit>
    void sweep(const Query& query, Visit visit) const;

private:
    // Below this depth items are halved whatever their shape, which bounds the tree's height.
    static constexpr int balancedDepth = 32;
    static constexpr size_t heightLimit = balancedDepth + 32;
    static constexpr uint32_t leafBit = 1U << 31;
    static constexpr float missed = 2;

    struct Node {
        Bounds bounds;
        uint32_t contents = 0;  // of everything below
        uint32_t link = 0;      // the first of two children, or an item's id with leafBit
    };

    void build(uint32_t node, std::vector<Item>& items, size_t first, size_t count, int depth);
    void buildColumns();
    std::optional<Node> narrowed(Node node, const Bounds& column, size_t& stepsLeft);
    const Node& rootFor(const Query& query) const;

    std::vector<Node> nodes_;

    // Most queries are a player's small steps. So each column of a grid has a copy of the tree that holds
    // only what lies within `columnReach` of it. A copy visits its items in the order of the whole.
    static constexpr float columnReach = 40;
    std::vector<Node> columnRoots_;
    Vec2 gridCorner_{0};
    Vec2 gridSize_{0};
    float columnsPerInch_ = 0;
};

inline const BoxTree::Node& BoxTree::rootFor(const Query& query) const {
    const Vec2 middle = Vec2{query.centre} + Vec2{query.delta} * 0.5F;
    const Vec2 reach = Vec2{query.halfSize} + glm::abs(Vec2{query.delta}) * 0.5F;
    const Vec2 column = (middle - gridCorner_) * columnsPerInch_;
    const bool fits = reach.x < columnReach && reach.y < columnReach && column.x >= 0 && column.y >= 0 &&
                      column.x < gridSize_.x && column.y < gridSize_.y;
    if (!fits) return nodes_[0];
    return columnRoots_[static_cast<int>(column.y) * static_cast<int>(gridSize_.x) +
                        static_cast<int>(column.x)];
}

template <typename Visit>
void BoxTree::sweep(const Query& query, Visit visit) const {
    if (nodes_.empty()) return;
    // The three axes at once. The fourth lane is never read.
    using Lanes = float __attribute__((vector_size(16)));
    const auto lanesOf = [](Vec3 value) { return Lanes{value.x, value.y, value.z, 1}; };
    const auto inverse = [](float delta) { return std::abs(delta) > 1e-20F ? 1 / delta : 1e20F; };
    const Lanes front = lanesOf(query.centre + query.halfSize);
    const Lanes back = lanesOf(query.centre - query.halfSize);
    const Lanes perInch{inverse(query.delta.x), inverse(query.delta.y), inverse(query.delta.z), 0};
    const uint32_t mask = query.mask;

    float limit = 1;
    const auto entryInto = [&](const Node& node) __attribute__((always_inline)) {
        static_assert(offsetof(Node, contents) == 2 * sizeof(Vec3), "lanes are read across the members");
        Lanes mins;
        Lanes maxs;
        std::memcpy(&mins, &node, sizeof(Lanes));
        std::memcpy(&maxs, reinterpret_cast<const char*>(&node) + sizeof(Vec3), sizeof(Lanes));
        const Lanes toMins = (mins - front) * perInch;
        const Lanes toMaxs = (maxs - back) * perInch;
        const Lanes first = toMaxs < toMins ? toMaxs : toMins;
        const Lanes last = toMins < toMaxs ? toMaxs : toMins;
        const auto later = [](float a, float b) { return a < b ? b : a; };
        const auto sooner = [](float a, float b) { return b < a ? b : a; };
        const float enter = later(later(first[0], first[1]), later(first[2], 0));
        const float leave = sooner(sooner(last[0], last[1]), sooner(last[2], limit));
        return enter <= leave && (node.contents & mask) != 0 ? enter : missed;
    };

    struct Pending {
        uint32_t link;
        float entry;
    };
    std::array<Pending, heightLimit> stack;  // NOLINT(*-member-init): written before it is read
    size_t pending = 0;
    const Node& root = rootFor(query);
    Pending at{root.link, entryInto(root)};
    while (true) {
        if (at.entry <= limit) {
            if ((at.link & leafBit) == 0) {
                const Node* children = &nodes_[at.link];
                const float left = entryInto(children[0]);
                const float right = entryInto(children[1]);
                const size_t nearer = left <= right ? 0 : 1;
                const float fartherEntry = std::max(left, right);
                at = {children[nearer].link, std::min(left, right)};
                stack[pending] = {children[1 - nearer].link, fartherEntry};
                pending += fartherEntry <= limit ? 1 : 0;
                continue;
            }
            limit = visit(at.link & ~leafBit);
        }
        if (pending == 0 || limit < 0) return;
        at = stack[--pending];
    }
}

}  // namespace oiw::collision
