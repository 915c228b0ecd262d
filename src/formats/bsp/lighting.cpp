// Baked light. Each lightmap is three images in a row: 512x512 BGRA of ambient light, the same of
// directional light, and 1024x1024 bytes of the primary light's visibility. The first two, read as one
// 512x1024 image, are just what a zone calls the secondary lightmap. The linker also tiles up to four
// lightmaps into one, which we need not.
#include <algorithm>

#include "base/byte_reader.h"
#include "formats/bsp/parts.h"

namespace oiw::formats::bsp {
namespace {

constexpr uint32_t lightmapSide = 1024;
constexpr size_t primaryLightmapSize = size_t{lightmapSide} * lightmapSide;
constexpr size_t secondaryLightmapSize = 2 * primaryLightmapSize;
constexpr size_t lightmapRecordSize = secondaryLightmapSize + primaryLightmapSize;
constexpr size_t maxPrimaryLights = 256;

// `side` is the primary image's. The secondary one is as high and half as wide.
void addLightmap(assets::GfxWorld& world, std::vector<assets::Image>& images, uint32_t side,
                 const base::Bytes& primary, const base::Bytes& secondary) {
    const size_t index = world.lightmaps.size();
    const assets::Lightmap names{fmt::format("*lightmap{}_primary", index),
                                 fmt::format("*lightmap{}_secondary", index)};
    images.push_back(
        {names.primary, assets::Pixels{assets::PixelFormat::Luminance8, side, side, 1, {primary}}});
    images.push_back(
        {names.secondary, assets::Pixels{assets::PixelFormat::Bgra8, side / 2, side, 1, {secondary}}});
    world.lightmaps.push_back(names);
}

void readLightmaps(const Lumps& lumps, assets::GfxWorld& world, std::vector<assets::Image>& images) {
    const base::Bytes& all = lumps.bytes(Lump::Lightmaps);
    const size_t count = lumps.count(Lump::Lightmaps, lightmapRecordSize);
    lumps.checks().limit("lightmaps", count, assets::noLightmap);
    for (size_t start = 0; start < all.size(); start += lightmapRecordSize) {
        addLightmap(world, images, lightmapSide,
                    all.slice(start + secondaryLightmapSize, primaryLightmapSize),
                    all.slice(start, secondaryLightmapSize));
    }
}

// For a map without baked light, which would otherwise be black. One grey lightmap serves every surface,
// and the vertices are shaded by the way they face, as models without a grid are, so that corners show.
void lightEvenly(assets::GfxWorld& world, std::vector<assets::Image>& images) {
    constexpr uint8_t half = 128;  // ambient plus directional make white; as an alpha it means head-on
    addLightmap(world, images, 2, base::Bytes{std::vector<uint8_t>(4, 0)},
                base::Bytes{std::vector<uint8_t>(8, half)});
    for (assets::WorldSurface& surface : world.surfaces) {
        if (surface.lightmap != assets::noLightmap) surface.lightmap = 0;
    }

    const assets::GridLight light = assets::lightOutsideGrid({});
    std::vector<assets::WorldVertex> vertices;
    vertices.reserve(world.vertices.size());
    for (assets::WorldVertex vertex : world.vertices) {
        const Vec3 normal = normalizeOrZero(assets::unpackVector(vertex.normal));
        float shade = 0;
        for (int axis = 0; axis < 3; ++axis)
            shade += normal[axis] * normal[axis] * light.ambient[2 * axis + (normal[axis] < 0 ? 1 : 0)].g;
        for (size_t channel = 0; channel < 3; ++channel)
            vertex.colour[channel] = static_cast<uint8_t>(static_cast<float>(vertex.colour[channel]) * shade);
        vertices.push_back(vertex);
    }
    world.vertices = base::Bulk<assets::WorldVertex>{std::move(vertices)};
}

void readPrimaryLights(const Lumps& lumps, assets::GfxWorld& world) {
    const auto records = lumps.records<PrimaryLightRecord>(Lump::PrimaryLights);
    lumps.checks().limit("primary lights", records.size(), maxPrimaryLights);
    for (const PrimaryLightRecord record : records) {
        assets::PrimaryLight light{.type = static_cast<assets::LightType>(record.type),
                                   .colour = record.colour,
                                   .direction = record.direction,
                                   .origin = record.origin,
                                   .radius = record.radius,
                                   .cosOuter = record.cosOuter,
                                   .cosInner = record.cosInner,
                                   .exponent = static_cast<float>(record.exponent)};
        // As in the original, a cone without a soft edge gets one over a quarter of its range.
        const bool isLamp = light.type == assets::LightType::Spot || light.type == assets::LightType::Omni;
        if (isLamp && light.cosInner <= light.cosOuter)
            light.cosInner = glm::mix(light.cosOuter, 1.0F, 0.25F);
        world.primaryLights.push_back(light);
    }
}

assets::LightGrid readLightGrid(const Lumps& lumps) {
    const auto entries = lumps.records<assets::LightGridEntry>(Lump::GridEntries);
    if (entries.empty()) return {};

    const base::Bytes& headerLump = lumps.bytes(Lump::GridHeader);
    base::ByteReader reader{headerLump.bytes(), fmt::format("{}: light grid header", lumps.checks().mapName)};
    const auto header = reader.read<GridHeaderRecord>();
    return {.mins = header.mins,
            .maxs = header.maxs,
            .rowAxis = header.rowAxis,
            .columnAxis = header.columnAxis,
            .rowStarts = headerLump.slice<uint16_t>(reader.position(), reader.remaining() / sizeof(uint16_t)),
            .rowData = lumps.bytes(Lump::GridRows),
            .entries = entries,
            .colours = lumps.records<assets::LightGridColours>(Lump::GridColours)};
}

}  // namespace

bool wasLit(const Lumps& lumps) {
    const base::ByteSpan bytes = lumps.bytes(Lump::Lightmaps).bytes();
    return std::any_of(bytes.begin(), bytes.end(), [](uint8_t byte) { return byte != 0; });
}

void readLighting(const Lumps& lumps, assets::GfxWorld& world, std::vector<assets::Image>& images) {
    if (wasLit(lumps)) {
        readLightmaps(lumps, world, images);
    } else {
        lightEvenly(world, images);
    }
    readPrimaryLights(lumps, world);
    world.lightGrid = readLightGrid(lumps);
    // Light 0 is "none". The sun, if there is one, is light 1.
    const bool hasSun =
        world.primaryLights.size() > 1 && world.primaryLights[1].type == assets::LightType::Sun;
    world.lightGrid.sunPrimaryLight = hasSun ? 1 : 0;
}

}  // namespace oiw::formats::bsp
