// The figures that take a view's scene to its picture.
#pragma once

#include "render/eye.h"
#include "render/frame.h"
#include "render/quality.h"

namespace oiw::render {

// The push constants of shaders/film.glsl, after the area.
struct Grading {
    Vec3 darkTint{1};
    float desaturation = 0;
    Vec3 lightTint{1};
    float bias = 0;
    float exposure = 1;
    float contrastPower = 1;
    float shoulder = 1;
    float glare = 0;
    float glowCutoff = 0;
    float glowDesaturation = 0;
    float glowIntensity = 0;
    float bloom = 0;
    Vec4 flare{0};
};

// Those of shaders/lens.comp.
struct LensConstants {
    Vec2 turn{0};
    float blur = 0;
    float distortion = 0;
    float vignette = 0;
    float aberration = 0;
    float grain = 0;
    uint32_t grainSeed = 0;
    float shownMemory = 0;
    uint32_t remembers = 0;
};

struct Development {
    Grading grading;
    float glowDeviation = 0;  // as a share of the view's height
    bool isMetered = false;
    Vec2 sunPixel{-1e6F};  // in the scene's image
    LensConstants lens;
    bool needsLens = false;
};

// All but what concerns the meter and the sun's place. `before` is the view's daze in the last frame.
Development develop(const View& view, const Eye& eye, const Daze& before, float seconds,
                    const Quality& quality);

}  // namespace oiw::render
