#include "sim/spare_weapons.h"

#include <algorithm>

namespace oiw::sim {

assets::Weapon spareWeapon() {
    assets::Weapon spare{.name = std::string{spareName}};
    spare.type = assets::WeaponType::Binoculars;
    spare.weaponClass = assets::WeaponClass::NonPlayer;
    return spare;
}

std::span<const assets::Weapon> ownWeapons(std::span<const assets::Weapon> weapons) {
    return {weapons.begin(), std::ranges::find(weapons, spareName, &assets::Weapon::name)};
}

void settleSpares(Level& level, const assets::Library& library) {
    for (size_t id = ownWeapons(level.weapons).size(); id < level.weapons.size(); ++id) {
        if (level.weapons[id].name != spareName)
            level.arsenal.links[id] = linksOf(level.weapons, static_cast<WeaponId>(id));
    }
    level.anatomy = Anatomy{library, level.weapons};
}

}  // namespace oiw::sim
