#include "mapc/light/lights.h"

#include <algorithm>
#include <cmath>

#include "mapc/layout.h"

namespace oiw::mapc {
namespace {

using assets::LightType;

constexpr size_t maxPrimaryLightCount = 255;
constexpr float sunDistance = 1e7F;
constexpr float defaultLampRadius = 400;

// Only a colour's hue counts, and black has that of white.
Vec3 hueOf(const assets::Entity& entity, std::string_view key, Vec3 otherwise = Vec3{1}) {
    const auto given = entity.vector(key);
    if (!given) return otherwise;
    const Vec3 colour = glm::max(*given, 0.0F);
    const float brightest = std::max({colour.r, colour.g, colour.b});
    return brightest > 0 ? colour / brightest : Vec3{1};
}

float numberIn(const assets::Entity& entity, std::string_view key, float otherwise, float most) {
    return std::clamp(entity.number(key).value_or(otherwise), 0.0F, most);
}

// A worldspawn that says nothing of light would make a black map.
assets::Entity withDaylight(assets::Entity worldspawn) {
    if (worldspawn.number("sunlight") || worldspawn.number("ambient")) return worldspawn;
    for (const auto& [key, value] : {std::pair{"sunlight", "1.25"},
                                     {"ambient", "0.3"},
                                     {"diffusefraction", "0.25"},
                                     {"suncolor", "1 0.95 0.85"},
                                     {"sundirection", "-50 30 0"}}) {
        if (worldspawn.text(key).empty()) setKey(worldspawn, key, value);
    }
    return worldspawn;
}

// The sky is as bright as it takes for sun and sky together to have the energy of all the sunlight. That
// is what the official compiler's lightmaps show.
Lights readDaylight(const assets::Entity& worldspawn) {
    float ambient = numberIn(worldspawn, "ambient", 0, 255);
    if (ambient > 2) ambient *= 4.0F / 255;  // the scale of maps from earlier games
    const float strength = std::max(numberIn(worldspawn, "sunlight", 0, 16) - ambient, 0.0F);
    const float diffuseShare = numberIn(worldspawn, "diffusefraction", 0.5F, 1);
    const Vec3 direct = hueOf(worldspawn, "suncolor", Vec3{0}) * strength * (1 - diffuseShare);
    const Vec3 whole = direct + hueOf(worldspawn, "sundiffusecolor") * strength * diffuseShare;
    const Vec3 angles = worldspawn.vector("sundirection").value_or(Vec3{0});
    return {.sky = whole * whole - direct * direct,
            .ambient = hueOf(worldspawn, "_color") * ambient,
            .bounce = numberIn(worldspawn, "radiosityscale", 1, 16),
            .primaries = {{},
                          {.type = LightType::Sun,
                           .colour = direct,
                           .direction = toAxes({angles.x, angles.y, 0}).forward}}};
}

// One with a target is a spot.
assets::PrimaryLight readLamp(const assets::Entity& entity, std::span<const assets::Entity> entities) {
    assets::PrimaryLight lamp{.type = LightType::Omni,
                              .colour = hueOf(entity, "_color") * numberIn(entity, "intensity", 1, 100),
                              .direction = {0, 0, 1},
                              .origin = entity.origin(),
                              .radius = std::max(numberIn(entity, "radius", defaultLampRadius, 1e6F), 1.0F)};
    const std::string_view name = entity.text("target");
    if (name.empty()) return lamp;
    const auto target = std::find_if(entities.begin(), entities.end(), [&](const assets::Entity& other) {
        return other.text("targetname") == name;
    });
    if (target == entities.end() || glm::distance(target->origin(), lamp.origin) < 0.1F) return lamp;
    lamp.type = LightType::Spot;
    lamp.direction = glm::normalize(lamp.origin - target->origin());
    lamp.cosOuter = cosDegrees(numberIn(entity, "fov_outer", 90, 360) / 2);
    lamp.cosInner = std::max(cosDegrees(numberIn(entity, "fov_inner", 0, 360) / 2), lamp.cosOuter + 0.001F);
    lamp.exponent = std::round(numberIn(entity, "exponent", 0, 255));
    return lamp;
}

}  // namespace

Lights readLights(std::span<assets::Entity> entities) {
    constexpr int primaryFlags = 3;  // omni, spot
    Lights lights = readDaylight(withDaylight(entities.front()));
    for (assets::Entity& entity : entities) {
        if (!entity.is("light")) continue;
        const bool isPrimary =
            (static_cast<int>(numberIn(entity, "spawnflags", 0, 1e6F)) & primaryFlags) != 0 &&
            lights.primaries.size() < maxPrimaryLightCount;
        setKey(entity, "pl#", isPrimary ? std::to_string(lights.primaries.size()) : "");
        (isPrimary ? lights.primaries : lights.lamps).push_back(readLamp(entity, entities));
    }
    return lights;
}

Arrival arrivalAt(const assets::PrimaryLight& light, Vec3 position) {
    if (light.type == LightType::Sun) return {light.direction, sunDistance, light.colour};
    const float distance = glm::distance(light.origin, position);
    if (distance >= light.radius || distance < 1e-3F) return {};
    Arrival arrival{(light.origin - position) / distance, distance,
                    light.colour * (1 - distance / light.radius)};
    if (light.type == LightType::Spot) {
        const float cone = (glm::dot(arrival.direction, light.direction) - light.cosOuter) /
                           (light.cosInner - light.cosOuter);
        arrival.colour *= cone > 0 ? std::pow(std::min(cone, 1.0F), light.exponent) : 0;
    }
    return arrival;
}

bool mayReach(const assets::PrimaryLight& light, const Bounds& box) {
    return light.type == LightType::Sun ||
           glm::distance(glm::clamp(light.origin, box.mins, box.maxs), light.origin) < light.radius;
}

}  // namespace oiw::mapc
