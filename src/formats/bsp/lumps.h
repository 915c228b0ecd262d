// The layout of a .d3dbsp. It starts with "IBSP", the version, the number of lumps, and a type and a
// length for each. The lumps follow in that order, each padded to four bytes. Most are arrays of the
// records below; those for visibility and the space partition are not read.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "assets/map_checks.h"
#include "assets/surface.h"
#include "assets/vertex.h"
#include "base/bulk.h"

namespace oiw::formats::bsp {

enum class Lump : uint8_t {
    Materials = 0x00,
    Lightmaps = 0x01,
    GridEntries = 0x02,
    GridColours = 0x03,
    Planes = 0x04,
    BrushSides = 0x05,
    Brushes = 0x08,
    LayeredSurfaces = 0x09,
    LayeredVertices = 0x0A,
    LayeredIndices = 0x0B,
    Leaves = 0x1C,
    ClipVertices = 0x1F,
    ClipTriangles = 0x20,
    ClipPartitions = 0x23,
    ClipNodes = 0x24,
    Models = 0x25,
    Entities = 0x27,
    Probes = 0x29,
    PrimaryLights = 0x2B,
    GridHeader = 0x2C,
    GridRows = 0x2D,
    UnlayeredSurfaces = 0x2F,
    UnlayeredVertices = 0x30,
    UnlayeredIndices = 0x31,
};

struct MaterialRecord {
    std::array<char, 64> name;
    uint32_t surfaceFlags;
    uint32_t contents;

    // The name need not end in a zero.
    assets::MapMaterial toMaterial() const {
        const std::string_view all{name.data(), name.size()};
        return {std::string{all.substr(0, all.find('\0'))}, surfaceFlags, contents};
    }
};
static_assert(sizeof(MaterialRecord) == 72);

struct ModelRecord {
    Vec3 mins;
    Vec3 maxs;
    std::array<uint16_t, 2> firstSurface;  // [layered, unlayered]
    std::array<uint16_t, 2> surfaceCount;
    uint32_t firstClipNode;  // not for the world, whose nodes hang from the leaves
    uint32_t clipNodeCount;
    uint32_t firstBrush;
    uint32_t brushCount;
};
static_assert(sizeof(ModelRecord) == 48);

struct SurfaceRecord {
    uint16_t material;
    uint8_t lightmap;
    uint8_t reflectionProbe;
    uint8_t primaryLight;
    uint8_t castsSunShadow;
    uint16_t padding;
    uint32_t layerData;
    uint32_t firstVertex;
    uint16_t vertexCount;
    uint16_t indexCount;
    uint32_t firstIndex;
};
static_assert(sizeof(SurfaceRecord) == 24);

struct VertexRecord {
    Vec3 position;
    Vec3 normal;
    assets::Bgra colour;
    Vec2 uv;
    Vec2 lightmapUv;
    Vec3 tangent;
    Vec3 binormal;
};
static_assert(sizeof(VertexRecord) == 68);

struct PrimaryLightRecord {
    uint8_t type;
    uint8_t castsShadows;
    uint16_t padding;
    Vec3 colour;
    Vec3 direction;
    Vec3 origin;
    float radius;
    float cosOuter;
    float cosInner;
    int32_t exponent;
    float rotationLimit;
    float translationLimit;
    std::array<char, 64> definition;
};
static_assert(sizeof(PrimaryLightRecord) == 128);

// A u16 for each row follows.
struct GridHeaderRecord {
    std::array<uint16_t, 3> mins;
    std::array<uint16_t, 3> maxs;
    uint32_t rowAxis;
    uint32_t columnAxis;
};
static_assert(sizeof(GridHeaderRecord) == 20);

// BGRA pixels follow: the six 64x64 faces, then the smaller mips of each face in turn.
struct ProbeRecord {
    Vec3 origin;
    std::array<char, 64> colourCorrection;
};
static_assert(sizeof(ProbeRecord) == 76);

struct PlaneRecord {
    Vec3 normal;
    float distance;
};

// Each brush takes the next `sideCount` sides.
struct BrushRecord {
    uint16_t sideCount;
    uint16_t material;  // gives the contents
};

// A brush's first six sides are its box (least x, greatest x, least y and so on), and hold a float
// coordinate where the others hold a plane's index.
struct BrushSideRecord {
    uint32_t planeOrCoordinate;
    uint32_t material;
};

struct LeafRecord {
    int32_t cluster;
    uint32_t firstClipNode;
    uint32_t clipNodeCount;
    uint32_t firstLeafBrush;
    uint32_t leafBrushCount;
    int32_t cell;
};

// A node of a box tree over terrain and patches.
struct ClipNodeRecord {
    Vec3 centre;
    Vec3 halfSize;
    uint16_t material;
    uint16_t childCount;
    uint32_t firstChildOrPartition;
};
static_assert(sizeof(ClipNodeRecord) == 32);

struct ClipPartitionRecord {
    uint16_t padding;
    uint8_t triangleCount;
    uint8_t borderCount;
    uint32_t firstTriangle;
    uint32_t firstBorder;
};
static_assert(sizeof(ClipPartitionRecord) == 12);

// A file cut into its lumps. An absent lump is empty.
class Lumps {
public:
    Lumps(const base::Bytes& file, std::string_view sourceName);

    // Checks whose errors name this file.
    assets::MapChecks checks() const { return {sourceName_}; }

    const base::Bytes& bytes(Lump lump) const { return lumps_[static_cast<size_t>(lump)]; }

    // Throws unless the lump is a whole number of records.
    size_t count(Lump lump, size_t recordSize) const;

    template <typename Record>
    base::Bulk<Record> records(Lump lump) const {
        return bytes(lump).template slice<Record>(0, count(lump, sizeof(Record)));
    }

private:
    std::string sourceName_;
    std::array<base::Bytes, 64> lumps_;
};

}  // namespace oiw::formats::bsp
