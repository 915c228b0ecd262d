// What the original's renderer takes beside materials.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace oiw::assets {

inline constexpr size_t techniqueCount = 34;

// The ways to draw a material. Their Direct3D shaders are not kept.
struct TechniqueSet {
    std::string name;
    int worldVertexFormat = 0;  // 0, or how many layers and normal maps a second vertex stream carries
    // Empty where there is none: 0 depth, 4 unlit, 5 emissive, 7 lit, 8 sunlit, 9 with the sun's shadow.
    std::array<std::string, techniqueCount> techniques;
};

// How a spot or omni light falls off.
struct LightDefinition {
    std::string name;
    std::string attenuation;  // an image, read from left to right with distance
    int sampler = 0;
    int lookupStart = 0;
};

}  // namespace oiw::assets
