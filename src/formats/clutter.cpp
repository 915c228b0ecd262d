#include "formats/clutter.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::formats {
namespace {

// Radiant writes a path, where a zone has only the name.
std::string assetNamedBy(std::string_view path, std::string_view folder, std::string_view extension = {}) {
    std::string name = base::toLower(base::trim(path));
    std::ranges::replace(name, '\\', '/');
    if (name.starts_with(folder)) name.erase(0, folder.size());
    if (name.ends_with(extension)) name.resize(name.size() - extension.size());
    return name;
}

Quat quatOfAngles(Angles angles) {
    const Vec3 half = Vec3{angles.roll, angles.pitch, angles.yaw} / 2.0F;
    const Vec3 s{sinDegrees(half.x), sinDegrees(half.y), sinDegrees(half.z)};
    const Vec3 c{cosDegrees(half.x), cosDegrees(half.y), cosDegrees(half.z)};
    return {s.x * c.y * c.z - c.x * s.y * s.z, c.x * s.y * c.z + s.x * c.y * s.z,
            c.x * c.y * s.z - s.x * s.y * c.z, c.x * c.y * c.z + s.x * s.y * s.z};
}

}  // namespace

assets::Clutter readClutter(const assets::Entity& entity) {
    constexpr float mostHealth = 1e6F;
    const auto brushModel = entity.brushModel();
    return {.model = brushModel ? std::string{} : assetNamedBy(entity.text("model"), "xmodel/"),
            .brushModel = brushModel.value_or(0),
            .origin = entity.origin(),
            .rotation = quatOfAngles(entity.angles()),
            .isDestructible = base::equalsIgnoringCase(entity.text("type"), "destruct"),
            .health = static_cast<int>(std::clamp(entity.number("health").value_or(0), 0.0F, mostHealth)),
            .physicsPreset = base::toLower(entity.text("physpreset")),
            .destroyEffect = assetNamedBy(entity.text("destroyefx"), "fx/", ".efx")};
}

}  // namespace oiw::formats
