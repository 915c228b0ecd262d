#include "nav/survey.h"

#include <algorithm>
#include <set>

#include "nav/footing.h"
#include "nav/graph.h"
#include "nav/mesh.h"
#include "nav/navigator.h"

namespace oiw::nav {
namespace {

constexpr Vec3 headHeight{0, 0, 60};

// The mean share of `range` that one can see, in eight directions.
float opennessAt(const collision::World& world, Vec3 point, float range) {
    float sum = 0;
    for (int turn = 0; turn < 8; ++turn) {
        const auto yaw = static_cast<float>(turn * 45);
        const Vec3 ray{cosDegrees(yaw) * range, sinDegrees(yaw) * range, 0};
        sum += world.traceRay(point, point + ray, assets::contents::blocksSight).fraction;
    }
    return sum / 8;
}

// Points along many ways across the map. They lie thickest where most would pass.
std::vector<Vec3> sampleTraffic(Navigator& navigator, std::span<const Vec3> seeds) {
    constexpr uint32_t journeys = 120;
    constexpr float spacing = 200;
    base::Random random{1};
    const auto pick = [&] {
        return random.chance(0.7F)
                   ? navigator.locate(seeds[random.below(static_cast<uint32_t>(seeds.size()))])
                   : navigator.randomPlace(random);
    };
    std::vector<Vec3> points;
    for (uint32_t journey = 0; journey < journeys; ++journey) {
        const auto from = pick();
        const auto to = pick();
        if (!from || !to) continue;
        const Route route = navigator.route(*from, *to, {.whimsy = 1, .whim = journey});
        Vec3 last = from->point;
        float ahead = random.between(0, spacing);
        for (const Vec3 corner : std::span{route.corners}.first(route.size)) {
            const float length = glm::distance(last, corner);
            for (; ahead < length; ahead += spacing)
                points.push_back(glm::mix(last, corner, ahead / length) + headHeight);
            ahead -= length;
            last = corner;
        }
    }
    return points;
}

// Along the outline, since people keep to walls and ledges.
std::vector<Vec3> lookoutCandidates(const Graph& graph) {
    constexpr size_t most = 2000;
    constexpr float spacing = 96;
    std::set<std::array<int, 3>> taken;
    std::vector<Vec3> points;
    for (const Network::Node& node : graph.network.nodes) {
        if (node.low || graph.islands[node.island].area() < spacing * spacing) continue;
        for (const Rim& rim : graph.rimOf(node.polygon, spacing)) {
            const glm::ivec3 cell{glm::floor(rim.point / spacing)};
            if (taken.insert({cell.x, cell.y, cell.z}).second)
                points.push_back(glm::mix(rim.point, node.centre, std::min(12 / node.radius, 1.0F)));
        }
    }
    base::Random random{2};
    for (; points.size() > most; points.pop_back())
        points[random.below(static_cast<uint32_t>(points.size()))] = points.back();
    return points;
}

Lookout judgeLookout(const collision::World& world, Vec3 point, std::span<const Vec3> traffic,
                     base::Random random) {
    constexpr int sectorCount = 12;
    constexpr int mostRays = 40;
    struct Sector {
        float seen = 0;
        Vec3 farthest{0};
    };
    const auto feet = findFooting(world, point, stepHeight);
    if (!feet) return {};
    const Vec3 eye = *feet + headHeight;
    std::array<Sector, sectorCount> sectors{};
    float underfoot = 0;
    for (int tries = 0, rays = 0; tries < 4 * mostRays && rays < mostRays; ++tries) {
        const Vec3 offset = traffic[random.below(static_cast<uint32_t>(traffic.size()))] - eye;
        const float distance = glm::length(offset);
        if (distance < 100) ++underfoot;
        if (distance < 200 || distance > 2200) continue;
        ++rays;
        if (world.blocks(eye, eye + offset, assets::contents::blocksSight)) continue;
        const float turns = atan2Degrees(offset.y, offset.x) / 360 + 1;
        Sector& sector = sectors[static_cast<size_t>(turns * sectorCount) % sectorCount];
        ++sector.seen;
        if (distance > glm::length(sector.farthest)) sector.farthest = offset;
    }

    // What cannot be watched is a way to be shot in the back.
    std::ranges::stable_sort(sectors, std::greater{}, &Sector::seen);
    Lookout lookout{.feet = *feet};
    float watched = 0;
    float unwatched = 0;
    for (const Sector& sector : sectors) {
        const bool watches = sector.seen > 0 && lookout.watchCount < lookout.watches.size();
        if (watches) lookout.watches[lookout.watchCount++] = eye + sector.farthest;
        (watches ? watched : unwatched) += sector.seen;
    }
    const float shelter = 1.1F - opennessAt(world, *feet + Vec3{0, 0, 32}, 150);
    lookout.worth = std::sqrt(watched) * shelter / (1 + 0.15F * unwatched + 0.3F * underfoot);
    return lookout;
}

// The best of each neighbourhood.
std::vector<Lookout> bestLookouts(std::vector<Lookout> all) {
    constexpr float apart = 140;
    std::ranges::stable_sort(all, std::greater{}, &Lookout::worth);
    std::vector<Lookout> kept;
    for (Lookout lookout : all) {
        if (lookout.watchCount == 0 || kept.size() == Survey::mostLookouts) continue;
        if (std::ranges::any_of(
                kept, [&](const Lookout& other) { return glm::distance(other.feet, lookout.feet) < apart; }))
            continue;
        lookout.worth /= all[0].worth;
        kept.push_back(lookout);
    }
    return kept;
}

}  // namespace

Survey surveyMesh(const Mesh& mesh, const collision::World& world, std::span<const Vec3> seeds,
                  base::Jobs& jobs) {
    constexpr float rifleRange = 900;
    const std::vector<Network::Node>& nodes = mesh.graph().network.nodes;
    Survey survey{.exposures = std::vector<uint8_t>(nodes.size())};
    jobs.forEach(nodes.size(), [&](size_t node) {
        const float openness = opennessAt(world, nodes[node].centre + Vec3{0, 0, 48}, rifleRange);
        survey.exposures[node] = static_cast<uint8_t>(openness * UINT8_MAX);
    });
    if (nodes.empty() || seeds.empty()) return survey;

    Navigator navigator{mesh};
    const std::vector<Vec3> traffic = sampleTraffic(navigator, seeds);
    if (traffic.empty()) return survey;
    const std::vector<Vec3> candidates = lookoutCandidates(mesh.graph());
    std::vector<Lookout> judged(candidates.size());
    jobs.forEach(judged.size(),
                 [&](size_t i) { judged[i] = judgeLookout(world, candidates[i], traffic, {i}); });
    survey.lookouts = bestLookouts(std::move(judged));
    return survey;
}

}  // namespace oiw::nav
