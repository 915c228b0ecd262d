// The map as Bullet sees it. Only the cells that a moving body has come near are ever built, so a map's size
// costs nothing.
#pragma once

#include <map>
#include <set>

#include "scene/physics/bullet.h"

namespace oiw::scene {

// What stops a missile, and item clip.
inline constexpr uint32_t stopsBodies = (assets::contents::blocksMissiles | 0x400) & ~assets::contents::water;

class Ground {
public:
    // Both must outlive it.
    Ground(const collision::World& map, btCollisionWorld& world) : map_{map}, world_{world} {}
    ~Ground() { clear(); }
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;

    void cover(const Bounds& box);
    // Forgets all cells, if there are many.
    void trim();

private:
    using Place = std::array<int, 3>;
    struct Cell {
        BulletShape shape{true};
        btCollisionObject object;
    };

    void build(const Place& place, Cell& cell);
    void clear();

    const collision::World& map_;
    btCollisionWorld& world_;
    std::map<Place, Cell> cells_;
    std::set<const void*> taken_;  // the brushes and triangles that a cell has whole
};

}  // namespace oiw::scene
