// A map source with all its prefabs unpacked: everything in it, where it lies in the world.
#pragma once

#include "assets/clip_map.h"
#include "assets/gfx_world.h"
#include "mapc/geometry/sheet.h"

namespace oiw::mapc {

struct Prop {
    assets::StaticModel placed;
    const assets::Model* shape = nullptr;  // the model or its stand-in, if there is either
};

struct Layout {
    std::vector<Solid> solids;
    std::vector<Sheet> sheets;
    std::vector<Prop> props;
    std::vector<assets::Clutter> clutter;
    std::vector<Bounds> gridVolumes;
    Bounds playArea;                          // empty where it is not known
    std::vector<assets::Entity> entities;     // the worldspawn first; no prefabs, groups or props
    std::vector<Vec3> modelOrigins{Vec3{0}};  // of the world and each brush entity

    // The first entity whose class name holds `part`, or null.
    const assets::Entity* findEntity(std::string_view part) const;
};

// Throws for a damaged prefab, one that includes itself, and a map beyond the limits in docs/mapping.md.
Layout layOut(const formats::map::Source& source, const SourceFiles& files, Palette& palette,
              const Warn& warn);

void setKey(assets::Entity& entity, std::string_view key, std::string value);
void setKey(assets::Entity& entity, std::string_view key, Vec3 value);

}  // namespace oiw::mapc
