// Vertices, laid out exactly as zones hold them so that they go to the GPU without conversion.
#pragma once

#include <array>
#include <cstdint>

#include "base/math.h"

namespace oiw::assets {

// A unit vector in four bytes: each of x, y, z is (byte - 127) * (fourth byte + 192) / 32385.
using PackedVector = std::array<uint8_t, 4>;
using Bgra = std::array<uint8_t, 4>;

PackedVector packVector(Vec3 unit);
Vec3 unpackVector(PackedVector packed);

// Two half floats, u in the high word.
uint32_t packUv(Vec2 uv);
Vec2 unpackUv(uint32_t packed);

struct WorldVertex {
    Vec3 position;
    float binormalSign;
    Bgra colour;
    Vec2 uv;
    Vec2 lightmapUv;
    PackedVector normal;
    PackedVector tangent;
};
static_assert(sizeof(WorldVertex) == 44);

struct ModelVertex {
    Vec3 position;  // in model space, in the bind pose
    float binormalSign;
    Bgra colour;
    uint32_t uv;
    PackedVector normal;
    PackedVector tangent;
};
static_assert(sizeof(ModelVertex) == 32);

}  // namespace oiw::assets
