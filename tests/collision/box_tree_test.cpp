#include "collision/box_tree.h"

#include <gtest/gtest.h>

#include "base/random.h"

namespace oiw::collision {
namespace {

// Small boxes are looked up by column, and large ones in the whole tree. Of two equal hits the first counts,
// so the order must be the same.
TEST(BoxTree, VisitsTheItemsThatABoxOverlapsInTheOrderOfTheWhole) {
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
    const auto visitsOf = [&](const BoxTree::Query& query) {
        std::vector<uint32_t> visited;
        tree.sweep(query, [&](uint32_t id) {
            visited.push_back(id);
            return 1.0F;
        });
        return visited;
    };
    const std::vector<uint32_t> whole = visitsOf({.halfSize = Vec3{2000}, .mask = 3});
    ASSERT_EQ(whole.size(), items.size());
    for (int turn = 0; turn < 1000; ++turn) {
        const BoxTree::Query query{.centre = within(1000), .halfSize = glm::abs(within(60)), .mask = 1};
        std::vector<uint32_t> expected = whole;
        std::erase_if(expected, [&](uint32_t id) {
            return (items[id].contents & 1) == 0 ||
                   !items[id].bounds.overlaps({query.centre - query.halfSize, query.centre + query.halfSize});
        });
        ASSERT_EQ(visitsOf(query), expected) << turn;
    }
}

}  // namespace
}  // namespace oiw::collision
