// The assets that one file holds. They refer to one another by name, and the Library resolves the names.
#pragma once

#include <vector>

#include "assets/animation.h"
#include "assets/clip_map.h"
#include "assets/entities.h"
#include "assets/font.h"
#include "assets/gfx_world.h"
#include "assets/image.h"
#include "assets/material.h"
#include "assets/model.h"
#include "assets/text_assets.h"
#include "assets/weapon.h"

namespace oiw::assets {

struct Bundle {
    std::vector<Image> images;
    std::vector<Material> materials;
    std::vector<Model> models;
    std::vector<Animation> animations;
    std::vector<Weapon> weapons;
    std::vector<Font> fonts;
    std::vector<RawFile> rawFiles;
    std::vector<StringTable> stringTables;
    std::vector<GfxWorld> gfxWorlds;
    std::vector<ClipMap> clipMaps;
    std::vector<MapEntities> mapEntities;
};

}  // namespace oiw::assets
