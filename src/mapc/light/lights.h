// A map's sources of light. The game adds and multiplies light as the screen shows it, but light is baked as
// energy, which is the square of that. Colours are the former, unless their comment says "energy".
#pragma once

#include <span>

#include "assets/entities.h"
#include "assets/gfx_world.h"

namespace oiw::mapc {

inline constexpr uint8_t sunLight = 1;

struct Lights {
    Vec3 sky{0};       // energy, from all that is above the horizon
    Vec3 ambient{0};   // added everywhere, after baking
    float bounce = 1;  // scales what surfaces throw back
    // The game lights each surface with one of these itself. The first is none, and then comes the sun.
    std::vector<assets::PrimaryLight> primaries;
    std::vector<assets::PrimaryLight> lamps;  // only ever baked
};

// Gives each primary light's entity its number. The first entity is the worldspawn.
Lights readLights(std::span<assets::Entity> entities);

struct Arrival {
    Vec3 direction{0, 0, 1};  // towards the light
    float distance = 0;
    Vec3 colour{0};  // on a surface that faces it, if nothing is in the way
};

Arrival arrivalAt(const assets::PrimaryLight& light, Vec3 position);
bool mayReach(const assets::PrimaryLight& light, const Bounds& box);

inline float brightness(Vec3 colour) {
    return glm::dot(colour, Vec3{0.3F, 0.5F, 0.2F});
}

}  // namespace oiw::mapc
