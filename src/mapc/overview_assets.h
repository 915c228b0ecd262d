// How the game finds a map's minimap and loading picture.
#pragma once

#include "assets/material.h"

namespace oiw::mapc {

inline std::string minimapName(const std::string& mapName) {
    return "compass_map_" + mapName;
}

inline std::string loadingPictureName(const std::string& mapName) {
    return "loadscreen_" + mapName;
}

// For the HUD and the menus.
inline assets::Material flatMaterial(const std::string& name, const std::string& image) {
    return {.name = name,
            .techniqueSet = "2d",
            .shading = assets::Shading::Unlit,
            .state = {.source = assets::BlendFactor::SourceAlpha,
                      .destination = assets::BlendFactor::InverseSourceAlpha,
                      .depthWrite = false,
                      .depthTest = false},
            .sortKey = 43,
            .colourMap = {image, true, true}};
}

}  // namespace oiw::mapc
