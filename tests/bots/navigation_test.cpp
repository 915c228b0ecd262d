#include <algorithm>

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

TEST(Navigation, IsBuiltAnewForAnotherMapOfTheSameName) {
    const test::ScratchFolder cache;
    base::Jobs jobs{1};
    const std::vector<Vec3> seeds{{-300, 0, 1}};
    const auto meshWithWallAt = [&](float x) {
        assets::ClipMap map = test::MapBuilder{}
                                  .room({-500, -500, 0}, {500, 500, 400})
                                  .box({x, -500, 0}, {x + 9, 500, 400})
                                  .build();
        map.name = "mp_same";
        return Mesh{collision::World{map}, seeds, jobs, cache.path()};
    };
    EXPECT_NEAR(meshWithWallAt(0).area(), 470 * 970, 20000);
    const Mesh other = meshWithWallAt(300);
    EXPECT_FALSE(other.cameFromCache());
    EXPECT_NEAR(other.area(), 770 * 970, 20000);
    EXPECT_TRUE(meshWithWallAt(0).cameFromCache());
}

// An open field, and along its north side a walled lane that is a little longer.
TEST(Navigation, TakesTheShelteredWayOnlyWhenAsked) {
    base::Jobs jobs{1};
    const collision::World world{test::MapBuilder{}
                                     .room({-1300, -1500, 0}, {1300, 440, 400})
                                     .box({-1000, 300, 0}, {1000, 320, 400})
                                     .build()};
    const std::vector<Vec3> seeds{{-1150, 100, 1}, {1150, 100, 1}};
    const Mesh mesh{world, seeds, jobs, {}};
    Navigator navigator{mesh};
    const auto northmost = [&](const Leaning& leaning) {
        const Route route = navigator.route(navigator.locate(seeds[0]).value_or(Place{}),
                                            navigator.locate(seeds[1]).value_or(Place{}), leaning);
        return std::ranges::max(std::span{route.corners}.first(route.size), {},
                                [](Vec3 corner) { return corner.y; })
            .y;
    };
    EXPECT_LT(northmost({}), 300);
    EXPECT_GT(northmost({.cover = 2}), 320);
    const std::array<Danger, 1> mine{{{{0, 380, 0}, 135, 6000}}};
    EXPECT_LT(northmost({.cover = 2, .dangers = mine}), 300);
}

}  // namespace
}  // namespace oiw::nav
