// A Mesh is one shape of a model: shared points and the triangles among them. Normals and texture
// coordinates come later, so a mesh is easy to mirror and to simplify.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/math.h"

namespace oiw::pack {

struct Paint {
    std::string material;
    Vec3 tint{1};
    float tile = 16;       // inches that one repeat of the texture covers
    float wear = 0;        // how much lighter the bevelled edges are; 1 is twice as light
    float sheen = 0;       // how much lighter the shoulders of rounded shapes are
    bool centred = false;  // the middle of the texture lies at the middle of a flat shape
};

// The bones that move a point, heaviest first.
struct Influences {
    std::array<uint8_t, 4> bones{};
    std::array<float, 4> weights{};

    static Influences of(uint8_t bone) { return {{bone, 0, 0, 0}, {1, 0, 0, 0}}; }

    // Keeps the four heaviest.
    void add(uint8_t bone, float weight);
    Influences mixedWith(const Influences& other, float fraction) const;

    bool operator==(const Influences&) const = default;
};

struct MeshPoint {
    Vec3 position{0};
    Influences influences;
    Vec3 normal{0};  // zero: take it from the triangles
    Vec2 uv{0};      // see Mapping
    float shade = 1;
};

enum class Mapping : uint8_t {
    Projected,  // along the axis that each triangle faces; `uv` is unused
    Wrapped,    // u is the fraction of the way round, and v inches along
    Cards,      // `uv` is final, and the mesh is loose quads rather than a solid
};

using Triangle = std::array<uint32_t, 3>;

struct Mesh {
    std::vector<MeshPoint> points;
    std::vector<Triangle> triangles;  // anticlockwise from outside
    Paint paint;
    Mapping mapping = Mapping::Projected;
    float girth = 0;    // inches round a Wrapped mesh
    float crease = 50;  // edges that bend by more degrees than this are sharp

    // The points are rings of `sides` each. Joins each ring to the next.
    void joinRings(uint32_t sides);
    // Closes the first and last rings, which must be convex.
    void capRings(uint32_t sides);
    void addQuad(uint32_t a, uint32_t b, uint32_t c, uint32_t d);

    // Merges points that coincide, drops the triangles that this flattens, and turns a solid that is
    // inside out. So a shape need not care which way round it goes.
    void tidy();

    // Also for a transform that mirrors or stretches.
    void transform(const Transform& by);

    Bounds bounds() const;
};

// With no point further than about `error` inches from the original. A small mesh may vanish.
Mesh simplified(const Mesh& mesh, float error);

// Smooth noise from about -1 to 1, with features one unit across.
float shapeNoise(Vec3 position);

}  // namespace oiw::pack
