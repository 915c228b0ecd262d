#include "scene/physics/ground.h"

#include "collision/geometry.h"

namespace oiw::scene {
namespace {

constexpr float cellSide = 128;
constexpr float gridShift = -29;  // maps have their floors and walls at round numbers
constexpr size_t mostCells = 2048;
constexpr size_t mostSolidsInCell = 1024;

}  // namespace

// A solid belongs to the first cell that meets it. Only a large brush is cut up among its cells, since Bullet
// is unsteady between a can and a slab a thousand times its size. The pieces overlap, so that nothing catches
// on the cuts.
void Ground::build(const Place& place, Cell& cell) {
    constexpr float overlap = 6;
    constexpr float largestWhole = 512;
    constexpr float thinnest = 0.25F;
    const Vec3 centre = (Vec3{place[0], place[1], place[2]} + 0.5F) * cellSide + gridShift;
    const Bounds box{centre - (cellSide / 2 + overlap), centre + (cellSide / 2 + overlap)};
    const collision::Solids solids = map_.solidsIn(box, stopsBodies);
    std::vector<Vec4> sides;
    for (const collision::Brush* brush : solids.brushes) {
        if (cell.shape.size() == mostSolidsInCell) break;
        const bool isCut = glm::length(brush->bounds.size()) > largestWhole;
        if (!isCut && !taken_.insert(brush).second) continue;
        const Bounds piece =
            isCut ? Bounds{glm::max(brush->bounds.mins, box.mins), glm::min(brush->bounds.maxs, box.maxs)}
                  : brush->bounds;
        sides.clear();
        for (const collision::Side& side : map_.geometry().sidesOf(*brush))
            sides.emplace_back(side.normal, side.distance - glm::dot(side.normal, piece.centre()));
        cell.shape.add(BodyPart{BodyPart::Form::Brush,
                                {{}, piece.centre() - centre},
                                glm::max(piece.size() / 2.0F, thinnest),
                                sides});
    }
    for (const collision::Triangle* triangle : solids.triangles) {
        if (cell.shape.size() == mostSolidsInCell) break;
        if (!taken_.insert(triangle).second) continue;
        const auto& [a, b, c] = triangle->corners;
        cell.shape.add(std::array{a - centre, b - centre, c - centre});
    }
    if (cell.shape.size() == 0) return;
    cell.object.setCollisionShape(cell.shape.get());
    cell.object.setWorldTransform(bulletTransform({{}, centre}));
    // Bullet multiplies these with the body's own.
    cell.object.setFriction(1);
    cell.object.setRestitution(1);
    cell.object.setActivationState(ISLAND_SLEEPING);
    world_.addCollisionObject(&cell.object, mapGroup, looseGroup | limbGroup);
}

void Ground::cover(const Bounds& box) {
    const glm::ivec3 first = glm::floor((box.mins - gridShift) / cellSide);
    const glm::ivec3 last = glm::floor((box.maxs - gridShift) / cellSide);
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const auto [entry, isNew] = cells_.try_emplace({x, y, z});
                if (isNew) build(entry->first, entry->second);
            }
        }
    }
}

void Ground::trim() {
    if (cells_.size() > mostCells) clear();
}

void Ground::clear() {
    for (auto& [place, cell] : cells_) {
        if (cell.shape.size() > 0) world_.removeCollisionObject(&cell.object);
    }
    cells_.clear();
    taken_.clear();
}

}  // namespace oiw::scene
