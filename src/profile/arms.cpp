#include "profile/arms.h"

#include "base/text.h"

namespace oiw::profile {
namespace {

// By the start of its name, as CoD4's scripts tell them.
Arm::Role roleOf(const assets::Weapon& weapon) {
    using enum Arm::Role;
    constexpr auto starts =
        std::to_array<std::pair<std::string_view, Arm::Role>>({{"frag_grenade_short_", Martyrdom},
                                                               {"frag_", Frag},
                                                               {"flash_", Flash},
                                                               {"concussion_", Stun},
                                                               {"c4_", C4},
                                                               {"claymore_", Claymore},
                                                               {"rpg_", Rocket},
                                                               {"gl_", Launcher},
                                                               {"artillery_", Airstrike},
                                                               {"cobra_", Helicopter}});
    const std::string name = base::toLower(weapon.name);
    for (const auto& [start, role] : starts) {
        if (name.starts_with(start)) return role;
    }
    if (weapon.type != assets::WeaponType::Bullet || weapon.weaponClass == assets::WeaponClass::Turret)
        return Other;
    return weapon.weaponClass == assets::WeaponClass::Pistol ? Pistol : Primary;
}

}  // namespace

Arms::Arms(const Tables& tables, std::span<const assets::Weapon> weapons) {
    for (const assets::Weapon& weapon : weapons) {
        // The mounted saw_bipod_stand_mp is not the M249 that a class carries.
        const bool mounted = weapon.weaponClass == assets::WeaponClass::Turret;
        arms_.push_back({roleOf(weapon), mounted ? nullptr : tables.itemOfWeapon(weapon.name),
                         weapon.silenced || weapon.name.find("_silencer_") != std::string::npos});
    }
}

}  // namespace oiw::profile
