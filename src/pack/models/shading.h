// Gives the corners of a mesh's triangles their normals, texture coordinates and colours.
#pragma once

#include <vector>

#include "pack/models/mesh.h"

namespace oiw::pack {

// Has no padding, so that equal corners can be found by their bytes.
struct Corner {
    Vec3 position;
    Vec3 normal;
    Vec2 uv;
    Vec3 colour;
    Influences influences;
};

// Appends three corners a triangle. Edges longer than `longestEdge` are halved until they are not, which
// gives large flat faces enough vertices to carry occlusion.
void shadeMesh(const Mesh& mesh, float longestEdge, std::vector<Corner>& corners);

// The most triangles that one material of one model can have.
inline constexpr size_t maxSurfaceTriangles = 65535;

}  // namespace oiw::pack
