// What the settings come to on this GPU. It is fixed for a renderer's life.
#pragma once

#include "render/device.h"
#include "render/renderer.h"

namespace oiw::render {

struct Quality {
    float scale = 1;
    uint32_t samples = 1;
    float anisotropy = 1;
    uint32_t shadowSize = 0;  // texels across a cascade; 0 leaves the sun's shadows to the lightmaps
    int shadowTaps = 2;       // across the filter
    bool occlusion = false;
    bool smoothing = false;
    bool temporal = false;  // see history.h
    bool film = true;
    bool highRange = true;  // exposure, glow and the sun's flare
    bool shine = true;
    bool tilesSprites = true;  // see sprite_tiles.h
    bool sifts = true;         // see sieve.h
    uint32_t pointLights = 16;
    Tracing tracing = Tracing::Off;
    bool originalLook = false;
    bool filmTint = false;

    // Whether depth is drawn first, so that a compute pass can work out each pixel's shade from it.
    bool shadesScreen() const { return shadowSize > 0 || occlusion || temporal || tracing != Tracing::Off; }
};

Quality qualityOf(const Settings& settings, const Device& device);

}  // namespace oiw::render
