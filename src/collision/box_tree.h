// A bounding volume hierarchy over boxes that have contents. Its shape follows from its input alone, so
// every build visits the boxes in the same order.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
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

    std::vector<Node> nodes_;
};

template <typename Visit>
void BoxTree::sweep(const Query& query, Visit visit) const {
    if (nodes_.empty()) return;
    const Vec3 front = query.centre + query.halfSize;
    const Vec3 back = query.centre - query.halfSize;
    Vec3 perInch{0};
    for (int axis = 0; axis < 3; ++axis) {
        perInch[axis] = std::abs(query.delta[axis]) > 1e-20F ? 1 / query.delta[axis] : 1e20F;
    }

    float limit = 1;
    const auto entryInto = [&](const Node& node) {
        const Vec3 toMins = (node.bounds.mins - front) * perInch;
        const Vec3 toMaxs = (node.bounds.maxs - back) * perInch;
        const float enter = std::max(std::max(std::min(toMins.x, toMaxs.x), std::min(toMins.y, toMaxs.y)),
                                     std::max(std::min(toMins.z, toMaxs.z), 0.0F));
        const float leave = std::min(std::min(std::max(toMins.x, toMaxs.x), std::max(toMins.y, toMaxs.y)),
                                     std::min(std::max(toMins.z, toMaxs.z), limit));
        return enter <= leave && (node.contents & query.mask) != 0 ? enter : missed;
    };

    struct Pending {
        uint32_t link;
        float entry;
    };
    std::array<Pending, heightLimit> stack;  // NOLINT(*-member-init): written before it is read
    size_t pending = 0;
    Pending at{nodes_[0].link, entryInto(nodes_[0])};
    while (true) {
        if (at.entry <= limit) {
            if ((at.link & leafBit) == 0) {
                const Pending left{nodes_[at.link].link, entryInto(nodes_[at.link])};
                const Pending right{nodes_[at.link + 1].link, entryInto(nodes_[at.link + 1])};
                const bool leftFirst = left.entry <= right.entry;
                at = leftFirst ? left : right;
                stack[pending] = leftFirst ? right : left;
                pending += stack[pending].entry <= limit ? 1 : 0;
                continue;
            }
            limit = visit(at.link & ~leafBit);
        }
        if (pending == 0 || limit < 0) return;
        at = stack[--pending];
    }
}

}  // namespace oiw::collision
