// Weapon files hold whatever their authors liked, 999999999 included.
#pragma once

#include "assets/weapon.h"

namespace oiw::sim {

// Afterwards no figure can overflow the simulation's state or make it not a number.
void limitFigures(assets::Weapon& weapon);

}  // namespace oiw::sim
