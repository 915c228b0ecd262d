// Real maps, against searches that look at every solid.
#include "support/corpus.h"

#include "base/random.h"
#include "collision/sweep.h"
#include "install/content.h"

namespace oiw::collision {
namespace {

constexpr uint32_t everything = ~0U;

Trace traceAgainstAll(const Geometry& geometry, Vec3 start, Vec3 end, Hull hull) {
    Sweep sweep{start, end, hull};
    for (const Brush& brush : geometry.brushes) {
        if (brush.contents != 0) clipToBrush(sweep, brush, geometry.sidesOf(brush));
    }
    for (const Triangle& triangle : geometry.triangles) {
        if (triangle.contents != 0)
            (hull.radius > 0 ? clipHullToTriangle : clipRayToTriangle)(sweep, triangle);
    }
    return sweep.result;
}

Vec3 scatter(base::Random& random, float extent) {
    return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * extent;
}

// Somewhere beside a solid, since most of a map's box may be void.
Vec3 pointOfInterest(const Geometry& geometry, base::Random& random) {
    const bool onTerrain = !geometry.triangles.empty() && random.chance(0.5F);
    const auto pick = [&](const auto& all) { return all[random.below(static_cast<uint32_t>(all.size()))]; };
    return onTerrain ? pick(geometry.triangles).corners[0] : pick(geometry.brushes).bounds.maxs;
}

TEST(SlowCorpus, TracesAgreeWithBruteForceAndEndOutsideSolids) {
    SKIP_WITHOUT_CORPUS();
    base::Jobs jobs{1};
    for (const char* name : {"mp_surv_testmap", "mp_lobby", "mp_bouncebuilder"}) {
        const install::Content content{{.map = (test::corpusFolder() / "maps" / name).string()}, jobs};
        const World world{content.clipMap()};
        base::Random random{4};
        int hits = 0;
        for (int round = 0; round < 2000; ++round) {
            const Hull hull = round % 2 == 0 ? Hull{} : Hull{0, 0};
            const Vec3 centre = pointOfInterest(world.geometry(), random);
            const Vec3 start = centre + scatter(random, 300);
            const Vec3 end = centre + scatter(random, 100) - (start - centre);
            const Trace expected = traceAgainstAll(world.geometry(), start, end, hull);
            const Trace trace = world.traceHull(start, end, hull, everything);
            ASSERT_EQ(trace.startSolid, expected.startSolid) << name << " " << round;
            if (trace.startSolid) continue;
            ASSERT_EQ(trace.fraction, expected.fraction) << name << " " << round;
            if (!trace.hit()) continue;
            ++hits;
            // Only a hull that is passing through a triangle from behind may be in touch with one.
            const Trace resting =
                world.traceHull(trace.end, trace.end + Vec3{0, 0, 0.001F}, hull, everything);
            ASSERT_FALSE(resting.allSolid) << name << " " << round;
        }
        EXPECT_GT(hits, 200) << name;
    }
}

}  // namespace
}  // namespace oiw::collision
