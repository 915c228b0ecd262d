// The equipment that a player or a bot may choose.
#pragma once

#include "base/text.h"
#include "sim/arsenal.h"

namespace oiw::sim {

// CoD4's files for the bomb's cases and the kill streaks' detonators have C4's figures. The rules take them
// for equipment, as older replays need, so they are kept out wherever a class is chosen.
inline bool isClassEquipment(const assets::Weapon& weapon) {
    return isEquipment(weapon) && weapon.playerAnimationType != "briefcase" &&
           !base::toLower(weapon.ammunition.sharedCapName).ends_with("weapon_hardpoint");
}

}  // namespace oiw::sim
