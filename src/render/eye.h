// What a view keeps of the light that it has seen: how wide open it is, and how dazzled by the sun.
#pragma once

#include "assets/gfx_world.h"

namespace oiw::render {

// What shaders/meter.comp found in a view, two frames ago.
struct Reading {
    float brightness = 0;
    float sunVisibility = 0;
};

class Eye {
public:
    // `towardsSun` is the cosine between the line of sight and the flare's direction.
    void adapt(const Reading& reading, const assets::SunFlare& sun, float towardsSun, float seconds);

    // These multiply gamma-space colours.
    float exposure() const;
    float gogglesExposure() const;

    float flare() const { return flare_; }
    float blindness() const { return blindness_; }
    float glare() const { return glare_; }

private:
    float brightness_ = 0;  // 0 before the first reading
    float flare_ = 0;
    float blindness_ = 0;
    float glare_ = 0;
};

// From 0 to 1.
float shareOf(const assets::Dazzle& dazzle, float towardsSun);

}  // namespace oiw::render
