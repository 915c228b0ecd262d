// Reflection probes. The file holds plain colours, and the linker recodes them so that rgb * a is a
// quarter of the colour. It also applies a correction from a table of the retail game, which we lack.
#include <algorithm>

#include "formats/bsp/parts.h"

namespace oiw::formats::bsp {
namespace {

constexpr uint32_t probeSide = 64;
constexpr uint32_t probeMips = 7;
constexpr uint32_t probeFaces = 6;
constexpr size_t probePixelsSize = 131064;
constexpr size_t maxProbes = 255;

base::Bytes recodeProbe(base::ByteSpan plain) {
    constexpr int dimmestScale = 26;  // a tenth of white
    std::vector<uint8_t> coded(plain.size());
    for (size_t pixel = 0; pixel < plain.size(); pixel += sizeof(assets::Bgra)) {
        const int scale = std::max<int>({plain[pixel], plain[pixel + 1], plain[pixel + 2], dimmestScale});
        for (size_t channel = 0; channel < 3; ++channel)
            coded[pixel + channel] = static_cast<uint8_t>(plain[pixel + channel] * 255 / scale);
        coded[pixel + 3] = static_cast<uint8_t>(scale / 4);
    }
    return base::Bytes{std::move(coded)};
}

void addProbe(assets::GfxWorld& world, std::vector<assets::Image>& images, Vec3 origin,
              base::ByteSpan plain) {
    const base::Bytes coded = recodeProbe(plain);
    assets::Pixels cube{.width = probeSide, .height = probeSide, .faceCount = probeFaces};
    cube.surfaces.resize(size_t{probeMips} * probeFaces);
    size_t position = 0;
    const auto take = [&](uint32_t mip, uint32_t face) {
        cube.surfaces[mip * probeFaces + face] = coded.slice(position, cube.faceSize(mip));
        position += cube.faceSize(mip);
    };
    for (uint32_t face = 0; face < probeFaces; ++face) take(0, face);
    for (uint32_t face = 0; face < probeFaces; ++face) {
        for (uint32_t mip = 1; mip < probeMips; ++mip) take(mip, face);
    }

    const std::string name = fmt::format("*reflection_probe{}", world.reflectionProbes.size());
    world.reflectionProbes.push_back({origin, name});
    images.push_back({name, std::move(cube)});
}

}  // namespace

void readProbes(const Lumps& lumps, assets::GfxWorld& world, std::vector<assets::Image>& images) {
    constexpr size_t recordSize = sizeof(ProbeRecord) + probePixelsSize;
    lumps.checks().limit("reflection probes", lumps.count(Lump::Probes, recordSize), maxProbes);

    // Surfaces count probes from 1, after a red placeholder that the file does not hold.
    std::vector<uint8_t> red(probePixelsSize);
    for (size_t i = 2; i < red.size(); i += sizeof(assets::Bgra)) red[i] = 255;
    addProbe(world, images, Vec3{0}, red);

    const base::Bytes& all = lumps.bytes(Lump::Probes);
    for (size_t start = 0; start < all.size(); start += recordSize) {
        addProbe(world, images, all.slice<ProbeRecord>(start, 1)[0].origin,
                 all.bytes().subspan(start + sizeof(ProbeRecord), probePixelsSize));
    }

    // A map plays without its reflections, so a missing probe is no reason to refuse it.
    for (assets::WorldSurface& surface : world.surfaces) {
        if (surface.reflectionProbe >= world.reflectionProbes.size()) surface.reflectionProbe = 0;
    }
}

}  // namespace oiw::formats::bsp
