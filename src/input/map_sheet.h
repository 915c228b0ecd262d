// A map as it is seen from above: on the minimap, and when choosing where an airstrike falls.
#pragma once

#include "assets/entities.h"

namespace oiw::input {

// Where a map's picture lies in the world. Its top is north.
struct MapSheet {
    float northYaw = 0;
    Vec2 northWest{0};  // inches to the north and to the west
    Vec2 size{1};
    bool cornered = false;  // the map says where it lies, so that a picture can be laid on it

    // Without two corners, it is the land around the spawn points.
    static MapSheet of(const assets::MapEntities& map);

    // Inches to the right of the picture's top left corner, and below it.
    Vec2 place(Vec3 point) const;
    // The other way, to the world's x and y.
    Vec2 pointAt(Vec2 placed) const;
};

}  // namespace oiw::input
