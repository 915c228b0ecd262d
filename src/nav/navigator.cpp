#include "nav/navigator.h"

#include <algorithm>

#include "nav/graph.h"
#include "nav/mesh.h"
#include "nav/search.h"

namespace oiw::nav {
namespace {

constexpr size_t routePolygonLimit = 512;

Vec3 randomPointIn(std::span<const Vec3> corners, base::Random& random) {
    double left = polygonArea(corners) * random.unit();
    size_t last = 2;
    for (; last + 1 < corners.size(); ++last) {
        left -= triangleArea(corners[0], corners[last - 1], corners[last]);
        if (left < 0) break;
    }
    const float outward = std::sqrt(random.unit());
    return glm::mix(corners[0], glm::mix(corners[last - 1], corners[last], random.unit()), outward);
}

Place randomPlaceOn(const Island& island, const Graph& graph, const dtNavMeshQuery& query,
                    base::Random& random) {
    const auto found =
        std::lower_bound(island.areaUpTo.begin(), island.areaUpTo.end() - 1, island.area() * random.unit());
    const dtPolyRef polygon = island.polygons[found - island.areaUpTo.begin()];
    PolygonCorners room{};
    const Vec3 flat = swapUp(randomPointIn(graph.cornersOf(polygon, room), random));
    Vec3 onGround = flat;
    query.closestPointOnPoly(polygon, &flat.x, &onGround.x, nullptr);
    return {swapUp(onGround), polygon};
}

}  // namespace

Navigator::Navigator(const Mesh& mesh)
    : graph_{mesh.graph()},
      search_{std::make_unique<Search>(graph_)},
      query_{std::make_unique<dtNavMeshQuery>()} {
    OIW_ASSERT(dtStatusSucceed(query_->init(&graph_.detour, 16)));
}

Navigator::~Navigator() = default;

std::optional<Place> Navigator::locate(Vec3 feet) const {
    if (!isInReach(feet)) return std::nullopt;
    const Vec3 centre = swapUp(feet);
    Vec3 nearest{0};
    dtPolyRef polygon = 0;
    query_->findNearestPoly(&centre.x, searchReach.data(), &graph_.filter, &polygon, &nearest.x);
    // Detour offers any polygon whose box is near.
    const Vec3 offset = glm::abs(nearest - centre);
    if (polygon == 0 || std::max({offset.x, offset.y, offset.z}) > searchReach[1]) return std::nullopt;
    return Place{swapUp(nearest), polygon};
}

bool Navigator::leads(const Place& from, const Place& to) const {
    return graph_.network.leads(graph_.nodeOf(from.polygon), graph_.nodeOf(to.polygon));
}

uint32_t Navigator::nodeOf(const Place& place) const {
    return graph_.nodeOf(place.polygon);
}

bool Navigator::isLow(const Place& place) const {
    return graph_.isLow(place.polygon);
}

const Passage& Navigator::passage(size_t number) const {
    return graph_.passages[number].passage;
}

bool Navigator::addWalk(Route& route, Vec3 from, Vec3 to, std::span<const uint32_t> polygons) const {
    const Vec3 start = swapUp(from);
    const Vec3 end = swapUp(to);
    std::array<float, 3 * Route::mostCorners> points{};
    std::array<dtPolyRef, Route::mostCorners> entered{};
    int count = 0;
    const dtStatus status = query_->findStraightPath(
        &start.x, &end.x, polygons.data(), static_cast<int>(polygons.size()), points.data(), nullptr,
        entered.data(), &count, static_cast<int>(Route::mostCorners - route.size),
        DT_STRAIGHTPATH_AREA_CROSSINGS);
    for (int i = count > 1 ? 1 : 0; i < count; ++i) {
        route.ways[route.size] = graph_.isLow(entered[std::max(i - 1, 0)]) ? Way::Crouch : Way::Walk;
        route.corners[route.size++] = swapUp({points[3 * i], points[3 * i + 1], points[3 * i + 2]});
    }
    return !dtStatusDetail(status, DT_BUFFER_TOO_SMALL) && route.size + 4 < Route::mostCorners;
}

Route Navigator::route(const Place& from, const Place& to, const Leaning& leaning) {
    Route route;
    if (!leads(from, to)) return route;
    std::array<dtPolyRef, routePolygonLimit> polygons{};
    size_t count = 0;
    Vec3 start = from.point;
    for (const Search::Step& step : search_->run(from, to, leaning)) {
        if (step.passage != Network::none) {
            const Passage& crossed = passage(step.passage);
            if (!addWalk(route, start, crossed.from, {polygons.data(), count})) return route;
            route.ways[route.size] = crossed.way;
            route.passages[route.size] = static_cast<uint16_t>(step.passage);
            route.corners[route.size++] = start = crossed.to;
            count = 0;
        }
        if (count == polygons.size()) break;
        polygons[count++] = graph_.network.nodes[step.node].polygon;
    }
    addWalk(route, start, to.point, {polygons.data(), count});
    return route;
}

float Navigator::clearance(const Place& from, Vec2 direction, float limit) const {
    const Vec3 start = swapUp(from.point);
    const Vec3 end = swapUp(from.point + Vec3{direction * limit, 0});
    dtRaycastHit hit{};
    if (dtStatusFailed(query_->raycast(from.polygon, &start.x, &end.x, &graph_.filter, 0, &hit))) return 0;
    return std::min(hit.t, 1.0F) * limit;
}

std::optional<Place> Navigator::randomPlace(base::Random& random) const {
    double left = graph_.area() * random.unit();
    for (const Island& island : graph_.seededIslands()) {
        left -= island.area();
        if (left < 0 || &island == &graph_.seededIslands().back())
            return randomPlaceOn(island, graph_, *query_, random);
    }
    return std::nullopt;
}

Place Navigator::randomPlace(base::Random& random, const Place& from) const {
    return randomPlaceOn(graph_.islandOf(from.polygon), graph_, *query_, random);
}

}  // namespace oiw::nav
