// The structures that shaders read. shaders/interface.glsl is the same from the other side, and explains
// the members.
#pragma once

#include <array>
#include <cstdint>

#include "base/math.h"

namespace oiw::render {

// The numbers of the descriptor sets, from the one that changes least.
inline constexpr uint32_t frameSet = 0;
inline constexpr uint32_t lightingSet = 1;
inline constexpr uint32_t materialSet = 2;

using Matrix3x4 = std::array<Vec4, 3>;

inline Matrix3x4 toMatrix(const Transform& transform) {
    const auto& [x, y, z] = transform.axes;
    const Vec3& origin = transform.origin;
    return {Vec4{x.x, y.x, z.x, origin.x}, Vec4{x.y, y.y, z.y, origin.y}, Vec4{x.z, y.z, z.z, origin.z}};
}

struct ViewData {
    Vec4 clipX{0};
    Vec4 clipY{0};
    Vec4 clipW{0};
    Vec4 origin{0};
    Vec4 sunDirection{0};
    Vec4 sunColour{0};
    Vec4 fogColour{0};
    Vec4 fogRange{0};
    Vec4 lensArea{0};
    Vec4 lensLimit{0};
    Vec4 lensGlass{0};
    Vec4 lensSmear{0};
    Vec4 lensFilm{0};
    std::array<Vec4, 3> padding{};
};
static_assert(sizeof(ViewData) == 256, "the strictest alignment that a GPU may ask of uniform data");

struct InstanceLight {
    std::array<Vec4, 6> ambient{};
    float sunVisibility = 0;
    float probe = 0;
};

struct InstanceData {
    Matrix3x4 placement{};
    InstanceLight light;
    uint32_t firstBone = 0;
    uint32_t padding = 0;
};
static_assert(sizeof(InstanceData) == 160);

struct QuadData {
    std::array<Vec4, 4> corners{};
    Vec4 colour{1};
    Vec4 uvRange{0};
};

// The push constants are a MaterialConstants and then a BatchConstants.
struct MaterialConstants {
    Vec4 tint{1};
    Vec4 environment{0};
    Vec2 detailScale{1};
    Vec2 alphaRange{0};
};

struct BatchConstants {
    Vec3 lightOrigin{0};
    float lightInverseRadius = 0;
    Vec3 lightColour{0};
    float probe = 0;
    Vec3 spotDirection{0};
    float spotExponent = 1;
    Vec2 spotRamp{0, 1};
    Vec2 uvScale{1};
};
static_assert(sizeof(MaterialConstants) + sizeof(BatchConstants) <= 128, "all that every GPU offers");

}  // namespace oiw::render
