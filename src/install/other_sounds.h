// Makes the sounds of World at War, Black Ops and Modern Warfare 2 fit for the mixer. Names are the game's
// own.
#pragma once

#include <span>

#include "assets/bundle.h"

namespace oiw::install {

// A note of a gun's animation that names an alias, as Black Ops' "sndnt#ALIAS" does, joins the gun's note
// sounds. The animations must be in `guns` already. Returns whether there was any.
bool adoptNoteSounds(assets::Bundle& guns, std::span<const assets::Bundle> zones);

// The mixer reads no xWMA. A sound that cannot be unpacked is dropped, and so is an alias that has no
// other, so that a gun takes its stand-in's and does not fire in silence.
void unpackSounds(assets::Bundle& bundle);

}  // namespace oiw::install
