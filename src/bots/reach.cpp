#include "bots/reach.h"

#include <algorithm>

#include <fmt/format.h>

#include "bots/errand.h"
#include "nav/navigator.h"

namespace oiw::bots {
namespace {

struct Destination {
    std::string name;
    std::vector<nav::Place> places;  // any will do
};

std::string wordsFor(Vec3 point) {
    return fmt::format("{:.0f} {:.0f} {:.0f}", point.x, point.y, point.z);
}

Destination destinationOf(std::string_view name, const sim::Site& site, const sim::Level& level,
                          const nav::Navigator& navigator) {
    constexpr int steps = 4;
    Destination destination{fmt::format("{} at {}", name, wordsFor(site.origin))};
    for (int x = -steps; x <= steps; ++x) {
        for (int y = -steps; y <= steps; ++y) {
            const auto place = navigator.locate(site.origin + Vec3{x, y, 0} * (site.radius / steps));
            if (place && isInside(site, place->point, sim::hullOf(sim::Stance::Stand), level))
                destination.places.push_back(*place);
        }
    }
    return destination;
}

Destination mainGround(std::span<const Vec3> spawns, const nav::Navigator& navigator) {
    constexpr size_t mostCompared = 256;
    std::vector<nav::Place> places;
    for (const Vec3 spawn : spawns.first(std::min(spawns.size(), mostCompared))) {
        if (const auto place = navigator.locate(spawn)) places.push_back(*place);
    }
    if (places.empty()) return {"any floor"};
    const nav::Place most = std::ranges::max(places, {}, [&](const nav::Place& place) {
        return std::ranges::count_if(places,
                                     [&](const nav::Place& other) { return navigator.leads(other, place); });
    });
    return {fmt::format("the spawn point at {}", wordsFor(most.point)), {most}};
}

}  // namespace

Reach checkReach(const sim::Level& level, const sim::Layout& layout, const nav::Mesh& mesh) {
    const nav::Navigator navigator{mesh};
    std::vector<Vec3> spawns;
    for (const auto* points : {&level.spawns, &level.homeSpawns.front(), &level.homeSpawns.back(),
                               &layout.starts.front(), &layout.starts.back()}) {
        for (const sim::SpawnPoint& point : *points) {
            if (std::ranges::count(spawns, point.origin) == 0) spawns.push_back(point.origin);
        }
    }
    std::vector<Destination> destinations;
    for (const sim::Site& site : layout.sites) {
        const std::string name = fmt::format("objective {:c}", static_cast<char>('A' + destinations.size()));
        destinations.push_back(destinationOf(name, site, level, navigator));
    }
    if (layout.bomb)
        destinations.push_back(destinationOf("the bomb", siteOfBomb(*layout.bomb), level, navigator));

    Reach reach{spawns.size(), destinations.size()};
    if (destinations.empty()) destinations.push_back(mainGround(spawns, navigator));
    for (const Destination& destination : destinations) {
        std::vector<Vec3> cutOff = spawns;
        std::erase_if(cutOff, [&](Vec3 spawn) {
            const auto from = navigator.locate(spawn);
            return from && std::ranges::any_of(destination.places, [&](const nav::Place& to) {
                       return navigator.leads(*from, to);
                   });
        });
        if (!cutOff.empty())
            reach.faults.push_back(fmt::format("no way to {} from {} of the spawn points, such as {}",
                                               destination.name, cutOff.size(), wordsFor(cutOff[0])));
    }
    return reach;
}

std::string Reach::report() const {
    std::string text = fmt::format("{} spawn points, {} objectives: {}", spawns, objectives,
                                   !faults.empty()  ? "some ways are missing"
                                   : objectives > 0 ? "each reaches each"
                                                    : "all are connected");
    for (const std::string& fault : faults) text += "\n" + fault;
    return text;
}

}  // namespace oiw::bots
