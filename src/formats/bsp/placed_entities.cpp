// What the linker takes out of the entity string and puts into the drawn world.
#include <algorithm>

#include "assets/nearest_probe.h"
#include "base/text.h"
#include "formats/bsp/parts.h"

namespace oiw::formats::bsp {
namespace {

assets::Sun readSun(const assets::Entity& worldspawn) {
    float ambient = worldspawn.number("ambient").value_or(0);
    if (ambient > 2) ambient *= 4.0F / 255;  // the scale of maps from earlier games
    const float diffuseFraction = worldspawn.number("diffusefraction").value_or(0.5F);
    const float strength = (worldspawn.number("sunlight").value_or(0) - ambient) * (1 - diffuseFraction);

    // Only the colour's hue counts, and black has that of white.
    Vec3 hue{0};
    if (const auto colour = worldspawn.vector("suncolor")) {
        const float brightest = std::max({colour->r, colour->g, colour->b});
        hue = brightest > 0 ? *colour / brightest : Vec3{1};
    }
    const Vec3 angles = worldspawn.vector("sundirection").value_or(Vec3{0});
    return {.direction = toAxes({angles.x, angles.y, angles.z}).forward,
            .colour = glm::max(hue * strength, 0.0F)};
}

assets::StaticModel readStaticModel(const assets::Entity& entity, const assets::GfxWorld& world) {
    // The linker lights a model at its middle. The model is not in this file, and most stand on their origin.
    constexpr float lightingHeight = 24;
    constexpr std::string_view oldPrefix = "xmodel/";

    std::string name{entity.text("model")};
    std::replace(name.begin(), name.end(), '\\', '/');
    if (base::toLower(name).starts_with(oldPrefix)) name.erase(0, oldPrefix.size());
    const float scale = entity.number("modelscale").value_or(1);
    const Vec3 lightingOrigin = entity.origin() + Vec3{0, 0, lightingHeight};
    return {.model = std::move(name),
            .placement = {toAxes(entity.angles()), entity.origin()},
            .scale = scale > 0 ? scale : 1,
            .lightingOrigin = lightingOrigin,
            .reflectionProbe = assets::nearestProbe(world, lightingOrigin)};
}

}  // namespace

void placeEntities(std::span<const assets::Entity> entities, assets::GfxWorld& world) {
    if (!entities.empty()) world.sun = readSun(entities.front());
    if (const uint32_t sun = world.lightGrid.sunPrimaryLight; sun != 0) {
        world.primaryLights[sun].colour = world.sun.colour;
        world.primaryLights[sun].direction = world.sun.direction;
    }
    for (const assets::Entity& entity : entities) {
        if (entity.is("misc_model") && !entity.text("model").empty())
            world.staticModels.push_back(readStaticModel(entity, world));
    }
}

bool isCompiledIn(const assets::Entity& entity) {
    constexpr std::array<std::string_view, 7> classes{"misc_model",     "misc_prefab",      "dyn_model",
                                                      "dyn_brushmodel", "reflection_probe", "info_null",
                                                      "func_group"};
    // A primary light, numbered by "pl#", stays so that scripts can change it.
    if (entity.is("light")) return entity.text("pl#").empty();
    return std::any_of(classes.begin(), classes.end(),
                       [&](std::string_view name) { return entity.is(name); });
}

}  // namespace oiw::formats::bsp
