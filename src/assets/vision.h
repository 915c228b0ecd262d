// A vision set: how the finished picture is tinted and made to glow.
#pragma once

#include "base/math.h"

namespace oiw::assets {

struct Vision {
    bool glows = false;
    float glowRadius = 0;
    float glowCutoff = 0;
    float glowDesaturation = 0;
    float glowIntensity = 0;

    bool hasFilm = false;
    float contrast = 1;
    float brightness = 0;
    float desaturation = 0;
    bool inverts = false;
    Vec3 lightTint{1};
    Vec3 darkTint{1};
};

}  // namespace oiw::assets
