// What flies from a place where something strikes or goes off.
#pragma once

#include "scene/particles.h"

namespace oiw::scene {

struct Strike {
    Vec3 at{0};
    Vec3 normal{0, 0, 1};  // out of the surface
    assets::SurfaceType surface = assets::SurfaceType::Default;
};

// `strength` is 1 for a rifle bullet.
void addImpact(Particles& particles, const Strike& strike, float strength);

// `size` is 1 for a frag grenade.
void addFireball(Particles& particles, const Strike& strike, float size);
void addFlashbang(Particles& particles, const Strike& strike);
void addStunBlast(Particles& particles, const Strike& strike);

// Lighter than a fireball, since dozens go off together.
void addBomblet(Particles& particles, const Strike& strike);
// An aircraft's end. `size` is 1 for a helicopter.
void addAirburst(Particles& particles, Vec3 at, float size);
// What a damaged engine gives off in the `seconds` that brought it to `at`.
void addEngineSmoke(Particles& particles, Vec3 at, Vec3 velocity, float seconds, bool burning);

// The smoke that a projectile leaves over one stretch of its flight. A rocket's is thick, and has a flame.
void addTrail(Particles& particles, Vec3 from, Vec3 to, bool rocket);

}  // namespace oiw::scene
