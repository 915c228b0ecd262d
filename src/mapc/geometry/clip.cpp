#include "mapc/geometry/clip.h"

#include <algorithm>
#include <cmath>

namespace oiw::mapc {
namespace {

using base::Plane;
using base::Point;

constexpr size_t maxClipSides = 250;  // a side names its neighbours in a byte

struct ClipSide {
    Plane plane;
    uint32_t material = 0;
};

bool isAxial(const Point& direction) {
    const Point size = glm::abs(direction);
    return std::max({size.x, size.y, size.z}) > 1 - 1e-10;
}

bool liesBehind(const Solid& solid, const Plane& plane) {
    return std::all_of(solid.sides.begin(), solid.sides.end(), [&](const Side& side) {
        return std::all_of(side.face.begin(), side.face.end(),
                           [&](const Point& corner) { return plane.heightOf(corner) <= 0.1; });
    });
}

// A trace moves each plane out by the size of its hull, which at a sharp edge reaches too far. So the edge
// is bevelled, by each plane through it that runs along an axis and only touches the brush.
void addBevels(const Solid& solid, const Side& side, std::vector<ClipSide>& sides) {
    for (size_t corner = 0; corner < side.face.size(); ++corner) {
        const Point edge = side.face[corner] - side.face[(corner + 1) % side.face.size()];
        if (glm::length(edge) < 0.5 || isAxial(glm::normalize(edge))) continue;
        for (int way = 0; way < 6 && sides.size() < maxClipSides; ++way) {
            Point axis{0};
            axis[way / 2] = way % 2 == 0 ? -1 : 1;
            const Point across = glm::cross(glm::normalize(edge), axis);
            if (glm::length(across) < 0.5) continue;
            const Point normal = glm::normalize(across);
            const Plane bevel{normal, glm::dot(normal, side.face[corner])};
            const auto isSame = [&](const ClipSide& other) {
                return glm::dot(other.plane.normal, normal) > 1 - 1e-8;
            };
            if (!isAxial(normal) && std::none_of(sides.begin(), sides.end(), isSame) &&
                liesBehind(solid, bevel))
                sides.push_back({bevel, side.material});
        }
    }
}

std::vector<ClipSide> slantedSides(const Solid& solid) {
    std::vector<ClipSide> sides;
    for (const Side& side : solid.sides) {
        if (!isAxial(side.plane.normal)) sides.push_back({side.plane, side.material});
    }
    for (const Side& side : solid.sides) {
        if (!isAxial(side.plane.normal)) addBevels(solid, side, sides);
    }
    return sides;
}

class ClipMapMaker {
public:
    ClipMapMaker(const Layout& layout, const Palette& palette) : layout_{layout}, palette_{palette} {
        for (const Bounds& bounds : modelBounds(layout)) map_.models.push_back({bounds});
    }

    void add(const Solid& solid, std::span<const ClipSide> sides) {
        const Vec3 origin = layout_.modelOrigins[solid.model];
        assets::Brush brush{.bounds = solid.bounds.movedBy(-origin),
                            .contents = solid.contents,
                            .firstSide = static_cast<uint32_t>(map_.sides.size()),
                            .sideCount = static_cast<uint32_t>(sides.size())};
        for (int axis = 0; axis < 3; ++axis) {
            const auto [low, high] = std::minmax_element(
                solid.sides.begin(), solid.sides.end(),
                [&](const Side& a, const Side& b) { return a.plane.normal[axis] < b.plane.normal[axis]; });
            brush.boxMaterials[0][axis] = material(low->material, solid.contents);
            brush.boxMaterials[1][axis] = material(high->material, solid.contents);
        }
        for (const auto& [plane, paint] : sides)
            map_.sides.push_back({Vec3{plane.normal}, static_cast<float>(-plane.heightOf(origin)),
                                  material(paint, solid.contents)});
        map_.models[solid.model].brushes.push_back(static_cast<uint32_t>(map_.brushes.size()));
        map_.brushes.push_back(brush);
    }

    void add(const Sheet& sheet) {
        for (const auto& corners : sheet.triangles) {
            assets::ClipTriangle triangle{.material = material(sheet.material, sheet.contents)};
            for (size_t i = 0; i < 3; ++i)
                triangle.vertices[i] =
                    vertex(sheet.points[corners[i]].position - layout_.modelOrigins[sheet.model]);
            map_.models[sheet.model].triangles.push_back(triangle);
        }
    }

    assets::ClipMap finish() { return std::move(map_); }

private:
    // As in the official tools' output, a material is listed once for each set of contents.
    uint32_t material(uint32_t paint, uint32_t contents) {
        const auto [entry, isNew] =
            materials_.try_emplace({paint, contents}, static_cast<uint32_t>(map_.materials.size()));
        if (isNew) map_.materials.push_back({palette_[paint].name, palette_[paint].surfaceFlags, contents});
        return entry->second;
    }

    uint32_t vertex(Vec3 position) {
        const auto [entry, isNew] = vertices_.try_emplace({position.x, position.y, position.z},
                                                          static_cast<uint32_t>(map_.vertices.size()));
        if (isNew) map_.vertices.push_back(position);
        return entry->second;
    }

    const Layout& layout_;
    const Palette& palette_;
    assets::ClipMap map_;
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> materials_;
    std::map<std::array<float, 3>, uint32_t> vertices_;
};

}  // namespace

assets::ClipMap makeClipMap(const Layout& layout, const Palette& palette, Work& work) {
    std::vector<std::vector<ClipSide>> sides(layout.solids.size());
    work.forEach("collision", sides.size(), [&](size_t index) {
        if (layout.solids[index].contents != 0) sides[index] = slantedSides(layout.solids[index]);
    });
    ClipMapMaker maker{layout, palette};
    for (size_t index = 0; index < sides.size(); ++index) {
        if (layout.solids[index].contents != 0) maker.add(layout.solids[index], sides[index]);
    }
    for (const Sheet& sheet : layout.sheets) {
        if (sheet.contents != 0) maker.add(sheet);
    }
    return maker.finish();
}

std::vector<Bounds> modelBounds(const Layout& layout) {
    std::vector<Bounds> boxes(layout.modelOrigins.size());
    for (const Solid& solid : layout.solids) boxes[solid.model].add(solid.bounds);
    for (const Sheet& sheet : layout.sheets) {
        for (const SheetPoint& point : sheet.points) boxes[sheet.model].add(point.position);
    }
    for (size_t model = 0; model < boxes.size(); ++model) {
        const Bounds own = boxes[model].empty() ? Bounds{Vec3{0}, Vec3{0}}
                                                : boxes[model].movedBy(-layout.modelOrigins[model]);
        boxes[model] = {own.mins - 1.0F, own.maxs + 1.0F};
    }
    return boxes;
}

}  // namespace oiw::mapc
