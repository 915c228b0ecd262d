// The scripts and the vision file of a map, written as the retail game's maps have them.
#pragma once

#include "assets/entities.h"
#include "assets/fog.h"
#include "assets/text_assets.h"

namespace oiw::pack {

struct PlacedEffect {
    std::string name;
    Vec3 origin{0};
    Angles angles;
    std::string sound;  // an alias that loops there; may be empty
};

struct MapMood {
    std::string teams = "desert";  // or "urban" or "woodland"
    assets::Fog fog;
    assets::Entity vision;  // variables and their values
    std::string ambience;
    std::vector<PlacedEffect> effects;
};

std::vector<assets::RawFile> writeMapScripts(const std::string& mapName, const MapMood& mood);

}  // namespace oiw::pack
