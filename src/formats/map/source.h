// Radiant's map sources ("iwmap 4"), just as the file has them. The grammar stands above the parser.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "assets/entities.h"
#include "assets/vertex.h"
#include "base/convex.h"

namespace oiw::formats::map {

// An image laid onto a face along the world axis nearest to the face's normal.
struct Projection {
    Vec2 size{128};  // inches for one repeat; negative mirrors
    Vec2 shift{0};   // inches
    float rotation = 0;
    float skew = 0;
};

struct Face {
    std::array<base::Point, 3> points{};  // on its plane, clockwise when seen from outside
    std::string material;
    Projection texture;
    Projection lightmap{.size = Vec2{16384}};  // for a whole lightmap of 512 texels
    bool smooth = false;
};

// What brushes and patches both have.
struct Traits {
    int line = 0;
    int number = 0;  // within its entity, as in Radiant's "Find brush"
    std::string layer;
    bool detail = false;
    bool weaponClip = false;    // stops bullets and grenades, but no players
    bool nonColliding = false;  // stops nothing
};

struct Brush {
    Traits traits;
    std::vector<Face> faces;
};

struct ControlPoint {
    Vec3 position{0};
    Vec2 uv{0};
    assets::Bgra colour{255, 255, 255, 255};
    bool turnsEdge = false;  // the square after it is cut along its other diagonal
};

// A grid of points: a terrain mesh goes through them, and a curve is a set of quadratic Bezier pieces.
struct Patch {
    Traits traits;
    bool isCurve = false;
    std::string material;
    bool smooth = true;
    size_t columns = 0;
    size_t rows = 0;
    float sampleSize = 0;              // inches for a texel of sunlight; 0 for the default
    float tolerance = 8;               // a curve is divided until it bends no more than this
    std::vector<ControlPoint> points;  // [column * rows + row]
};

struct Entity {
    int line = 0;
    std::string layer;
    assets::Entity keys;
    std::vector<Brush> brushes;
    std::vector<Patch> patches;
};

struct Layer {
    std::string name;  // "a/b" lies within "a"
    bool ignored = false;
};

struct Source {
    std::string name;  // for messages
    std::vector<Layer> layers;
    std::vector<Entity> entities;  // the first is the worldspawn
};

inline constexpr size_t maxSourceSize = size_t{256} << 20;

// Errors name `name`, the line, and the entity and brush. Shapes are not checked, apart from their counts
// and the range of their numbers.
Source parseSource(std::string_view text, std::string_view name);

}  // namespace oiw::formats::map
