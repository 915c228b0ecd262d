// What a player chooses of the picture's quality and look.
#pragma once

#include <cstdint>
#include <optional>

namespace oiw::render {

// Automatic is High on a discrete GPU, Medium on an integrated one and Software on the processor.
enum class Preset : uint8_t { Automatic, Software, Low, Medium, High };

// Ray-traced light over the baked light.
enum class Tracing : uint8_t { Off, Low, High };

struct Graphics {
    Preset preset = Preset::Automatic;
    Tracing tracing = Tracing::Off;  // stays off, with a warning, where the GPU lacks it

    // Each of these that is given overrides the preset.
    std::optional<bool> shadows;
    std::optional<bool> occlusion;
    std::optional<bool> smoothing;
    std::optional<bool> temporal;     // smoothing over frames, which multisampling rules out
    std::optional<bool> postEffects;  // exposure, film, glow and the sun's flare
    float scale = 0;                  // the scene's pixels across, for each of the picture's

    bool originalLook = false;  // CoD4's own film and shine, without exposure
    bool filmTint = false;      // the film's colour cast, which the original look always has
};

}  // namespace oiw::render
