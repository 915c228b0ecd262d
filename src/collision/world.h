// The solid parts of a map, and traces through them. A World is immutable once built, so any number of
// threads and simulations can share it. Results have the same bits with every compiler.
#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "assets/clip_map.h"
#include "base/math.h"

namespace oiw::assets {
class Library;
struct Model;
}  // namespace oiw::assets

namespace oiw::collision {

// A trace stops this far short of what it hits, so that the next one starts outside.
inline constexpr float surfaceGap = 0.125F;

// The player's shape: an upright capsule, whose origin is its lowest point.
struct Hull {
    float radius = 15;
    float height = 70;  // at least twice the radius
};

// Who a piece of the map belongs to, such as a door's entity.
using Owner = uint16_t;
inline constexpr Owner noOwner = 0;
using Owners = std::bitset<4096>;

struct Trace {
    float fraction = 1;  // of the way to the end; 1 where nothing was hit
    Vec3 end{0};
    Vec3 normal{0};
    uint32_t surfaceFlags = 0;
    uint32_t contents = 0;
    Owner owner = noOwner;
    bool startSolid = false;
    bool allSolid = false;  // it starts inside something and never leaves it; the fraction is 0

    bool hit() const { return fraction < 1; }
};

// One of a clip map's brush models, where its entity puts it.
struct PlacedModel {
    size_t model = 0;
    Transform placement;
};

struct Geometry;
struct Brush;
struct Triangle;
struct Sweep;
class World;

// A shape where something puts it.
struct Piece {
    Piece(const World& form, const Transform& place, Owner whose);

    // Whether a hull at `origin` touches one of its brushes, whatever their contents. For triggers.
    bool touches(Vec3 origin, Hull hull) const;
    Trace traceHull(Vec3 start, Vec3 end, Hull hull, uint32_t mask) const;

    const World* shape;
    Transform placement;  // without a scale
    Owner owner;
    Bounds bounds;
};

// Pointers into a World's geometry.
struct Solids {
    std::vector<const Brush*> brushes;
    std::vector<const Triangle*> triangles;
};

class World {
public:
    // The map's world model, and pieces at rest. Nothing refers to either afterwards. With `models`, the
    // map's static models stop bullets and missiles too.
    explicit World(const assets::ClipMap& map, std::span<const Piece> pieces = {},
                   const assets::Library* models = nullptr);
    static World withBrushModels(const assets::ClipMap& map, std::span<const PlacedModel> solids);
    // Shapes, in their own coordinates: a brush model; a model's hit surfaces; a box that stops bullets.
    static World ofBrushModel(const assets::ClipMap& map, size_t model);
    static World ofModel(const assets::Model& model);
    static World ofBox(const Bounds& box, uint32_t surfaceFlags);
    ~World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;

    // `mask` is a set of assets::contents bits. A trace may leave a brush that it starts in, and may back
    // out of a triangle. Triangles stop nothing that comes from behind.
    Trace traceRay(Vec3 start, Vec3 end, uint32_t mask) const;
    Trace traceHull(Vec3 start, Vec3 end, Hull hull, uint32_t mask) const;

    // Whether anything lies between the two points. Cheaper than a trace.
    bool blocks(Vec3 start, Vec3 end, uint32_t mask) const;

    // The box around everything that matches `mask`.
    Bounds bounds(uint32_t mask) const;

    // Whatever matches `mask` and has a box that overlaps `box`.
    Solids solidsIn(const Bounds& box, uint32_t mask) const;

    // Around everything.
    const Bounds& extent() const;
    const Geometry& geometry() const;

private:
    friend class Space;
    friend struct Piece;
    enum class Wanted { FirstHit, AnyHit };

    struct Absent {
        const Owners* gone = nullptr;
        Owner ignored = noOwner;
    };

    explicit World(Geometry geometry);
    void clip(Sweep& sweep, uint32_t mask, Absent absent, Wanted wanted) const;
    void clipAs(const Piece& piece, Sweep& sweep, uint32_t mask) const;

    struct Data;
    std::unique_ptr<Data> data_;
};

}  // namespace oiw::collision
