#include <algorithm>
#include <cmath>

#include "mapc/geometry/opaque_solids.h"
#include "mapc/geometry/polygon.h"

namespace oiw::mapc {
namespace {

using base::Point;
using base::Winding;

constexpr size_t maxFacePieces = 1024;
constexpr size_t maxProbePieces = 48;

const Side* sideFlushWith(const Solid& solid, const Side& side) {
    for (const Side& other : solid.sides) {
        const auto isOnIt = [&](const Point& corner) {
            return std::abs(other.plane.heightOf(corner)) <= touching;
        };
        if (glm::dot(other.plane.normal, side.plane.normal) > 0.99 &&
            std::all_of(side.face.begin(), side.face.end(), isOnIt))
            return &other;
    }
    return nullptr;
}

Polygon facePolygon(const Solid& solid, const Side& side, const Winding& winding) {
    Polygon polygon{.normal = Vec3{side.plane.normal},
                    .material = side.material,
                    .model = solid.model,
                    .texelInches = side.texelInches,
                    .smooth = side.smooth,
                    .bordersSolid = solid.isOpaque};
    const auto uvAt = [&](const Point& point) {
        return glm::dvec2{glm::dot(side.uv[0], {point, 1}), glm::dot(side.uv[1], {point, 1})};
    };
    // Far from the origin a float would be too coarse.
    const glm::dvec2 wholeRepeats = glm::round(uvAt(winding.front()) / 1024.0) * 1024.0;
    for (const Point& point : winding)
        polygon.corners.push_back({Vec3{point}, polygon.normal, Vec2{uvAt(point) - wholeRepeats}});
    return polygon;
}

class FaceExposer {
public:
    FaceExposer(const Layout& layout, const Palette& palette) : palette_{palette}, opaque_{layout.solids} {}

    std::vector<Polygon> expose(const Solid& solid) const {
        std::vector<Polygon> polygons;
        for (const Side& side : solid.sides) {
            const Role role = palette_[side.material].role;
            const bool matters = role == Role::Drawn || role == Role::Sky || role == Role::ShadowCaster ||
                                 (role == Role::Caulk && solid.isOpaque);
            if (matters) exposeSide(solid, side, polygons);
        }
        return polygons;
    }

private:
    // Of two faces in one plane, which would flicker, the later is cut out of the earlier. A face that
    // is only partly buried costs fewer triangles if it is trimmed than if it is cut.
    void exposeSide(const Solid& solid, const Side& side, std::vector<Polygon>& polygons) const {
        const Paint& paint = palette_[side.material];
        std::vector<const Solid*> covering;
        std::vector<const Solid*> burying;
        for (const Solid* other : opaque_.around(base::boundsOf(side.face))) {
            if (other == &solid || other->model != solid.model) continue;
            const Side* flush = sideFlushWith(*other, side);
            if (flush == nullptr) {
                burying.push_back(other);
            } else if (palette_[flush->material].isOpaque() &&
                       (paint.role == Role::Caulk ||
                        (paint.isOpaque() && (other > &solid || !solid.isOpaque)))) {
                covering.push_back(other);
            }
        }
        for (const Winding& piece : subtractSolids(side.face, covering, maxFacePieces)) {
            std::vector<Point> seen;
            for (const Winding& part : subtractSolids(piece, burying, maxProbePieces))
                seen.insert(seen.end(), part.begin(), part.end());
            const Winding trimmed = base::convexHull(seen, side.plane.normal);
            const double area = base::areaOf(trimmed);
            if (area > leastFaceArea)
                polygons.push_back(
                    facePolygon(solid, side, area < 0.9 * base::areaOf(piece) ? trimmed : piece));
        }
    }

    const Palette& palette_;
    OpaqueSolids opaque_;
};

void addSheetPolygons(const Sheet& sheet, uint32_t number, std::vector<Polygon>& polygons) {
    for (const auto& corners : sheet.triangles) {
        const auto at = [&](size_t i) { return sheet.points[corners[i]].position; };
        Polygon polygon{.normal = glm::normalize(glm::cross(at(2) - at(0), at(1) - at(0))),
                        .material = sheet.material,
                        .model = sheet.model,
                        .sheet = number,
                        .texelInches = sheet.texelInches,
                        .smooth = sheet.smooth};
        for (const uint32_t corner : corners) {
            const SheetPoint& point = sheet.points[corner];
            const glm::vec<4, uint8_t> colour{point.colour + 0.5F};
            polygon.corners.push_back({point.position,
                                       polygon.normal,
                                       point.uv,
                                       point.unrolled,
                                       {colour.x, colour.y, colour.z, colour.w}});
        }
        polygons.push_back(std::move(polygon));
    }
}

}  // namespace

std::vector<Polygon> exposedPolygons(const Layout& layout, const Palette& palette, Work& work) {
    const FaceExposer exposer{layout, palette};
    std::vector<std::vector<Polygon>> bySolid(layout.solids.size());
    work.forEach("hidden faces", bySolid.size(),
                 [&](size_t index) { bySolid[index] = exposer.expose(layout.solids[index]); });

    std::vector<Polygon> polygons;
    for (std::vector<Polygon>& own : bySolid) std::move(own.begin(), own.end(), std::back_inserter(polygons));
    for (uint32_t number = 0; number < layout.sheets.size(); ++number) {
        const Role role = palette[layout.sheets[number].material].role;
        if (role == Role::Drawn || role == Role::Sky || role == Role::ShadowCaster)
            addSheetPolygons(layout.sheets[number], number, polygons);
    }
    return polygons;
}

}  // namespace oiw::mapc
