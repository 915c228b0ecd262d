#include "render/content.h"

namespace oiw::render {

Content::Content(const Tools& given, const assets::Library& library, const assets::GfxWorld& world,
                 const assets::Fog& mapFog, base::Jobs& workers)
    : tools{given},
      jobs{workers},
      fog{mapFog},
      sunFlare{world.sunFlare},
      uploader{tools.device},
      sets{tools.device, tools.bindings},
      light{library, world, tools.bindings, uploader, sets},
      materials{library, uploader, tools.pipelines, tools.quality, light.hasProbes()},
      models{materials, uploader, light, tools.quality.shadesScreen()},
      surfaces{world, materials, uploader, light, tools.quality.shadesScreen()},
      staticModels{library, world, models, light},
      quads{materials, light},
      sky{materials.skyTechnique()},
      blackMask{materials.maskTechnique(true)},
      unseenMask{materials.maskTechnique(false)} {
    sunFlare.direction = normalizeOrZero(sunFlare.direction);
    // A stand-in would hang a brick wall in the sky.
    const auto spriteOf = [&](const std::string& name) -> std::optional<MaterialHandle> {
        const auto* material = library.find<assets::Material>(name);
        if (material == nullptr || !library.hasPixels(material->colourMap.image)) return std::nullopt;
        return quads.material(name);
    };
    sunSprite = spriteOf(sunFlare.spriteMaterial);
    flareSprite = spriteOf(sunFlare.flareMaterial);

    // A software driver compiles as it draws, whatever is done here.
    if (!tools.device.isSoftware()) materials.foreseeModels();
    if (tools.quality.tracing != Tracing::Off)
        rays.emplace(tools.device, uploader, gatherRayGeometry(library, world, materials, jobs));
}

void Content::finishLoading() {
    tools.pipelines.compileRequested(jobs);
    materials.finishLoading(jobs, tools.bindings, sets);
    uploader.finish();
}

}  // namespace oiw::render
