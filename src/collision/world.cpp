#include "collision/world.h"

#include "assets/library.h"
#include "assets/model.h"
#include "collision/box_tree.h"
#include "collision/geometry.h"
#include "collision/sweep.h"

namespace oiw::collision {
namespace {

// Covers the surface gap, and the rounding of the tree's floats out to a million inches.
constexpr float searchMargin = 0.5F;
constexpr Hull pointHull{0, 0};

// The tree numbers the brushes first, then the triangles.
BoxTree buildTree(const Geometry& geometry) {
    std::vector<BoxTree::Item> items;
    items.reserve(geometry.brushes.size() + geometry.triangles.size());
    for (const Brush& brush : geometry.brushes) {
        items.push_back({brush.bounds, brush.contents, static_cast<uint32_t>(items.size())});
    }
    for (const Triangle& triangle : geometry.triangles) {
        items.push_back({triangle.bounds(), triangle.contents, static_cast<uint32_t>(items.size())});
    }
    return BoxTree{std::move(items)};
}

Trace finishTrace(Trace trace, Vec3 start, Vec3 end) {
    if (trace.allSolid) {
        return {
            .fraction = 0, .end = start, .contents = trace.contents, .startSolid = true, .allSolid = true};
    }
    const Point delta = Point{end} - Point{start};
    trace.end = trace.hit() ? Vec3{Point{start} + delta * static_cast<double>(trace.fraction)} : end;
    return trace;
}

}  // namespace

struct World::Data {
    enum class Wanted { FirstHit, AnyHit };

    Geometry geometry;
    BoxTree tree;

    void clip(Sweep& sweep, uint32_t id) const {
        if (id < geometry.brushes.size()) {
            clipToBrush(sweep, geometry.brushes[id], geometry.sidesOf(geometry.brushes[id]));
        } else if (sweep.radius > 0) {
            clipHullToTriangle(sweep, geometry.triangles[id - geometry.brushes.size()]);
        } else {
            clipRayToTriangle(sweep, geometry.triangles[id - geometry.brushes.size()]);
        }
    }

    Trace trace(Vec3 start, Vec3 end, Hull hull, uint32_t mask, Wanted wanted) const {
        Sweep sweep{start, end, hull};
        const Vec3 halfSize{Point{sweep.radius, sweep.radius, sweep.radius + sweep.halfAxis}};
        tree.sweep({Vec3{sweep.start}, Vec3{sweep.delta}, halfSize + searchMargin, mask}, [&](uint32_t id) {
            clip(sweep, id);
            if (sweep.result.allSolid || (wanted == Wanted::AnyHit && sweep.result.hit())) return -1.0F;
            return static_cast<float>(std::max(sweep.contactTime, 0.0));
        });
        return finishTrace(sweep.result, start, end);
    }
};

World::World(const assets::ClipMap& map, std::span<const PlacedModel> solids, const assets::Library* models)
    : data_{std::make_unique<Data>()} {
    data_->geometry.add(map, {});
    for (const PlacedModel& solid : solids) data_->geometry.add(map, solid);
    for (const assets::SolidModel& solid : map.solidModels) {
        const auto* model = models != nullptr ? models->find<assets::Model>(solid.model) : nullptr;
        if (model != nullptr) data_->geometry.add(solid, model->hitSurfaces);
    }
    data_->tree = buildTree(data_->geometry);
}

World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

Trace World::traceRay(Vec3 start, Vec3 end, uint32_t mask) const {
    return data_->trace(start, end, pointHull, mask, Data::Wanted::FirstHit);
}

Trace World::traceHull(Vec3 start, Vec3 end, Hull hull, uint32_t mask) const {
    return data_->trace(start, end, hull, mask, Data::Wanted::FirstHit);
}

bool World::blocks(Vec3 start, Vec3 end, uint32_t mask) const {
    return data_->trace(start, end, pointHull, mask, Data::Wanted::AnyHit).hit();
}

Bounds World::bounds(uint32_t mask) const {
    Bounds box;
    for (const Brush& brush : data_->geometry.brushes) {
        if ((brush.contents & mask) != 0) box.add(brush.bounds);
    }
    for (const Triangle& triangle : data_->geometry.triangles) {
        if ((triangle.contents & mask) != 0) box.add(triangle.bounds());
    }
    return box;
}

Solids World::solidsIn(const Bounds& box, uint32_t mask) const {
    const Geometry& all = data_->geometry;
    Solids found;
    data_->tree.sweep({box.centre(), Vec3{0}, box.size() / 2.0F + searchMargin, mask}, [&](uint32_t id) {
        if (id < all.brushes.size()) {
            found.brushes.push_back(&all.brushes[id]);
        } else {
            found.triangles.push_back(&all.triangles[id - all.brushes.size()]);
        }
        return 1.0F;
    });
    return found;
}

const Geometry& World::geometry() const {
    return data_->geometry;
}

}  // namespace oiw::collision
