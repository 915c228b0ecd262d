#include "collision/box_tree.h"

#include <set>

#include <gtest/gtest.h>

#include "base/random.h"

namespace oiw::collision {
namespace {

// Small boxes are looked up by column, and large ones in the whole tree.
TEST(BoxTree, VisitsExactlyTheItemsThatABoxOverlapsOnceEach) {
    base::Random random{7};
    const auto within = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach), random.between(-99, 99)};
    };
    std::vector<BoxTree::Item> items;
    for (uint32_t id = 0; id < 500; ++id) {
        const Vec3 corner = within(800);
        items.push_back(
            {{corner, corner + glm::abs(within(id % 50 == 0 ? 900 : 90))}, 1 + random.below(3), id});
    }
    const BoxTree tree{items};
    for (int turn = 0; turn < 1000; ++turn) {
        const BoxTree::Query query{.centre = within(1000), .halfSize = glm::abs(within(60)), .mask = 1};
        std::multiset<uint32_t> expected;
        for (const BoxTree::Item& item : items) {
            if ((item.contents & 1) != 0 &&
                item.bounds.overlaps({query.centre - query.halfSize, query.centre + query.halfSize}))
                expected.insert(item.id);
        }
        std::multiset<uint32_t> visited;
        tree.sweep(query, [&](uint32_t id) {
            visited.insert(id);
            return 1.0F;
        });
        ASSERT_EQ(visited, expected) << turn;
    }
}

}  // namespace
}  // namespace oiw::collision
