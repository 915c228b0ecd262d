// Black Ops and Modern Warfare 2 keep their panes of glass apart from the world. Each becomes a brush model,
// and an entity that the stock scripts let shatter.
#include <algorithm>
#include <cmath>

#include "assets/nearest_probe.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

// A map may place 3,072 entities.
constexpr size_t maxPanes = 1536;

struct Pane {
    Transform place;  // it lies along the first two axes
    std::vector<Vec2> corners;
    std::vector<Vec2> uvs;
    float halfThickness = 0;
    std::string material;

    Vec3 pointAt(Vec2 corner) const {
        return place.origin + corner.x * place.axes.forward + corner.y * place.axes.left;
    }
};

std::vector<Pane> readBlackOpsPanes(const Record& record) {
    std::vector<Pane> panes;
    for (const Record stored : record.array("panes")) {
        Pane pane{.place = {stored.get<Axes>("outlineAxes"), stored.get<Vec3>("outlineOrigin")},
                  .halfThickness = std::abs(stored.get<float>("thickness")) / 2};
        for (const Record kind : stored.array("kind")) pane.material = kind.text("pristine");
        for (const Vec2 corner : stored.array("corners").bulk<Vec2>()) {
            pane.corners.push_back(corner);
            pane.uvs.push_back(corner * stored.get<float>("uvScale"));
        }
        panes.push_back(std::move(pane));
    }
    return panes;
}

// Of a unit quaternion, whose w is last.
Axes axesOfTurn(Vec4 turn) {
    const Vec3 axis{turn};
    const auto turned = [&](Vec3 way) {
        return way + 2.0F * glm::cross(axis, glm::cross(axis, way) + turn.w * way);
    };
    return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
}

// Corners are in 32nds of an inch. Each pane's are followed by as many words as its fan of triangles takes.
std::vector<Pane> readModernWarfare2Panes(const Record& record) {
    std::vector<Pane> panes;
    size_t word = 0;
    for (const Record stored : record.array("panes")) {
        const Record kind = record.array("kinds")[stored.get<size_t>("kind")];
        Pane pane{.place = {axesOfTurn(stored.get<Vec4>("rotation")), stored.get<Vec3>("origin")},
                  .halfThickness = kind.get<float>("halfThickness"),
                  .material = kind.text("material")};
        const auto count = stored.get<size_t>("cornerCount");
        const auto halves = record.array("corners").part(2 * word, 2 * count).bulk<int16_t>();
        for (size_t index = 0; index < count; ++index) {
            const Vec2 corner{halves[2 * index], halves[2 * index + 1]};
            pane.corners.push_back(corner / 32.0F);
            pane.uvs.push_back(stored.get<Vec2>("uvOrigin") +
                               Vec2{glm::dot(kind.get<Vec2>("uvAxes", 0), corner),
                                    glm::dot(kind.get<Vec2>("uvAxes", 1), corner)});
        }
        word += count + stored.get<size_t>("fanCount");
        panes.push_back(std::move(pane));
    }
    return panes;
}

// Each edge that has the whole pane on one side bounds it.
void addPaneBrush(const Pane& pane, const Bounds& bounds, assets::ClipMap& map) {
    constexpr float slack = 0.1F;
    const auto material = static_cast<uint32_t>(map.materials.size() - 1);
    const auto firstSide = static_cast<uint32_t>(map.sides.size());
    const Vec3 across = pane.place.axes.up;
    for (const Vec3 normal : {across, -across})
        map.sides.push_back({normal, glm::dot(normal, pane.place.origin) + pane.halfThickness, material});
    for (size_t index = 0; index < pane.corners.size(); ++index) {
        const Vec3 from = pane.pointAt(pane.corners[index]);
        const Vec3 out = normalizeOrZero(
            glm::cross(pane.pointAt(pane.corners[(index + 1) % pane.corners.size()]) - from, across));
        for (const Vec3 normal : {out, -out}) {
            const auto isBehind = [&](Vec2 corner) {
                return glm::dot(normal, pane.pointAt(corner) - from) < slack;
            };
            if (out != Vec3{0} && std::ranges::all_of(pane.corners, isBehind))
                map.sides.push_back({normal, glm::dot(normal, from), material});
        }
    }
    const std::array faces{material, material, material};
    map.models.push_back({bounds, {static_cast<uint32_t>(map.brushes.size())}});
    map.brushes.push_back({bounds,
                           assets::contents::glass,
                           {faces, faces},
                           firstSide,
                           static_cast<uint32_t>(map.sides.size()) - firstSide});
}

// A fan for each face, clockwise from its own side.
void addPaneFaces(const Pane& pane, std::vector<assets::WorldVertex>& vertices,
                  std::vector<uint16_t>& indices) {
    const size_t count = pane.corners.size();
    Vec3 area{0};
    for (size_t index = 0; index < count; ++index) {
        area += glm::cross(pane.pointAt(pane.corners[(index + 1) % count]) - pane.place.origin,
                           pane.pointAt(pane.corners[index]) - pane.place.origin);
    }
    const Vec3 front = glm::dot(area, pane.place.axes.up) > 0 ? pane.place.axes.up : -pane.place.axes.up;
    for (size_t face = 0; face < 2; ++face) {
        for (size_t index = 0; index < count; ++index) {
            const size_t corner = face == 0 ? index : count - 1 - index;
            vertices.push_back({.position = pane.pointAt(pane.corners[corner]),
                                .binormalSign = 1,
                                .colour = {255, 255, 255, 255},
                                .uv = pane.uvs[corner],
                                .lightmapUv = Vec2{0},
                                .normal = assets::packVector(face == 0 ? front : -front),
                                .tangent = assets::packVector(pane.place.axes.forward)});
            if (index < 2) continue;
            for (const size_t each : {size_t{0}, index - 1, index})
                indices.push_back(static_cast<uint16_t>(face * count + each));
        }
    }
}

uint32_t materialNumberIn(assets::GfxWorld& world, const std::string& name) {
    const auto number =
        std::ranges::find(world.materials, name, &assets::MapMaterial::name) - world.materials.begin();
    if (number == std::ssize(world.materials)) world.materials.push_back({.name = name});
    return static_cast<uint32_t>(number);
}

template <typename Element>
std::vector<Element> copyToGrow(const base::Bulk<Element>& bulk) {
    std::vector<Element> copy;
    copy.reserve(bulk.size());
    for (const Element element : bulk) copy.push_back(element);
    return copy;
}

bool isUsablePane(const Pane& pane) {
    const auto isUnit = [](Vec3 axis) { return std::abs(glm::length(axis) - 1) < 0.01F; };
    const Axes& axes = pane.place.axes;
    return pane.corners.size() >= 3 && !pane.material.empty() && isUnit(axes.forward) && isUnit(axes.left) &&
           isUnit(axes.up);
}

}  // namespace

void adoptGlass(const Record& glass, assets::GfxWorld& world, assets::ClipMap& map,
                assets::MapEntities& entities) {
    constexpr float thinnest = 0.5F;
    std::vector<Pane> panes = glass.has("kinds") ? readModernWarfare2Panes(glass) : readBlackOpsPanes(glass);
    std::erase_if(panes, [](const Pane& pane) { return !isUsablePane(pane); });
    if (panes.empty()) return;
    panes.resize(std::min(panes.size(), maxPanes));

    std::vector<assets::WorldVertex> vertices = copyToGrow(world.vertices);
    std::vector<uint16_t> indices = copyToGrow(world.indices);
    map.materials.push_back(
        {"glass", static_cast<uint32_t>(assets::SurfaceType::Glass) << 20, assets::contents::glass});
    for (Pane& pane : panes) {
        pane.halfThickness = std::max(thinnest, pane.halfThickness);
        Bounds bounds;
        for (const Vec2 corner : pane.corners) {
            for (const float side : {-pane.halfThickness, pane.halfThickness})
                bounds.add(pane.pointAt(corner) + side * pane.place.axes.up);
        }
        entities.entities.push_back({{{"classname", "script_brushmodel"},
                                      {"targetname", "breakable_glass"},
                                      {"model", fmt::format("*{}", map.models.size())}}});
        addPaneBrush(pane, bounds, map);
        const auto count = static_cast<uint32_t>(pane.corners.size());
        world.brushModels.push_back({bounds, static_cast<uint32_t>(world.surfaces.size()), 1});
        world.surfaces.push_back({.firstVertex = static_cast<uint32_t>(vertices.size()),
                                  .vertexCount = 2 * count,
                                  .firstIndex = static_cast<uint32_t>(indices.size()),
                                  .triangleCount = 2 * (count - 2),
                                  .material = materialNumberIn(world, pane.material),
                                  .reflectionProbe = assets::nearestProbe(world, pane.place.origin),
                                  .bounds = bounds});
        addPaneFaces(pane, vertices, indices);
    }
    world.vertices = base::Bulk{std::move(vertices)};
    world.indices = base::Bulk{std::move(indices)};
}

}  // namespace oiw::formats::zone::later
