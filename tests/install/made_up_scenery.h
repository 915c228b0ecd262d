// The made-up yard with an atmosphere, as each game's scripts and structs would give it one.
#pragma once

#include "base/files.h"
#include "formats/zone/container.h"

namespace oiw::test {

// What writeMadeUpGame writes, but the yard has fog from 100 inches on, the ambience "wind", the effect
// "fx/smoke" at (64, -32, 8), the sound "hum" at (10, 20, 30), a minimap in code_post_gfx_mp, and a crate in
// team deathmatch alone. World at War's and Black Ops' have a sky box whose +x is red. Black Ops' and Modern
// Warfare 2's have a pane of glass at x = -128, from y = -48 to 48 and z = 0 to 96. The gun "foley_mp" has a
// note that names "hum". Each mode with objectives has two.
void writeMadeUpGameWithScenery(const base::Path& root, formats::zone::Game game);

// 512 frames of the value 1,000 at 48 kHz, as Black Ops streams them.
std::vector<uint8_t> madeUpBankFile();

}  // namespace oiw::test
