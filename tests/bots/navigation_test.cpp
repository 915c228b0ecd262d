#include <gtest/gtest.h>

#include "nav/mesh.h"
#include "nav/navigator.h"
#include "support/scratch_folder.h"
#include "support/test_maps.h"

namespace oiw::nav {
namespace {

// A wall across the room, with a gap at its +y end, and a shelf out of reach.
collision::World partedRoom() {
    const auto map = test::MapBuilder{}
                         .room({-500, -500, 0}, {500, 500, 400})
                         .box({-10, -500, 0}, {10, 300, 400})
                         .box({200, -500, 150}, {500, -300, 160});
    return collision::World{map.build(), {}};
}

TEST(Navigation, RoutesAroundWallsAndNotToWhatIsOutOfReach) {
    base::Jobs jobs{1};
    const collision::World world = partedRoom();
    const std::vector<Vec3> seeds{{-300, 0, 1}, {350, -400, 161}};
    const Mesh mesh{world, seeds, jobs, {}};
    Navigator navigator{mesh};
    const auto placeAt = [&](Vec3 feet) { return navigator.locate(feet).value_or(Place{}); };

    Vec3 from = seeds[0];
    float length = 0;
    const Route route = navigator.route(placeAt(from), placeAt({300, 0, 1}));
    for (const Vec3 corner : std::span{route.corners}.first(route.size)) {
        EXPECT_FALSE(world.blocks(from + Vec3{0, 0, 30}, corner + Vec3{0, 0, 30}, assets::contents::solid));
        length += glm::distance(std::exchange(from, corner), corner);
    }
    EXPECT_NEAR(length, 2 * std::hypot(300, 315), 50);
    EXPECT_NEAR(placeAt(seeds[1]).point.z, 160, 8);
    EXPECT_FALSE(navigator.connected(placeAt(seeds[0]), placeAt(seeds[1])));
}

TEST(Navigation, IsCachedAndBuiltAgainWhenTheCacheIsDamaged) {
    const test::ScratchFolder cache;
    base::Jobs jobs{1};
    const collision::World world = partedRoom();
    const std::vector<Vec3> seeds{{-300, 0, 1}};
    const Mesh built{world, seeds, jobs, cache.path()};
    const Mesh cached{world, seeds, jobs, cache.path()};
    EXPECT_TRUE(cached.cameFromCache());
    EXPECT_EQ(cached.area(), built.area());

    for (const auto& file : std::filesystem::directory_iterator{cache / "navigation"})
        std::filesystem::resize_file(file.path(), file.file_size() - 3);
    const Mesh mended{world, seeds, jobs, cache.path()};
    EXPECT_FALSE(mended.cameFromCache());
    EXPECT_EQ(mended.area(), built.area());
}

}  // namespace
}  // namespace oiw::nav
