// What a map's scripts play: cues, their entities' loops, ambience and music.
#pragma once

#include "scene/sound/band.h"
#include "scene/sound/inner_ear.h"

namespace oiw::scene {

void soundStage(const Earshot& ear);

// Tells it of the shell shocks that scripts have given the listener.
void passOnShocks(const Earshot& ear, InnerEar& innerEar);

// `music` is what the scripts wanted in the last frame.
void followScriptsMusic(const Earshot& ear, sim::NameId& music, Band& band);

}  // namespace oiw::scene
