#include "formats/bsp/bsp.h"

#include "base/log.h"
#include "base/text.h"
#include "formats/bsp/parts.h"
#include "formats/clutter.h"
#include "formats/entities.h"

namespace oiw::formats {

assets::Bundle readBsp(const base::Path& path) {
    return readBsp(base::readFile(path), path.string());
}

assets::Bundle readBsp(const base::Bytes& file, std::string_view sourceName) {
    const bsp::Lumps lumps{file, sourceName};
    assets::Bundle bundle;

    assets::MapEntities& entities = bundle.mapEntities.emplace_back();
    entities.entities = parseEntities(base::asText(lumps.bytes(bsp::Lump::Entities).bytes()), sourceName);

    assets::GfxWorld& world = bundle.gfxWorlds.emplace_back();
    bsp::readGeometry(lumps, world);
    bsp::readLighting(lumps, world, bundle.images);
    bsp::readProbes(lumps, world, bundle.images);
    bsp::placeEntities(entities.entities, world);

    assets::ClipMap& clipMap = bundle.clipMaps.emplace_back(bsp::readCollision(lumps));
    for (const assets::Entity& entity : entities.entities) {
        if (!entity.text("model").empty() && (entity.is("dyn_model") || entity.is("dyn_brushmodel")))
            clipMap.clutter.push_back(readClutter(entity));
    }
    std::erase_if(entities.entities, bsp::isCompiledIn);

    // Validation's errors quote the asset's name, so until then that is the file's.
    world.name = clipMap.name = entities.name = sourceName;
    validate(world);
    validate(clipMap);
    validate(entities, clipMap.models.size());
    const std::string stem = base::toLower(base::Path{sourceName}.stem().string());
    world.name = clipMap.name = entities.name = fmt::format("maps/mp/{}.d3dbsp", stem);

    if (!bsp::wasLit(lumps))
        base::logInfo("{}: its lighting was never compiled; using an even light", sourceName);
    return bundle;
}

}  // namespace oiw::formats
