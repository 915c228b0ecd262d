// The structures that shaders read. shaders/view.glsl and shaders/interface.glsl are the same from the other
// side, and explain the members.
#pragma once

#include <array>
#include <cstdint>

#include "base/math.h"

namespace oiw::render {

// The numbers of the descriptor sets.
inline constexpr uint32_t frameSet = 0;
inline constexpr uint32_t lightingSet = 1;
inline constexpr uint32_t materialSet = 2;
inline constexpr uint32_t passSet = 3;

// Inches. A player's eyes are never nearer to a wall, but a weapon's stock nearly touches them.
inline constexpr float worldNear = 2;
inline constexpr float firstPersonNear = 0.1F;

inline constexpr size_t cascadeCount = 3;
inline constexpr size_t maxPointLights = 16;
inline constexpr uint32_t spriteTileSize = 16;
inline constexpr uint32_t tiledTextureCount = 16;
// A frame with more views is a contact sheet, and has no live shadows, exposure or flare.
inline constexpr size_t maxPlayerViews = 4;

using Matrix3x4 = std::array<Vec4, 3>;

inline Matrix3x4 toMatrix(const Transform& transform) {
    const auto& [x, y, z] = transform.axes;
    const Vec3& origin = transform.origin;
    return {Vec4{x.x, y.x, z.x, origin.x}, Vec4{x.y, y.y, z.y, origin.y}, Vec4{x.z, y.z, z.z, origin.z}};
}

struct LightData {
    Vec4 place{0};
    Vec4 colour{0};
};

struct ViewData {
    Vec4 clipX{0};
    Vec4 clipY{0};
    Vec4 clipZ{0};
    Vec4 clipW{0};
    Vec4 origin{0};
    Vec4 right{0};
    Vec4 down{0};
    Vec4 tangents{0};
    Vec4 area{0};
    Vec4 sunDirection{0};
    Vec4 sunColour{0};
    Vec4 fogColour{0};
    Vec4 fogRange{0};
    Vec4 shadowX{0};
    Vec4 shadowY{0};
    Vec4 shadowDepth{0};
    std::array<Vec4, cascadeCount> cascades{};
    uint32_t lightCount = 0;
    uint32_t hasOriginalLook = 0;
    uint32_t firstCaster = 0;
    uint32_t casterCount = 0;
    Vec4 casterShift{0};
    Vec4 jitter{0};
    std::array<Vec4, 3> lastClip{};
    std::array<LightData, maxPointLights> lights{};
    std::array<Vec4, 7> padding{};
};
static_assert(sizeof(ViewData) % 256 == 0, "the strictest alignment that a GPU may ask of uniform data");

struct CasterData {
    Vec4 place{0};
    Vec4 inAtlas{0};
};

struct InstanceLight {
    std::array<Vec4, 6> ambient{};
    float sunVisibility = 0;
    float probe = 0;
};

// Where an instance was in the last frame.
enum class Before : uint32_t { Here, AsNextInstance, Unknown };

struct InstanceData {
    Matrix3x4 placement{};
    InstanceLight light;
    uint32_t firstBone = 0;
    Before before = Before::Here;
};
static_assert(sizeof(InstanceData) == 160);

struct QuadData {
    std::array<Vec4, 4> corners{};
    Vec4 v{0};
    std::array<uint32_t, 4> tints{UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX};
    Vec4 colour{1};
    Vec4 sunlight{0};
};

// Red in the lowest byte, as unpackUnorm4x8 reads it.
inline uint32_t packColour(Vec4 colour) {
    const glm::uvec4 bytes{glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F};
    return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

// A draw's push constants are a MaterialConstants and then a BatchConstants.
inline constexpr uint32_t pushConstantBytes = 128;  // all that every GPU offers

struct MaterialConstants {
    Vec4 tint{1};
    Vec4 environment{0};
    Vec2 detailScale{1};
    Vec2 alphaRange{0};
    uint32_t falloffBegin = 0;
    uint32_t falloffEnd = 0;
    float featherRate = 0;
    float eyeOffset = 0;
};

// See shaders/blend.comp.
struct TiledLook {
    static constexpr uint32_t isTiled = 1, premultiplies = 2, scalesByAlpha = 4, adds = 8, screens = 16,
                              feathers = 32, fogged = 64, fallsOff = 128, eyeOffset = 256, takesSun = 512,
                              takesLiveSun = 1024, testsDepth = 2048, firstPerson = 4096;

    MaterialConstants material;
    uint32_t flags = 0;
    uint32_t texture = 0;
    std::array<uint32_t, 2> padding{};
};

struct TiledQuad {
    std::array<uint16_t, 4> pixels{};
    uint32_t quad = 0;
    uint32_t look = 0;
};

// See shaders/sieve.comp.
struct SiftedDraw {
    static constexpr uint32_t isSifted = 1, ofWorld = 2, skinned = 4, cullsBack = 8, cullsFront = 16,
                              firstPerson = 32;

    Vec4 sphere{0};
    uint64_t vertices = 0;
    uint64_t weights = 0;
    uint64_t indices = 0;
    uint32_t triangleCount = 0;
    uint32_t flags = 0;
    uint32_t firstPick = 0;
    uint32_t firstCommand = 0;
    uint32_t firstTriangle = 0;
    uint32_t padding = 0;
};
static_assert(sizeof(SiftedDraw) == 64);

struct BatchConstants {
    Vec3 lightOrigin{0};
    float lightInverseRadius = 0;
    Vec3 lightColour{0};
    float probe = 0;
    Vec3 spotDirection{0};
    float spotExponent = 1;
    Vec2 spotRamp{0, 1};
    Vec2 uvScale{1};

    bool operator==(const BatchConstants&) const = default;
};
static_assert(sizeof(MaterialConstants) + sizeof(BatchConstants) <= pushConstantBytes);

}  // namespace oiw::render
