#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "base/error.h"
#include "base/random.h"
#include "collision/space.h"
#include "support/test_maps.h"

namespace oiw::collision {
namespace {

using assets::SurfaceType;
using test::MapBuilder;
namespace contents = assets::contents;

constexpr Hull standing;
constexpr uint32_t players = contents::blocksPlayers;

void expectNear(Vec3 actual, Vec3 expected, float tolerance = 0.002F) {
    for (int axis = 0; axis < 3; ++axis)
        EXPECT_NEAR(actual[axis], expected[axis], tolerance) << "axis " << axis;
}

Trace dropHull(const World& world, Vec2 at) {
    return world.traceHull({at, 500}, {at, -500}, standing, players);
}

TEST(Brushes, StopTracesJustShortAndNameTheirSurface) {
    const World world{MapBuilder{}.floor(100, {.flags = test::flagsOf(SurfaceType::Wood)}).build()};
    for (const Trace& trace : {dropHull(world, {5, 6}), world.traceRay({5, 6, 9}, {5, 6, -90}, players)}) {
        expectNear(trace.end, {5, 6, 0.125F});
        expectNear(trace.normal, {0, 0, 1});
        EXPECT_EQ(assets::surfaceType(trace.surfaceFlags), SurfaceType::Wood);
        EXPECT_EQ(trace.contents, contents::solid);
        EXPECT_FALSE(trace.startSolid);
    }
}

TEST(Brushes, HaveSquareEdges) {
    const World world{MapBuilder{}.floor(100).build()};
    expectNear(dropHull(world, {114, 114}).end, {114, 114, 0.125F});
    EXPECT_FALSE(dropHull(world, {116, 0}).hit());
}

TEST(Brushes, MeetTheHullsLowerSphereOnASlope) {
    const World world{MapBuilder{}.ramp({0, -100, 0}, {400, 100, 300}).build()};
    const Trace trace = dropHull(world, {200, 0});
    expectNear(trace.normal, {-0.6F, 0, 0.8F});
    EXPECT_NEAR(trace.end.z, 150 + 15.125 / 0.8 - 15, 0.002);
}

TEST(Brushes, StopOnlyWhatTheirContentsBlock) {
    const World world{MapBuilder{}
                          .box({100, -50, 0}, {110, 50, 99}, {contents::shotClip})
                          .box({200, -50, 0}, {210, 50, 99}, {contents::playerClip})
                          .build()};
    EXPECT_NEAR(world.traceRay({0, 0, 9}, {300, 0, 9}, contents::blocksBullets).end.x, 99.875, 0.002);
    EXPECT_NEAR(world.traceHull({0, 0, 9}, {300, 0, 9}, standing, players).end.x, 184.875, 0.002);
    EXPECT_FALSE(world.blocks({0, 0, 9}, {300, 0, 9}, contents::blocksSight));
    EXPECT_EQ(world.bounds(players).mins.x, 200);
}

TEST(Brushes, LetATraceOutButReportWhereItBegan) {
    const World world{MapBuilder{}.floor(100).build()};
    const Trace leaving = world.traceHull({0, 0, -5}, {0, 0, 50}, standing, players);
    EXPECT_TRUE(leaving.startSolid && !leaving.allSolid && !leaving.hit());
    const Trace trapped = world.traceHull({0, 0, -5}, {9, 0, -5}, standing, players);
    EXPECT_TRUE(trapped.allSolid && trapped.fraction == 0);
    expectNear(trapped.end, {0, 0, -5});
}

TEST(Triangles, StopNothingFromBehindAndHaveRoundEdges) {
    const World world{MapBuilder{}.terrain({-100, -100}, {100, 100}, 1, [](Vec2) { return 0.0F; }).build()};
    expectNear(dropHull(world, {3, 3}).end, {3, 3, 0.125F});
    EXPECT_FALSE(world.traceHull({0, 9, -200}, {0, 9, 200}, standing, players).hit());
    EXPECT_FALSE(world.blocks({0, 9, -200}, {0, 9, 200}, players));

    const Trace onEdge = dropHull(world, {109.075F, 0});
    expectNear(onEdge.normal, {0.6F, 0, 0.8F});
    EXPECT_NEAR(onEdge.end.z, 15.125 * 0.8 - 15, 0.002);
}

TEST(Triangles, LetASunkenHullRiseButNotSink) {
    const World world{MapBuilder{}.terrain({-100, -100}, {100, 100}, 1, [](Vec2) { return 0.0F; }).build()};
    const Vec3 sunken{30, 0, -20};
    EXPECT_TRUE(world.traceHull(sunken, sunken, standing, players).allSolid);
    EXPECT_EQ(world.traceHull(sunken, {30, 0, -90}, standing, players).fraction, 0);
    EXPECT_FALSE(world.traceHull(sunken, {30, 0, 10}, standing, players).hit());
}

TEST(BrushModels, AreSolidOnlyWhereTheirEntityPutsThem) {
    const auto map = MapBuilder{}.beginModel().box({-10, -200, 0}, {10, 200, 100}).build();
    EXPECT_FALSE(dropHull(World{map}, {0, 0}).hit());

    const std::array placed{PlacedModel{1, {toAxes({.yaw = 45}), {1000, 0, 0}}}};
    const World world = World::withBrushModels(map, placed);
    EXPECT_FALSE(dropHull(world, {0, 0}).hit());
    const Trace trace = world.traceHull({0, 0, 9}, {2000, 0, 9}, standing, players);
    EXPECT_NEAR(trace.end.x, 1000 - 25.125 * std::sqrt(2), 0.002);
    expectNear(trace.normal, glm::normalize(Vec3{-1, -1, 0}));

    const World shape = World::ofBrushModel(map, 1);
    const Piece piece{shape, placed[0].placement, 7};
    EXPECT_TRUE(piece.touches({900, 100, -69}, standing));
    EXPECT_FALSE(piece.touches({900, 100, -71}, standing));
    EXPECT_FALSE(piece.touches({1100, 100, 0}, standing));
    EXPECT_THROW(World::ofBrushModel(map, 2), base::Error);
}

Vec3 randomPoint(base::Random& random, float extent) {
    return Vec3{random.unit(), random.unit(), random.unit()} * (2 * extent) - extent;
}

TEST(Spaces, MeetAMovedPieceAsIfItHadAlwaysBeenThere) {
    const auto map = MapBuilder{}
                         .floor(512)
                         .beginModel()
                         .ramp({-60, -40, 0}, {60, 40, 50})
                         .triangle({-90, -90, 70}, {0, 90, 70}, {90, -90, 70})
                         .build();
    const World shape = World::ofBrushModel(map, 1);
    const World atStart{map, std::array{Piece{shape, {}, 7}}};
    const Owners gone = Owners{}.set(7);
    base::Random random{1};
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
        const Vec3 turn = randomPoint(random, 180);
        const std::array moved{Piece{shape, {toAxes({turn.x, turn.y, turn.z}), Vec3{0, 0, 100}}, 7}};
        const Vec3 start = randomPoint(random, 250) + Vec3{0, 0, 260};
        const Vec3 end = randomPoint(random, 100);
        const Hull hull = round % 2 == 0 ? standing : Hull{0, 0};
        const Trace wanted = World{map, moved}.traceHull(start, end, hull, players);
        const Trace found = Space{atStart, gone, moved}.traceHull(start, end, hull, players);
        EXPECT_EQ(found.end, wanted.end);
        EXPECT_EQ(found.owner, wanted.owner);
        hits += found.owner == 7 ? 1 : 0;
    }
    EXPECT_GT(hits, 50);
}

// The minimum of a convex function on [0, 1], by ternary search.
template <typename Function>
double minimumOf(Function function) {
    double low = 0;
    double high = 1;
    for (int i = 0; i < 30; ++i) {
        const double third = (high - low) / 3;
        if (function(low + third) < function(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return function(low);
}

// From the standing hull's surface, by searching the triangle instead of by cases.
double clearance(Vec3 origin, const std::array<Vec3, 3>& corners) {
    const std::array<Vec3, 3> local{corners[0] - origin, corners[1] - corners[0], corners[2] - corners[1]};
    const double squared = minimumOf([&](double u) {
        return minimumOf([&](double v) {
            const double x = local[0].x + u * (local[1].x + v * local[2].x);
            const double y = local[0].y + u * (local[1].y + v * local[2].y);
            const double z = local[0].z + u * (local[1].z + v * local[2].z);
            const double beyond = z - std::clamp(z, 15.0, 55.0);
            return x * x + y * y + beyond * beyond;
        });
    });
    return std::sqrt(squared) - 15;
}

TEST(Property, AHullStopsAtTheGapFromATriangleOrPassesClear) {
    base::Random random{1};
    int hits = 0;
    for (int round = 0; round < 60; ++round) {
        const std::array corners{randomPoint(random, 60), randomPoint(random, 60), randomPoint(random, 60)};
        const auto [a, b, c] = corners;
        const World world{MapBuilder{}.triangle(a, b, c).triangle(c, b, a).build()};
        const Vec3 start = glm::normalize(randomPoint(random, 1)) * 200.0F;
        const Trace trace = world.traceHull(start, randomPoint(random, 80) - start * 0.3F, standing, players);
        const auto along = [&](double t) { return glm::mix(start, trace.end, static_cast<float>(t)); };
        ASSERT_GT(minimumOf([&](double t) { return clearance(along(t), corners); }), 0.1) << round;
        if (!trace.hit()) continue;
        ++hits;
        ASSERT_NEAR(clearance(trace.end, corners), 0.125, 0.005) << round;
        ASSERT_NEAR(clearance(trace.end + trace.normal * 5.0F, corners), 5.125, 0.005) << round;
    }
    EXPECT_GT(hits, 15);
}

// How far the hull is outside the nearest brush, by the rule of pushed-out planes.
float clearance(const assets::ClipMap& map, Vec3 origin, Hull hull) {
    const Vec3 half{hull.radius, hull.radius, hull.height / 2};
    const Vec3 centre = origin + Vec3{0, 0, half.z};
    float nearest = 1e9F;
    for (const assets::Brush& brush : map.brushes) {
        const Vec3 out = glm::max(brush.bounds.mins - centre, centre - brush.bounds.maxs) - half;
        float distance = std::max({out.x, out.y, out.z});
        for (const auto& side : std::span{map.sides}.subspan(brush.firstSide, brush.sideCount)) {
            const float reach = hull.radius + std::abs(side.normal.z) * (half.z - hull.radius);
            distance = std::max(distance, glm::dot(centre, side.normal) - side.distance - reach);
        }
        nearest = std::min(nearest, distance);
    }
    return nearest;
}

TEST(Property, TracesAmongBrushesAgreeWithSteppingAlongThem) {
    base::Random random{2};
    MapBuilder builder;
    for (int i = 0; i < 40; ++i) {
        const Vec3 centre = randomPoint(random, 300);
        const Vec3 half = glm::abs(randomPoint(random, 60)) + 1.0F;
        builder.box(centre - half, centre + half);
        if (i % 2 == 0) builder.cut(randomPoint(random, 1), centre);
    }
    const assets::ClipMap map = builder.build();
    const World world{map};
    int hits = 0;
    for (int round = 0; round < 400; ++round) {
        const Hull hull = round % 2 == 0 ? standing : Hull{0, 0};
        const Vec3 start = randomPoint(random, 300);
        const Vec3 end = randomPoint(random, 300);
        const Trace trace = world.traceHull(start, end, hull, players);
        ASSERT_EQ(trace.startSolid, clearance(map, start, hull) <= 0) << round;
        ASSERT_EQ(world.blocks(start, end, players), world.traceRay(start, end, players).hit());
        if (trace.startSolid) continue;
        for (int step = 1; step <= 50; ++step) {
            ASSERT_GT(clearance(map, glm::mix(start, trace.end, static_cast<float>(step) / 50), hull), 0);
        }
        if (!trace.hit()) continue;
        ++hits;
        ASSERT_NEAR(clearance(map, trace.end, hull), 0.125, 0.005) << round;
    }
    EXPECT_GT(hits, 80);
}

float hillHeight(Vec2 point) {
    return 25 * sinDegrees(point.x * 1.1F) * cosDegrees(point.y * 0.9F);
}

TEST(Property, NoRaySlipsThroughTheSeamsOfTerrain) {
    for (const float centre : {0.0F, 125000.0F}) {
        const World world{
            MapBuilder{}.terrain(Vec2{centre - 512}, Vec2{centre + 512}, 16, hillHeight).build()};
        base::Random random{3};
        for (int round = 0; round < 2000; ++round) {
            const Vec2 vertex = Vec2{random.below(13), random.below(13)} * 64.0F + (centre - 384);
            const Vec3 target{vertex + static_cast<float>(round % 2) * 17.0F, hillHeight(vertex)};
            const Vec3 offset = glm::round(randomPoint(random, 60)) * static_cast<float>(round % 3);
            const Vec3 back = offset + Vec3{0, 0, 400};
            ASSERT_TRUE(world.blocks(target + back, target - back, players)) << centre << " " << round;
        }
    }
}

// Moves as far as it can, and then along what it hit.
Vec3 slide(const World& world, Vec3 origin, Vec3 move) {
    for (int bump = 0; bump < 4; ++bump) {
        const Trace trace = world.traceHull(origin, origin + move, standing, players);
        EXPECT_FALSE(trace.startSolid);
        origin = trace.end;
        if (!trace.hit()) break;
        move *= 1 - trace.fraction;
        move -= trace.normal * (glm::dot(move, trace.normal) - 0.01F);
    }
    return origin;
}

TEST(Property, AHullPressedDownSlidesOverHillsAndRampsWithoutSinkingOrSticking) {
    for (const float centre : {0.0F, 125000.0F}) {
        const World world{MapBuilder{}
                              .terrain(Vec2{centre - 1024}, Vec2{centre + 1024}, 32, hillHeight)
                              .ramp({centre + 100, centre - 900, -30}, {centre + 500, centre, 90})
                              .ramp({centre + 100, centre, -30}, {centre + 500, centre + 900, 90})
                              .build()};
        for (int heading = 0; heading < 360; heading += 15) {
            const Vec3 forward = toAxes({.yaw = static_cast<float>(heading)}).forward;
            Vec3 origin = dropHull(world, Vec2{centre}).end;
            for (int tick = 0; tick < 400; ++tick) {
                const Vec3 next = slide(world, origin, forward * 2.0F - Vec3{0, 0, 0.5F});
                ASSERT_GT(glm::dot(next - origin, forward), 0.5F) << centre << " " << heading << " " << tick;
                ASSERT_GT(next.z, hillHeight(Vec2{next}) - 10);
                origin = next;
            }
        }
    }
}

}  // namespace
}  // namespace oiw::collision
