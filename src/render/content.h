// All that is loaded for one map.
#pragma once

#include "assets/fog.h"
#include "render/quads.h"
#include "render/ray_scene.h"
#include "render/static_models.h"
#include "render/world_surfaces.h"

namespace oiw::render {

struct Content {
    // What lasts from map to map.
    struct Tools {
        const Device& device;
        const Quality& quality;
        const Bindings& bindings;
        Pipelines& pipelines;
    };

    Content(const Tools& given, const assets::Library& library, const assets::GfxWorld& world,
            const assets::Fog& mapFog, base::Jobs& workers);

    void finishLoading();

    Tools tools;
    base::Jobs& jobs;
    assets::Fog fog;
    assets::SunFlare sunFlare;
    Uploader uploader;  // owns the memory of what follows
    DescriptorSets sets;
    BakedLight light;
    Materials materials;
    Models models;
    WorldSurfaces surfaces;
    StaticModels staticModels;
    Quads quads;
    Technique sky;
    Technique blackMask;
    Technique unseenMask;
    std::optional<MaterialHandle> sunSprite;
    std::optional<MaterialHandle> flareSprite;
    std::optional<RayScene> rays;
};

}  // namespace oiw::render
