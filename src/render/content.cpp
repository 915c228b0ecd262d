#include "render/content.h"

namespace oiw::render {
namespace {

// A map without a flare of its own gets a mild one, unless its sun is more likely the moon.
assets::SunFlare flareOf(const assets::GfxWorld& world, const Quality& quality) {
    constexpr float dimmestSun = 0.4F;
    assets::SunFlare flare = world.sunFlare;
    if (flare.direction == Vec3{0} && !quality.originalLook && world.sun.colour.x >= dimmestSun) {
        flare = {.direction = world.sun.direction,
                 .flareSizes = {260, 520},
                 .flare = {0.6F, 1, 0.75F, 80, 120},
                 .blind = {0.9F, 1, 0.1F, 500, 900},
                 .glare = {0.9F, 1, 0.04F, 300, 500}};
    }
    flare.direction = normalizeOrZero(flare.direction);
    return flare;
}

}  // namespace

Content::Content(const Tools& given, const assets::Library& library, const assets::GfxWorld& world,
                 const assets::Fog& mapFog, base::Jobs& workers)
    : tools{given},
      jobs{workers},
      fog{mapFog},
      sunFlare{flareOf(world, tools.quality)},
      uploader{tools.device},
      sets{tools.device, tools.bindings},
      light{library, world, tools.bindings, uploader, sets},
      materials{library, uploader, tools.pipelines, tools.quality, light.hasProbes()},
      models{materials, uploader, light, tools.quality.shadesScreen()},
      surfaces{world, materials, uploader, light, tools.quality},
      staticModels{library, world, models, light},
      quads{materials, light},
      sky{materials.skyTechnique()},
      blackMask{materials.maskTechnique(true)},
      unseenMask{materials.maskTechnique(false)} {
    // A stand-in would hang a brick wall in the sky.
    const auto spriteOf = [&](const std::string& name) -> std::optional<MaterialHandle> {
        const auto* material = library.find<assets::Material>(name);
        if (material == nullptr || !library.hasPixels(material->colourMap.image)) return std::nullopt;
        return quads.material(name);
    };
    sunSprite = spriteOf(sunFlare.spriteMaterial);
    flareSprite = spriteOf(sunFlare.flareMaterial);

    if (tools.quality.tracing != Tracing::Off)
        rays.emplace(tools.device, uploader, gatherRayGeometry(library, world, materials, jobs));
}

void Content::finishLoading() {
    tools.pipelines.compileRequested(jobs);
    materials.finishLoading(jobs, tools.bindings, sets);
    uploader.send();
}

}  // namespace oiw::render
