#include <algorithm>

#include "mapc/geometry/opaque_solids.h"
#include "mapc/geometry/polygon.h"

namespace oiw::mapc {
namespace {

using base::Point;
using base::Winding;

constexpr double leastWallHeight = 48;
constexpr double leastWallLength = 48;
constexpr double leastPartedArea = 96 * 96;
constexpr size_t mostWallsAtOnce = 12;
constexpr float narrowestTile = 128;

// It stands on the plane, and is large enough to keep the light on one side from the other.
bool isWallOn(const Solid& solid, const base::Plane& plane) {
    Bounds flattened;
    double lowest = 1;
    double highest = 0;
    for (const Side& side : solid.sides) {
        for (const Point& corner : side.face) {
            const double height = plane.heightOf(corner);
            lowest = std::min(lowest, height);
            highest = std::max(highest, height);
            flattened.add(Vec3{corner - plane.normal * height});
        }
    }
    return lowest <= touching && highest >= leastWallHeight &&
           glm::length(flattened.size()) >= leastWallLength;
}

// A wall's planes cut right across what they meet, so ground with many walls is first halved into tiles.
void partAtWalls(Winding winding, std::vector<const Solid*> walls, std::vector<Winding>& pieces) {
    const Bounds box = base::boundsOf(winding);
    std::erase_if(walls, [&](const Solid* wall) {
        return !wall->bounds.overlaps({box.mins - 0.1F, box.maxs + 0.1F});
    });
    const Vec3 size = box.size();
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    if (walls.size() <= mostWallsAtOnce || size[axis] < 2 * narrowestTile) {
        for (Winding& piece : subtractSolids(std::move(winding), walls, 256))
            pieces.push_back(std::move(piece));
        return;
    }
    base::Plane middle{Point{0}, std::round(box.centre()[axis])};
    middle.normal[axis] = 1;
    auto [front, back] = base::split(winding, middle, touching);
    partAtWalls(std::move(front), walls, pieces);
    partAtWalls(std::move(back), std::move(walls), pieces);
}

Polygon pieceOf(const Polygon& whole, const Winding& winding) {
    const Corner& first = whole.corners[0];
    const auto edgeTo = [&](size_t corner) { return Point{whole.corners[corner].position - first.position}; };
    const auto areaOf = [&](const Point& a, const Point& b) {
        return glm::dot(glm::cross(a, b), Point{whole.normal});
    };
    size_t best = 1;
    for (size_t corner = 2; corner + 1 < whole.corners.size(); ++corner) {
        if (areaOf(edgeTo(corner + 1), edgeTo(corner)) > areaOf(edgeTo(best + 1), edgeTo(best)))
            best = corner;
    }
    Polygon piece = whole;
    piece.corners.clear();
    piece.sheet = none;
    piece.standsApart = true;
    for (const Point& point : winding) {
        const Point offset = point - Point{first.position};
        const Vec2 weights{glm::dvec2{areaOf(offset, edgeTo(best + 1)), areaOf(edgeTo(best), offset)} /
                           areaOf(edgeTo(best), edgeTo(best + 1))};
        const auto blend = [&](auto valueOf) {
            return valueOf(first) + (valueOf(whole.corners[best]) - valueOf(first)) * weights.x +
                   (valueOf(whole.corners[best + 1]) - valueOf(first)) * weights.y;
        };
        Corner corner{Vec3{point}, whole.normal, blend([](const Corner& each) { return each.uv; })};
        for (size_t channel = 0; channel < 4; ++channel)
            corner.colour[channel] = toByte(
                blend([&](const Corner& each) { return static_cast<float>(each.colour[channel]); }) / 255);
        piece.corners.push_back(corner);
    }
    return piece;
}

// Nothing where no wall parts it.
std::vector<Polygon> partsOf(const Polygon& polygon, const OpaqueSolids& opaque) {
    Winding winding;
    for (const Corner& corner : polygon.corners) winding.emplace_back(corner.position);
    if (polygon.sheet == none && base::areaOf(winding) < leastPartedArea) return {};
    const base::Plane plane{Point{polygon.normal}, glm::dot(Point{polygon.normal}, winding.front())};
    std::vector<const Solid*> walls = opaque.around(base::boundsOf(winding));
    std::erase_if(
        walls, [&](const Solid* solid) { return solid->model != polygon.model || !isWallOn(*solid, plane); });

    std::vector<Winding> windings;
    partAtWalls(std::move(winding), std::move(walls), windings);
    std::vector<Polygon> parts;
    for (size_t index = 0; index < windings.size() && windings.size() > 1; ++index)
        parts.push_back(pieceOf(polygon, windings[index]));
    return parts;
}

}  // namespace

void cutAtWalls(std::vector<Polygon>& polygons, const Layout& layout, Work& work) {
    const OpaqueSolids opaque{layout.solids};
    std::vector<std::vector<Polygon>> parts(polygons.size());
    work.forEach("walls", polygons.size(),
                 [&](size_t index) { parts[index] = partsOf(polygons[index], opaque); });
    for (size_t index = 0; index < parts.size(); ++index) {
        if (!parts[index].empty()) polygons[index].corners.clear();
    }
    std::erase_if(polygons, [](const Polygon& polygon) { return polygon.corners.empty(); });
    for (std::vector<Polygon>& own : parts) std::move(own.begin(), own.end(), std::back_inserter(polygons));
}

}  // namespace oiw::mapc
