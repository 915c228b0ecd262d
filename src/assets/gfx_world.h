// What is drawn of a map: surfaces with their baked light, static models, the sun and the sky.
#pragma once

#include <string>
#include <vector>

#include "assets/light_grid.h"
#include "assets/surface.h"
#include "assets/vertex.h"
#include "base/bulk.h"

namespace oiw::assets {

inline constexpr uint8_t noLightmap = 31;
inline constexpr uint64_t maxWorldTriangles = 1 << 24;

struct WorldSurface {
    uint32_t firstVertex = 0;  // the surface's indices count from here
    uint32_t vertexCount = 0;
    uint32_t firstIndex = 0;
    uint32_t triangleCount = 0;
    uint32_t material = 0;
    uint8_t lightmap = noLightmap;
    uint8_t reflectionProbe = 0;
    uint8_t primaryLight = 0;
    Bounds bounds;
};

// Model 0 is the world. The others are drawn at the entity that names them.
struct BrushModel {
    Bounds bounds;
    uint32_t firstSurface = 0;
    uint32_t surfaceCount = 0;
};

// Two images. The primary one is how visible each surface's primary light is. The secondary one holds
// the rest: an upper half of ambient light and a lower half of directional light.
struct Lightmap {
    std::string primary;
    std::string secondary;
};

// Probe 0 is a placeholder, solid red.
struct ReflectionProbe {
    Vec3 origin{0};
    std::string image;
};

enum class LightType : uint8_t { None, Sun, Spot, Omni };

struct PrimaryLight {
    LightType type = LightType::None;
    Vec3 colour{0};
    Vec3 direction{0};  // towards the light
    Vec3 origin{0};
    float radius = 0;
    float cosOuter = 0;
    float cosInner = 0;
    float exponent = 0;
};

struct StaticModel {
    std::string model;
    Transform placement;  // its axes have length one
    float scale = 1;
    float cullDistance = 0;  // 0 is never
    Vec3 lightingOrigin{0};
    uint8_t reflectionProbe = 0;
    Bounds bounds;  // in the world; empty where the model is unknown
};

struct Sun {
    Vec3 direction{0, 0, 1};  // towards the sun
    Vec3 colour{0};           // the direct part, which the lightmaps leave out
};

// One of the things that looking at the sun does. It grows from nothing to `most` as the cosine of the angle
// to the sun goes from `leastCosine` to `fullCosine`.
struct Dazzle {
    float leastCosine = 0;
    float fullCosine = 1;
    float most = 0;
    int fadeInMs = 0;
    int fadeOutMs = 0;
};

struct SunFlare {
    Vec3 direction{0};  // towards the sun in the sky's picture; zero for a map without a flare
    std::string spriteMaterial;
    float spriteSize = 0;
    std::string flareMaterial;
    Vec2 flareSizes{0};  // at the least cosine and the full one, in pixels of a 640x480 screen
    Dazzle flare;
    Dazzle blind;  // darkens the picture
    Dazzle glare;  // lightens it
};

struct GfxWorld {
    std::string name;
    Bounds bounds;
    base::Bulk<WorldVertex> vertices;
    base::Bulk<uint16_t> indices;
    std::vector<MapMaterial> materials;  // a zone's carry names only, since it holds the materials too
    std::vector<WorldSurface> surfaces;
    std::vector<BrushModel> brushModels;
    std::vector<Lightmap> lightmaps;
    std::vector<ReflectionProbe> reflectionProbes;
    std::vector<PrimaryLight> primaryLights;
    std::vector<StaticModel> staticModels;
    LightGrid lightGrid;
    Sun sun;
    std::string skyImage;  // a cube; may be empty
    SunFlare sunFlare;
};

// Throws unless there is a world model, every index is in range and every placement is finite.
void validate(const GfxWorld& world);

}  // namespace oiw::assets
