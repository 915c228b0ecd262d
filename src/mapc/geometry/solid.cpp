#include "mapc/geometry/solid.h"

#include <algorithm>
#include <cmath>

namespace oiw::mapc {
namespace {

using base::Plane;
using base::Point;

// A turned prefab's walls are meant to be as straight as the world's own.
Plane snapped(Plane plane, const Point& onIt) {
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(plane.normal[axis]) < 1 - 1e-11) continue;
        Point normal{0};
        normal[axis] = std::round(plane.normal[axis]);
        plane = {normal, glm::dot(normal, onIt)};
        if (std::abs(plane.distance - std::round(plane.distance)) < 0.01)
            plane.distance = std::round(plane.distance);
    }
    return plane;
}

// The two world axes that Radiant lays an image along. On a tie z wins over x, and x over y.
std::pair<int, int> imageAxes(const Point& normal) {
    const glm::vec3 size{glm::abs(normal)};
    if (size.z >= size.x && size.z >= size.y) return {0, 1};
    return {size.x >= size.y ? 1 : 0, 2};
}

std::array<glm::dvec4, 2> projectImage(const formats::map::Projection& image, const Point& normal,
                                       const Placement& placement) {
    const auto [across, up] = imageAxes(normal);
    const auto inches = [&](int i) { return std::abs(image.size[i]) < 1e-3F ? 128.0 : image.size[i]; };
    const double sine = sinDegrees(image.rotation);
    const double cosine = cosDegrees(image.rotation);
    std::array<Point, 2> rates{Point{0}, Point{0}};
    rates[1][across] = sine / inches(1);
    rates[1][up] = -cosine / inches(1);
    rates[0][across] = cosine / inches(0);
    rates[0][up] = sine / inches(0);
    rates[0] += rates[1] * static_cast<double>(image.skew);

    std::array<glm::dvec4, 2> rows{};
    for (int i = 0; i < 2; ++i) {
        const Point rate = placement.turn(rates[i]) / static_cast<double>(placement.scale);
        rows[i] = {rate, -image.shift[i] / inches(i) - glm::dot(rate, Point{placement.turned.origin})};
    }
    return rows;
}

std::vector<Side> sidesOf(const formats::map::Brush& brush, const Placement& placement, Palette& palette,
                          const Place& place) {
    constexpr float lightmapTexels = 512;
    std::vector<Side> sides;
    for (const formats::map::Face& face : brush.faces) {
        const auto& [a, b, c] = face.points;
        const Point across = glm::cross(a - b, c - b);
        if (glm::length(across) < 1e-9) continue;
        const Point ownNormal = glm::normalize(across);
        const Point normal = glm::normalize(placement.turn(ownNormal));
        const Point corner = placement.apply(b);
        const Plane plane = snapped({normal, glm::dot(normal, corner)}, corner);
        const auto isSame = [&](const Side& side) {
            return glm::dot(side.plane.normal, normal) > 1 - 1e-9 &&
                   std::abs(side.plane.heightOf(corner)) < 0.01;
        };
        if (std::any_of(sides.begin(), sides.end(), isSame)) continue;
        sides.push_back(
            {.plane = plane,
             .material = palette.material(face.material, place),
             .uv = projectImage(face.texture, ownNormal, placement),
             .texelInches = std::clamp(std::abs(face.lightmap.size.x) / lightmapTexels, 2.0F, 4096.0F),
             .smooth = face.smooth});
    }
    return sides;
}

// Says what is wrong, or nothing.
std::string_view cutFaces(Solid& solid) {
    std::vector<Plane> planes;
    for (const Side& side : solid.sides) planes.push_back(side.plane);
    for (size_t index = 0; index < planes.size(); ++index)
        solid.sides[index].face = base::faceOf(planes, index);
    std::erase_if(solid.sides, [](const Side& side) { return base::areaOf(side.face) < 1e-4; });
    for (const Side& side : solid.sides) solid.bounds.add(base::boundsOf(side.face));

    if (solid.sides.empty()) return "its faces enclose no space";
    const Vec3 reach = glm::max(-solid.bounds.mins, solid.bounds.maxs);
    if (std::max({reach.x, reach.y, reach.z}) > base::faceReach / 2) return "it is open on one side";
    return solid.sides.size() < 4 ? "it has no thickness" : "";
}

// Caulk and nodraw count only where the brush has nothing else.
void takeContents(Solid& solid, const Palette& palette) {
    const auto rank = [&](const Side& side) {
        const Role role = palette[side.material].role;
        return role == Role::NoDraw ? 0 : role == Role::Caulk ? 1 : role == Role::Ignored ? 2 : 3;
    };
    const Side& chief = *std::max_element(solid.sides.begin(), solid.sides.end(),
                                          [&](const Side& a, const Side& b) { return rank(a) < rank(b); });
    solid.role = palette[chief.material].role;
    solid.isOpaque = solid.role == Role::Drawn;
    for (const Side& side : solid.sides) {
        const Paint& paint = palette[side.material];
        if (rank(side) == rank(chief)) solid.contents |= paint.contents;
        solid.isOpaque &= paint.isOpaque() || paint.role == Role::Caulk;
    }
}

}  // namespace

Point Placement::turn(const Point& direction) const {
    const Axes& axes = turned.axes;
    return Point{axes.forward} * direction.x + Point{axes.left} * direction.y + Point{axes.up} * direction.z;
}

Point Placement::apply(const Point& point) const {
    return turn(point) * static_cast<double>(scale) + Point{turned.origin};
}

uint32_t contentsOf(const formats::map::Traits& traits, uint32_t materialContents) {
    const uint32_t contents = traits.nonColliding ? 0
                              : traits.weaponClip ? weaponClipContents
                                                  : materialContents;
    return contents != 0 && traits.detail ? contents | detailContents : contents;
}

std::optional<Solid> makeSolid(const formats::map::Brush& brush, const Placement& placement, Palette& palette,
                               const Place& place, const Warn& warn) {
    Solid solid{.sides = sidesOf(brush, placement, palette, place)};
    if (const std::string_view fault = cutFaces(solid); !fault.empty()) {
        warn(place.say(fmt::format("a degenerate brush is left out: {}", fault)));
        return std::nullopt;
    }
    takeContents(solid, palette);
    solid.contents = contentsOf(brush.traits, solid.contents);
    return solid;
}

}  // namespace oiw::mapc
