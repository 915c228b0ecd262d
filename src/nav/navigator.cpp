#include "nav/navigator.h"

#include <algorithm>

#include "nav/graph.h"
#include "nav/mesh.h"

namespace oiw::nav {
namespace {

// Keeps one search to a fraction of a millisecond.
constexpr int searchNodeLimit = 2048;
constexpr int routePolygonLimit = 512;
constexpr int routeCornerLimit = std::tuple_size_v<decltype(Route::corners)>;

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

Navigator::Navigator(const Mesh& mesh) : graph_{mesh.graph()}, query_{std::make_unique<dtNavMeshQuery>()} {
    OIW_ASSERT(dtStatusSucceed(query_->init(&graph_.detour, searchNodeLimit)));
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

bool Navigator::connected(const Place& a, const Place& b) const {
    return &graph_.islandOf(a.polygon) == &graph_.islandOf(b.polygon);
}

Route Navigator::route(const Place& from, const Place& to) {
    if (!connected(from, to)) return {};
    const Vec3 start = swapUp(from.point);
    const Vec3 end = swapUp(to.point);
    std::array<dtPolyRef, routePolygonLimit> polygons{};
    int polygonCount = 0;
    query_->findPath(from.polygon, to.polygon, &start.x, &end.x, &graph_.filter, polygons.data(),
                     &polygonCount, routePolygonLimit);
    if (polygonCount == 0) return {};

    std::array<float, size_t{3} * routeCornerLimit> points{};
    int count = 0;
    query_->findStraightPath(&start.x, &end.x, polygons.data(), polygonCount, points.data(), nullptr, nullptr,
                             &count, routeCornerLimit);
    Route route;
    for (int i = count > 1 ? 1 : 0; i < count; ++i) {
        route.corners[route.size++] = swapUp({points[3 * i], points[3 * i + 1], points[3 * i + 2]});
    }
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
    for (const Island& island : graph_.islands) {
        left -= island.area();
        if (left < 0 || &island == &graph_.islands.back())
            return randomPlaceOn(island, graph_, *query_, random);
    }
    return std::nullopt;
}

Place Navigator::randomPlace(base::Random& random, const Place& from) const {
    return randomPlaceOn(graph_.islandOf(from.polygon), graph_, *query_, random);
}

}  // namespace oiw::nav
