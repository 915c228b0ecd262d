// What a statement in a map's source can see: where it stands, and what has been defined before it.
#pragma once

#include <functional>
#include <map>

#include "pack/maps/mason.h"
#include "pack/models/fields.h"

namespace oiw::pack {

class Terrain;

// What a map may name.
struct Catalogue {
    std::function<bool(const std::string& name)> hasMaterial;
    std::function<bool(const std::string& name)> hasSky;
    std::function<std::optional<Bounds>(const std::string& name)> boundsOfModel;
};

// For each part of a building, the name of its finish.
using BuildingStyle = std::map<std::string, std::string>;

// One for the whole map.
struct Kit {
    Catalogue catalogue;
    std::map<std::string, Finish> finishes;
    std::map<std::string, BuildingStyle> styles;
    const Terrain* ground = nullptr;
    Bounds playArea;
};

struct Site {
    Mason mason;
    const Kit* kit = nullptr;
    BuildingStyle style;
    float propScale = 1;

    // These fail at `use`.
    const Finish& finish(const std::string& name, const Statement& use) const;
    const Finish& finishOf(const std::string& part, const Statement& use) const;
    Site inStyle(const std::string& name, const Statement& use) const;

    bool has(const std::string& part) const;

    // Reads `X Y Z`, or `X Y` for a point on the terrain.
    Vec3 readPlace(Fields& fields) const;
};

// Reads `X0 Y0 Z0 X1 Y1 Z1`, or without z for two `dimensions`. Fails unless the second corner is beyond the
// first.
Bounds readCornerPair(Fields& fields, int dimensions = 3);

// The yaw of `KEY north|south|east|west`. East is +x, and north +y.
float readCompass(Fields& fields, std::string_view key);

// Turns a mason so that `yaw` becomes +x, and `box` likewise.
Mason facing(const Mason& mason, float yaw, Bounds& box);

}  // namespace oiw::pack
