// What streams behind a jet: its engines' flames and its wings' contrails.
#pragma once

#include "scene/particles.h"
#include "sim/things.h"

namespace oiw::scene {

void drawJetTrails(const sim::Thing& jet, const Particles& particles, render::View& view);

}  // namespace oiw::scene
