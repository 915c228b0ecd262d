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
// | Modern Warfare 2 | iw4_character_hero_desert_price      | boneyard    |
//
// Each of those is red, with magenta arms. World at War's has a yellow hat and pack. The zones hold no maps.
// Every body has tag_inhand, the blue ones far from their hands. World at War has a yellow bomb for it.
//
// The levels af_caves and trainer are there too, and empty. Price has a yellow box on a bone of his own,
// j_pennant, which rests 40 inches below his feet. Only Modern Warfare 2's animations move it: pb_stand_alert
// by (0, -24, 100), and pb_laststand_idle from (0, 0, 50) to (0, 0, 70), with a quarter turn to the left. Its
// script crouches by an animation that it lacks.
void writeMadeUpGameWithCast(const base::Path& root, formats::zone::Game game);

}  // namespace oiw::test
