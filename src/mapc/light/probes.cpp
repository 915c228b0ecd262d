#include "mapc/light/probes.h"

#include <algorithm>

namespace oiw::mapc {
namespace {

constexpr uint32_t probeWidth = 64;
constexpr uint32_t probeMipCount = 7;
constexpr size_t maxProbeCount = 254;

// As the game reads it: the colour times the alpha is a quarter of the light.
base::Bytes encodeProbeFace(const Picture& face) {
    std::vector<uint8_t> bgra;
    for (size_t at = 0; at < face.rgba.size(); at += 4) {
        const int alpha = (std::max<int>({face.rgba[at], face.rgba[at + 1], face.rgba[at + 2], 24}) + 3) / 4;
        for (const size_t channel : {2, 1, 0})
            bgra.push_back(static_cast<uint8_t>(face.rgba[at + channel] * 255 / (4 * alpha)));
        bgra.push_back(static_cast<uint8_t>(alpha));
    }
    return base::Bytes{std::move(bgra)};
}

void addProbe(std::span<const Picture> faces, Vec3 origin, assets::GfxWorld& world,
              std::vector<assets::Image>& images) {
    assets::Pixels cube{.width = probeWidth, .height = probeWidth, .faceCount = 6};
    for (uint32_t mip = 0; mip < probeMipCount; ++mip) {
        for (const Picture& face : faces)
            cube.surfaces.push_back(encodeProbeFace(resized(face, probeWidth >> mip, probeWidth >> mip)));
    }
    world.reflectionProbes.push_back(
        {origin, fmt::format("*reflection_probe{}", world.reflectionProbes.size())});
    images.push_back({world.reflectionProbes.back().image, std::move(cube)});
}

}  // namespace

void addProbes(const Viewer& viewer, const Layout& layout, Work& work, assets::GfxWorld& world,
               std::vector<assets::Image>& images) {
    std::vector<Vec3> origins;
    for (const assets::Entity& entity : layout.entities) {
        if (entity.is("reflection_probe") && origins.size() < maxProbeCount)
            origins.push_back(entity.origin());
    }
    if (const assets::Entity* spawn = layout.findEntity("_spawn"); origins.empty() && spawn != nullptr)
        origins.push_back(spawn->origin() + Vec3{0, 0, 60});

    addProbe(std::vector<Picture>(6, {.rgba = {255, 0, 0, 255}}), Vec3{0}, world, images);
    for (const Vec3 origin : origins) {
        std::vector<Picture> faces;
        for (const Axes& face : cubeFaces) {
            const auto rayAt = [&](Vec2 point) {
                return Ray{origin, glm::normalize(face.toWorld({1, point * 2.0F - 1.0F}))};
            };
            faces.push_back(viewer.draw(probeWidth, probeWidth, 1, rayAt, work));
        }
        addProbe(faces, origin, world, images);
    }
}

}  // namespace oiw::mapc
