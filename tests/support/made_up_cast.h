// Soldiers for the made-up installs. They have the base pack's shapes and animations, each in one loud
// colour.
#pragma once

#include "base/files.h"
#include "formats/zone/container.h"

namespace oiw::test {

// What writeMadeUpGame writes, and these. The yard's allies are green and its axis are blue.
//
// | game             | reference in the table of characters | zone        |
// | World at War     | t4_char_usa_raider_r_rifle           | mak         |
// | Black Ops        | t5_usa_cia_standard                  | mp_nuked    |
// | Modern Warfare 2 | iw4_us_army_assault                  | mp_invasion |
//
// Each of those is red, with magenta arms. World at War's has a yellow hat and pack. The zones hold no maps,
// and Modern Warfare 2 has no player animations.
void writeMadeUpGameWithCast(const base::Path& root, formats::zone::Game game);

}  // namespace oiw::test
