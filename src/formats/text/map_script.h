// What the scripts of a later game's map say of its atmosphere, read from their text without running them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/fog.h"

namespace oiw::formats {

// Whatever lies beyond these is passed over.
inline constexpr size_t maxMapScriptSize = size_t{1} << 20;
inline constexpr size_t maxPlacedEffects = 768;

struct LayeredFog {
    assets::Fog fog;
    float opacity = 1;     // the most that it hides
    float baseHeight = 0;  // above this it thins,
    float halfHeight = 0;  // by half in each such stretch; 0 is not at all
    // Black Ops' colour is linear light, once multiplied by this.
    std::optional<float> linearScale;
};

struct PlacedEffect {
    std::string effect;  // either may be empty
    std::string sound;   // an alias that loops there
    Vec3 origin{0};
    Vec3 angles{0};
    float delay = 0;       // seconds; it may have begun before the match
    bool repeats = false;  // after each delay
};

struct MapScript {
    std::optional<LayeredFog> fog;
    std::string vision;
    std::string ambience;
    std::string minimap;
    std::optional<float> minimapReach;
    std::string attackers;
    std::vector<PlacedEffect> placed;
};

// Of several settings the first counts. An effect must be named before it is placed. Only calls whose
// arguments are numbers, strings or variables that were given such count. Never throws.
MapScript readMapScripts(std::span<const std::string_view> scripts);

}  // namespace oiw::formats
