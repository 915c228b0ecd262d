#include "bots/placement.h"

#include <gtest/gtest.h>

#include "bots/level_mesh.h"
#include "nav/navigator.h"
#include "pack/built_pack.h"
#include "support/test_maps.h"
#include "support/test_weapons.h"

namespace oiw::bots {
namespace {

// A hall in which a wall makes one side's way far longer than it looks.
struct Hall {
    explicit Hall(sim::Mode mode)
        : level{levelFor(mode)},
          mesh{meshOf(level, jobs, {})},
          layout{placeLayout(level, mesh).value_or(sim::Layout{})} {}

    static sim::Level levelFor(sim::Mode mode) {
        const auto map = test::MapBuilder{}
                             .room({-2000, -800, 0}, {2000, 800, 200})
                             .box({-1300, -800, 0}, {-1280, 650, 200});
        sim::Level level = sim::makeLevel(map.build(), {}, test::builtPack(), {test::plainRifle()}, mode);
        level.layout.starts = {{{{{-1700, -600, 0.125F}}}, {{{1700, -600, 0.125F}}}}};
        return level;
    }

    float way(size_t side, Vec3 to) const {
        nav::Navigator navigator{mesh};
        Vec3 from = layout.starts[side].at(0).origin;
        const nav::Route route = navigator.route(navigator.locate(from).value_or(nav::Place{}),
                                                 navigator.locate(to).value_or(nav::Place{}));
        float length = 0;
        for (const Vec3 corner : std::span{route.corners}.first(route.size))
            length += glm::distance(std::exchange(from, corner), corner);
        return length;
    }

    Vec3 site(size_t index) const { return layout.sites.at(index).origin; }

    base::Jobs jobs{1};
    sim::Level level;
    nav::Mesh mesh;
    sim::Layout layout;
};

// The way from side to side is about 4,600.
constexpr float fair = 200;

TEST(SlowPlacement, StartsASideBehindWhatCoverThereIs) {
    const auto map =
        test::MapBuilder{}.room({-2000, -800, 0}, {2000, 800, 200}).box({-1100, -300, 0}, {-1080, 300, 200});
    const sim::Level level =
        sim::makeLevel(map.build(), {}, test::builtPack(), {test::plainRifle()}, sim::Mode::SearchAndDestroy);
    base::Jobs jobs{1};
    const auto starts = placeLayout(level, meshOf(level, jobs, {})).value_or(sim::Layout{}).starts;
    EXPECT_GE(std::min(starts[0].size(), starts[1].size()), 6U);
    for (const sim::SpawnPoint& one : starts[0]) {
        for (const sim::SpawnPoint& other : starts[1]) {
            const float share = (-1090 - one.origin.x) / (other.origin.x - one.origin.x);
            EXPECT_TRUE(share > 0 && share < 1);
            EXPECT_LT(glm::abs(glm::mix(one.origin.y, other.origin.y, share)), 310);
        }
    }
}

TEST(SlowPlacement, IsFairByTheLengthOfTheWay) {
    const Hall flags{sim::Mode::Domination};
    EXPECT_NEAR(flags.way(0, flags.site(0)), flags.way(1, flags.site(2)), fair);
    EXPECT_NEAR(flags.way(0, flags.site(1)), flags.way(1, flags.site(1)), fair);
    EXPECT_LT(flags.site(1).x, -200);

    const Hall sabotage{sim::Mode::Sabotage};
    const Vec3 bomb = sabotage.layout.bomb.value_or(Vec3{0});
    EXPECT_NEAR(sabotage.way(0, bomb), sabotage.way(1, bomb), fair);
    EXPECT_NEAR(sabotage.way(0, sabotage.site(0)), sabotage.way(1, sabotage.site(1)), fair);

    const Hall search{sim::Mode::SearchAndDestroy};
    EXPECT_NEAR(search.way(0, search.site(0)), search.way(0, search.site(1)), 2 * fair);
    EXPECT_GT(glm::distance(search.site(0), search.site(1)), 500);
    for (const size_t site : {0U, 1U})
        EXPECT_LT(search.way(1, search.site(site)), search.way(0, search.site(site)));

    const Hall headquarters{sim::Mode::Headquarters};
    for (const sim::Site& site : headquarters.layout.sites)
        EXPECT_NEAR(headquarters.way(0, site.origin), headquarters.way(1, site.origin), 2 * fair);
    EXPECT_EQ(headquarters.layout.sites.size(), 3U);
}

TEST(SlowPlacement, PutsStartsAtOppositeEndsOfAMapWhoseOwnLieTogether) {
    base::Jobs jobs{1};
    sim::Level level = Hall::levelFor(sim::Mode::SearchAndDestroy);
    level.layout.starts = {{{{{0, 0, 0.125F}}}, {{{200, 0, 0.125F}}}}};
    ASSERT_TRUE(needsLayout(level));
    const sim::Layout layout = placeLayout(level, meshOf(level, jobs, {})).value_or(sim::Layout{});
    EXPECT_GE(layout.starts[0].size(), 6U);
    EXPECT_GT(glm::distance(layout.starts[0].at(0).origin, layout.starts[1].at(0).origin), 3000);
}

}  // namespace
}  // namespace oiw::bots
