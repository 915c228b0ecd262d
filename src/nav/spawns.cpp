#include "nav/spawns.h"

#include <algorithm>

#include "nav/footing.h"
#include "nav/navigator.h"

namespace oiw::nav {
namespace {

constexpr int headingCount = 16;

struct Candidate {
    Place place;
    Vec3 origin{0};
    float room = 0;  // the distance to the nearest spawn point so far
};

float headingYaw(int heading) {
    return wrapDegrees(static_cast<float>(heading) * 360 / headingCount);
}

// A wide opening counts for more than a long, narrow gap.
float openestYaw(const Navigator& navigator, const Place& place) {
    constexpr float farEnough = 1024;
    std::array<float, headingCount> clear{};
    for (int heading = 0; heading < headingCount; ++heading) {
        const float yaw = headingYaw(heading);
        clear[heading] = navigator.clearance(place, {cosDegrees(yaw), sinDegrees(yaw)}, farEnough);
    }
    const auto openness = [&](int heading) {
        return 2 * clear[heading] + clear[(heading + 1) % headingCount] +
               clear[(heading + headingCount - 1) % headingCount];
    };
    int best = 0;
    for (int heading = 1; heading < headingCount; ++heading) {
        if (openness(heading) > openness(best)) best = heading;
    }
    return headingYaw(best);
}

}  // namespace

// Each new point is the one, of a random sample, that is farthest from all before it.
std::vector<Spawn> placeSpawns(const Mesh& mesh, const collision::World& world,
                               std::span<const Vec3> existing, size_t count) {
    constexpr size_t samplesEach = 16;
    constexpr float leastRoom = 64;
    const Navigator navigator{mesh};
    base::Random random;
    std::vector<Candidate> candidates;
    for (size_t sample = 0; sample < (count + 4) * samplesEach; ++sample) {
        const auto place = navigator.randomPlace(random);
        const auto origin = place ? findFooting(world, place->point, 2 * stepHeight) : std::nullopt;
        if (origin) candidates.push_back({*place, *origin, worldReach});
    }
    const auto occupy = [&](Vec3 origin) {
        for (Candidate& other : candidates)
            other.room = std::min(other.room, glm::distance(other.origin, origin));
    };
    for (const Vec3& origin : existing) occupy(origin);

    std::vector<Spawn> spawns;
    while (spawns.size() < count && !candidates.empty()) {
        const Candidate best =
            *std::max_element(candidates.begin(), candidates.end(),
                              [](const auto& a, const auto& b) { return a.room < b.room; });
        if (best.room < leastRoom) break;
        spawns.push_back({best.origin, openestYaw(navigator, best.place)});
        occupy(best.origin);
    }
    return spawns;
}

}  // namespace oiw::nav
