// Real sources, against what the official tools made of them, and under bots' feet.
#include "support/corpus.h"

#include <algorithm>
#include <set>

#include "base/random.h"
#include "collision/world.h"
#include "compiled.h"
#include "formats/map/source.h"
#include "install/disk.h"
#include "server/hosted_match.h"
#include "sources.h"

namespace oiw::test {
namespace {

// The boxes of the official output's brushes that came from prefabs, which the corpus lacks. Those are the
// ones that no brush or patch of the source itself can account for.
std::vector<Bounds> prefabBoxes(const install::Content& official, const base::Path& source) {
    const std::string text{base::asText(base::readFile(source).bytes())};
    std::vector<Bounds> boxes;
    if (text.find("misc_prefab") == std::string::npos) return boxes;
    const formats::map::Source parsed = formats::map::parseSource(text, "source");
    const auto isInSource = [&](const Bounds& box) {
        for (const formats::map::Entity& entity : parsed.entities) {
            for (const formats::map::Brush& brush : entity.brushes) {
                // Each of the brush's planes touches its box.
                const auto touches = [&](const formats::map::Face& face) {
                    const auto& [a, b, c] = face.points;
                    const base::Point normal = glm::normalize(glm::cross(a - b, c - b));
                    const double gap = glm::dot(normal, b - base::Point{box.centre()});
                    const double reach = glm::dot(glm::abs(normal), base::Point{box.size()}) / 2;
                    const bool isAxial = glm::dot(glm::abs(normal), base::Point{1}) < 1.001;
                    return isAxial ? std::abs(gap - reach) < 0.1 : std::abs(gap) < reach + 0.1;
                };
                if (std::all_of(brush.faces.begin(), brush.faces.end(), touches)) return true;
            }
        }
        return false;
    };
    const assets::ClipMap& map = official.clipMap();
    for (const assets::Entity& entity : official.entities().entities) {
        if (!entity.is("worldspawn") && !entity.brushModel()) continue;
        for (const uint32_t brush : map.models[entity.brushModel().value_or(0)].brushes) {
            if (const Bounds box = map.brushes[brush].bounds.movedBy(entity.origin()); !isInSource(box))
                boxes.push_back(box);
        }
    }
    return boxes;
}

// mp_surv_testmap's source was edited after its compile: a clip mesh stands where the official output has a
// clip brush that neither the source nor any of its prefabs holds. Such patches show by their material.
assets::ClipMap withoutLaterPatches(assets::ClipMap ours, const assets::ClipMap& official) {
    std::set<std::string> known;
    for (const assets::ClipTriangle& triangle : official.models[0].triangles)
        known.insert(official.materials[triangle.material].name);
    const size_t count = std::erase_if(ours.models[0].triangles, [&](const assets::ClipTriangle& triangle) {
        return !known.contains(ours.materials[triangle.material].name);
    });
    EXPECT_LE(count, 8U);
    return ours;
}

collision::World solidWorld(const install::Content& content, assets::ClipMap map,
                            std::span<const Bounds> leftOut = {}) {
    std::vector<collision::PlacedModel> placed;
    for (const assets::Entity& entity : content.entities().entities) {
        if (!entity.is("worldspawn") && !entity.brushModel()) continue;
        if (entity.brushModel())
            placed.push_back({entity.brushModel().value_or(0), {.origin = entity.origin()}});
        std::erase_if(map.models[entity.brushModel().value_or(0)].brushes, [&](uint32_t brush) {
            const Bounds box = map.brushes[brush].bounds.movedBy(entity.origin());
            return std::any_of(leftOut.begin(), leftOut.end(), [&](const Bounds& other) {
                return other.mins == box.mins && other.maxs == box.maxs;
            });
        });
    }
    return collision::World::withBrushModels(map, placed);
}

Vec3 withinBall(base::Random& random, float radius) {
    while (true) {
        const Vec3 point{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        if (glm::length(point) <= 1) return point * radius;
    }
}

Vec3 randomWeights(base::Random& random) {
    const float root = std::sqrt(random.unit());
    const float share = random.unit();
    return {1 - root, root * share, root * (1 - share)};
}

Vec3 pointOn(const DrawnWorld::Triangle& triangle, Vec3 weights) {
    return triangle.corners[0].position * weights.x + triangle.corners[1].position * weights.y +
           triangle.corners[2].position * weights.z;
}

class SlowOfficialMap : public testing::TestWithParam<std::string> {
public:
    void SetUp() override {
        SKIP_WITHOUT_CORPUS();
        const base::Path folder = corpusFolder() / "maps" / GetParam();
        source = folder / (GetParam() + ".map");
        official.emplace(install::ContentRequest{.map = folder.string(), .install = std::nullopt}, jobs);
    }

    base::Jobs jobs;
    base::Path source;
    std::optional<install::Content> official;
};

TEST_P(SlowOfficialMap, StopsTracesInTheSamePlaces) {
    constexpr int traceCount = 100'000;
    const Compiled ours{source};
    const collision::World ourWorld =
        solidWorld(*ours, withoutLaterPatches(ours->clipMap(), official->clipMap()));
    const collision::World theirWorld =
        solidWorld(*official, official->clipMap(), prefabBoxes(*official, source));
    const DrawnWorld drawn{*official};
    base::Random random{1};
    int hits = 0;
    int agreements = 0;
    for (int round = 0; round < traceCount;) {
        const auto& triangle =
            drawn.triangles()[random.below(static_cast<uint32_t>(drawn.triangles().size()))];
        const Vec3 target = pointOn(triangle, randomWeights(random));
        const Vec3 start = target + withinBall(random, 64);
        const Vec3 end = target + (target - start) * 2.0F + withinBall(random, 64);
        const bool isHull = round % 2 == 0;
        const auto trace = [&](const collision::World& world) {
            return isHull ? world.traceHull(start, end, {}, assets::contents::blocksPlayers)
                          : world.traceRay(start, end, assets::contents::blocksBullets);
        };
        const collision::Trace expected = trace(theirWorld);
        if (expected.startSolid) continue;
        const collision::Trace got = trace(ourWorld);
        ++round;
        hits += expected.hit() ? 1 : 0;
        agreements += !got.startSolid && glm::distance(got.end, expected.end) <= 0.25F ? 1 : 0;
    }
    fmt::print("{}: of {} traces, {} hit and {} agree\n", GetParam(), traceCount, hits, agreements);
    EXPECT_GE(hits, traceCount / 2);
    EXPECT_GE(agreements, traceCount / 1000 * 995);
}

TEST_P(SlowOfficialMap, HasTheSameTexturesShadowsAndBrightness) {
    const Compiled compiled{source};
    const DrawnWorld ours{*compiled};
    const DrawnWorld theirs{*official};
    std::vector<float> areasSoFar;
    for (const auto& triangle : theirs.triangles())
        areasSoFar.push_back((areasSoFar.empty() ? 0 : areasSoFar.back()) + triangle.area);

    constexpr int pointCount = 2000;
    base::Random random{2};
    int found = 0;
    int sameTexture = 0;
    int sameShadow = 0;
    Vec3 ourLight{0};
    Vec3 theirLight{0};
    float difference = 0;
    for (int round = 0; round < pointCount; ++round) {
        const auto& triangle = theirs.triangles()[std::lower_bound(areasSoFar.begin(), areasSoFar.end(),
                                                                   random.unit() * areasSoFar.back()) -
                                                  areasSoFar.begin()];
        const Vec3 weights = randomWeights(random);
        const SurfacePoint expected = theirs.on(triangle, weights);
        const auto got = ours.at(pointOn(triangle, weights), triangle.normal);
        if (!got) continue;
        ++found;
        const Vec2 slip = got->uv - expected.uv;
        sameTexture +=
            got->material == expected.material && glm::length(slip - glm::round(slip)) < 0.01F ? 1 : 0;
        const bool facesSun = glm::dot(triangle.normal, official->world().sun.direction) > 0;
        sameShadow += !facesSun || std::abs(got->visibility - expected.visibility) < 0.5F ? 1 : 0;
        ourLight += got->baked;
        theirLight += expected.baked;
        difference += std::abs(got->baked.g - expected.baked.g);
    }
    const Vec3 ratio = ourLight / theirLight;
    fmt::print("{}: of {} points, {} are drawn, {} with the same texture and {} in the same shadow; light "
               "{:.2f} {:.2f} {:.2f} of theirs, {:.0f}% off at a point\n",
               GetParam(), pointCount, found, sameTexture, sameShadow, ratio.r, ratio.g, ratio.b,
               100 * difference / theirLight.g);
    EXPECT_GE(found, pointCount * 95 / 100);
    EXPECT_GE(sameTexture, found * 98 / 100);
    if (GetParam() == "mp_lobby") return;  // its light was never compiled
    EXPECT_GE(sameShadow, found * 97 / 100);
    for (int channel = 0; channel < 3; ++channel) EXPECT_NEAR(ratio[channel], 1, 0.15);
}

INSTANTIATE_TEST_SUITE_P(Slow, SlowOfficialMap,
                         testing::Values("mp_lobby", "mp_surv_testmap", "mp_bouncebuilder"),
                         [](const auto& named) { return named.param; });

void expectBotsToPlay(const Compiled& compiled) {
    base::Jobs jobs;
    const server::MatchOptions options{.map = compiled.folder.path().string(), .bots = 8};
    server::HostedMatch match{options, jobs};
    while (match.server().world().tick * sim::tickMs < 90'000) match.server().tick();
    int kills = 0;
    for (const sim::PlayerView& player : match.server().snapshot().players) kills += player.score.kills;
    EXPECT_GT(kills, 2) << compiled->mapName();
}

TEST(SlowSources, CompileAndBotsFightOnThem) {
    SKIP_WITHOUT_CORPUS();
    int count = 0;
    for (const base::Path& folder : install::listFolder(corpusFolder() / "sources")) {
        const base::Path source = folder / (folder.filename() += ".map");
        if (!install::isFile(source)) continue;
        expectBotsToPlay(Compiled{source});
        ++count;
    }
    EXPECT_GT(count, 0);
}

TEST(SlowVillage, CompilesAndBotsFightInIt) {
    SKIP_WITHOUT_CORPUS();
    const ScratchFolder folder;
    const Compiled village{writeVillage(corpusFolder(), folder.path())};
    EXPECT_GT(village->clipMap().brushes.size(), 9000);
    expectBotsToPlay(village);
}

}  // namespace
}  // namespace oiw::test
