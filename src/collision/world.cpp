#include "collision/world.h"

#include "assets/library.h"
#include "assets/model.h"
#include "collision/box_tree.h"
#include "collision/geometry.h"
#include "collision/placing.h"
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

Geometry gather(const assets::ClipMap& map, std::span<const Piece> pieces, const assets::Library* models) {
    Geometry geometry;
    geometry.add(map, 0);
    for (const Piece& piece : pieces) geometry.add(piece, map.name);
    for (const assets::SolidModel& solid : map.solidModels) {
        const auto* model = models != nullptr ? models->find<assets::Model>(solid.model) : nullptr;
        if (model != nullptr) geometry.add(solid, model->hitSurfaces);
    }
    return geometry;
}

void clipToTriangle(Sweep& sweep, const Triangle& triangle) {
    sweep.radius > 0 ? clipHullToTriangle(sweep, triangle) : clipRayToTriangle(sweep, triangle);
}

// If `clip` finds a nearer contact, or a start inside, that is `owner`'s.
void clipOwned(Sweep& sweep, Owner owner, auto clip) {
    const double contactTime = sweep.contactTime;
    const bool startSolid = sweep.result.startSolid;
    clip();
    if (sweep.contactTime != contactTime || sweep.result.startSolid != startSolid) sweep.result.owner = owner;
}

}  // namespace

struct World::Data {
    Geometry geometry;
    BoxTree tree;
    Bounds extent;
};

World::World(Geometry geometry) : data_{std::make_unique<Data>()} {
    data_->geometry = std::move(geometry);
    data_->tree = buildTree(data_->geometry);
    for (const Brush& brush : data_->geometry.brushes) data_->extent.add(brush.bounds);
    for (const Triangle& triangle : data_->geometry.triangles) data_->extent.add(triangle.bounds());
}

World::World(const assets::ClipMap& map, std::span<const Piece> pieces, const assets::Library* models)
    : World{gather(map, pieces, models)} {}

World World::withBrushModels(const assets::ClipMap& map, std::span<const PlacedModel> solids) {
    Geometry geometry = gather(map, {}, nullptr);
    for (const auto& [model, placement] : solids)
        geometry.add(Piece{ofBrushModel(map, model), placement, noOwner}, map.name);
    return World{std::move(geometry)};
}

World World::ofBrushModel(const assets::ClipMap& map, size_t model) {
    Geometry geometry;
    geometry.add(map, model);
    return World{std::move(geometry)};
}

World World::ofModel(const assets::Model& model) {
    Geometry geometry;
    geometry.add(assets::SolidModel{}, model.hitSurfaces);
    return World{std::move(geometry)};
}

World World::ofBox(const Bounds& box, uint32_t surfaceFlags) {
    Geometry geometry;
    const std::array faces{surfaceFlags, surfaceFlags, surfaceFlags};
    if (!box.empty() && isFinite(box.mins) && isFinite(box.maxs)) {
        geometry.brushes.push_back({.bounds = box,
                                    .contents = assets::contents::shotClip | assets::contents::missileClip,
                                    .boxFlags = {faces, faces}});
    }
    return World{std::move(geometry)};
}

World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

void World::clip(Sweep& sweep, uint32_t mask, Absent absent, Wanted wanted) const {
    const Geometry& all = data_->geometry;
    const auto isThere = [&](Owner owner) {
        return owner == noOwner ||
               (owner != absent.ignored && (absent.gone == nullptr || !(*absent.gone)[owner]));
    };
    const Vec3 halfSize{Point{sweep.radius, sweep.radius, sweep.radius + sweep.halfAxis}};
    data_->tree.sweep(
        {Vec3{sweep.start}, Vec3{sweep.delta}, halfSize + searchMargin, mask}, [&](uint32_t id) {
            if (id < all.brushes.size()) {
                const Brush& brush = all.brushes[id];
                if (isThere(brush.owner))
                    clipOwned(sweep, brush.owner, [&] { clipToBrush(sweep, brush, all.sidesOf(brush)); });
            } else if (const Triangle& triangle = all.triangles[id - all.brushes.size()];
                       isThere(triangle.owner)) {
                clipOwned(sweep, triangle.owner, [&] { clipToTriangle(sweep, triangle); });
            }
            if (sweep.result.allSolid || (wanted == Wanted::AnyHit && sweep.result.hit())) return -1.0F;
            return static_cast<float>(std::max(sweep.contactTime, 0.0));
        });
}

// The tree is searched in the shape's coordinates, but a hull stands upright only in the world's.
void World::clipAs(const Piece& piece, Sweep& sweep, uint32_t mask) const {
    const Geometry& all = data_->geometry;
    const Transform& place = piece.placement;
    const BoxTree::Query query{
        place.axes.toLocal(Vec3{sweep.start - Point{place.origin}}), place.axes.toLocal(Vec3{sweep.delta}),
        Vec3{static_cast<float>(2 * sweep.radius + sweep.halfAxis) + searchMargin}, mask};
    data_->tree.sweep(query, [&](uint32_t id) {
        clipOwned(sweep, piece.owner, [&] {
            if (id < all.brushes.size()) {
                clipToBrush(sweep, all.brushes[id], all.sidesOf(all.brushes[id]), place);
            } else {
                clipToTriangle(sweep, placeTriangle(all.triangles[id - all.brushes.size()], place));
            }
        });
        return sweep.result.allSolid ? -1.0F : static_cast<float>(std::max(sweep.contactTime, 0.0));
    });
}

Trace World::traceRay(Vec3 start, Vec3 end, uint32_t mask) const {
    return traceHull(start, end, pointHull, mask);
}

Trace World::traceHull(Vec3 start, Vec3 end, Hull hull, uint32_t mask) const {
    Sweep sweep{start, end, hull};
    clip(sweep, mask, {}, Wanted::FirstHit);
    return sweep.finish(start, end);
}

bool World::blocks(Vec3 start, Vec3 end, uint32_t mask) const {
    Sweep sweep{start, end, pointHull};
    clip(sweep, mask, {}, Wanted::AnyHit);
    return sweep.finish(start, end).hit();
}

const Bounds& World::extent() const {
    return data_->extent;
}

Piece::Piece(const World& form, const Transform& place, Owner whose)
    : shape{&form},
      placement{place},
      owner{whose},
      bounds{form.extent().empty() ? Bounds{} : placeBox(form.extent(), place)} {}

Trace Piece::traceHull(Vec3 start, Vec3 end, Hull hull, uint32_t mask) const {
    Sweep sweep{start, end, hull};
    shape->clipAs(*this, sweep, mask);
    return sweep.finish(start, end);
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
