// The assets that one file holds. They refer to one another by name, and the Library resolves the names.
#pragma once

#include <vector>

#include "assets/animation.h"
#include "assets/clip_map.h"
#include "assets/effect.h"
#include "assets/entities.h"
#include "assets/font.h"
#include "assets/gfx_world.h"
#include "assets/image.h"
#include "assets/material.h"
#include "assets/menu.h"
#include "assets/model.h"
#include "assets/shading.h"
#include "assets/sound.h"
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
    std::vector<TechniqueSet> techniqueSets;
    std::vector<LightDefinition> lightDefinitions;
    std::vector<PhysicsPreset> physicsPresets;
    std::vector<SoundAlias> sounds;
    std::vector<SoundCurve> soundCurves;
    std::vector<LoadedSound> loadedSounds;
    std::vector<Effect> effects;
    std::vector<ImpactTable> impactTables;
    std::vector<Menu> menus;
    std::vector<MenuList> menuLists;
    std::vector<LocalizedString> localizedStrings;
};

}  // namespace oiw::assets
