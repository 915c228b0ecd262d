// What a surface is made of and what it blocks. The numbers are CoD4's own.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace oiw::assets {

// clang-format off
enum class SurfaceType : uint8_t {
    Default, Bark, Brick, Carpet, Cloth, Concrete, Dirt, Flesh, Foliage, Glass, Grass, Gravel, Ice, Metal, Mud,
    Paper, Plaster, Rock, Sand, Snow, Water, Wood, Asphalt, Ceramic, Plastic, Rubber, Cushion, Fruit, PaintedMetal,
};

inline constexpr std::array<std::string_view, 29> surfaceTypeNames{
    "default", "bark", "brick", "carpet", "cloth", "concrete", "dirt", "flesh", "foliage", "glass", "grass",
    "gravel", "ice", "metal", "mud", "paper", "plaster", "rock", "sand", "snow", "water", "wood", "asphalt",
    "ceramic", "plastic", "rubber", "cushion", "fruit", "paintedmetal",
};
// clang-format on

namespace contents {
inline constexpr uint32_t solid = 0x1;
inline constexpr uint32_t foliage = 0x2;
inline constexpr uint32_t glass = 0x10;
inline constexpr uint32_t water = 0x20;
inline constexpr uint32_t missileClip = 0x80;
inline constexpr uint32_t sky = 0x800;
inline constexpr uint32_t shotClip = 0x2000;
inline constexpr uint32_t playerClip = 0x10000;
inline constexpr uint32_t mantle = 0x1000000;
inline constexpr uint32_t body = 0x2000000;

inline constexpr uint32_t blocksPlayers = 0x2810011;
inline constexpr uint32_t blocksBullets = 0x2806831;
inline constexpr uint32_t blocksMissiles = 0x2806891;
inline constexpr uint32_t blocksSight = solid | foliage;
}  // namespace contents

namespace surface_flags {
inline constexpr uint32_t noFallDamage = 0x1;
inline constexpr uint32_t slick = 0x2;
inline constexpr uint32_t sky = 0x4;
inline constexpr uint32_t ladder = 0x8;
inline constexpr uint32_t noImpact = 0x10;
inline constexpr uint32_t noMarks = 0x20;
inline constexpr uint32_t noPenetration = 0x100;
inline constexpr uint32_t noSteps = 0x2000;
inline constexpr uint32_t mantleOn = 0x2000000;
inline constexpr uint32_t mantleOver = 0x4000000;
}  // namespace surface_flags

constexpr SurfaceType surfaceType(uint32_t surfaceFlags) {
    const uint32_t number = (surfaceFlags >> 20) & 0x1F;
    return number < surfaceTypeNames.size() ? static_cast<SurfaceType>(number) : SurfaceType::Default;
}

// A material as a map names it, with the properties that the map compiler copied from it. They survive
// when the material itself is missing.
struct MapMaterial {
    std::string name;
    uint32_t surfaceFlags = 0;
    uint32_t contents = 0;
};

}  // namespace oiw::assets
