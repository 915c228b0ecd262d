#include "profile/arms.h"

#include "base/text.h"
#include "profile/armoury.h"
#include "sim/spare_weapons.h"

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
    const std::string name = base::toLower(weapon.name.substr(weapon.name.find(':') + 1));
    for (const auto& [start, role] : starts) {
        if (name.starts_with(start)) return role;
    }
    if (weapon.type != assets::WeaponType::Bullet || weapon.weaponClass == assets::WeaponClass::Turret)
        return Other;
    return weapon.weaponClass == assets::WeaponClass::Pistol ? Pistol : Primary;
}

}  // namespace

Arms::Arms(const Tables& tables, std::span<const assets::Weapon> weapons) : tables_{tables} {
    for (const assets::Weapon& weapon : weapons) {
        if (weapon.name == sim::spareName) unnamed_.push_back(static_cast<sim::WeaponId>(arms_.size()));
        arms_.push_back(armOf(weapon));
    }
}

void Arms::renew(std::span<const assets::Weapon> weapons) {
    const auto isNamed = [&](sim::WeaponId id) {
        return id < weapons.size() && weapons[id].name != sim::spareName;
    };
    for (const sim::WeaponId id : unnamed_) {
        if (isNamed(id)) arms_[id] = armOf(weapons[id]);
    }
    std::erase_if(unnamed_, isNamed);
}

Arm Arms::armOf(const assets::Weapon& weapon) {
    Arm arm{roleOf(weapon), nullptr, weapon.silenced || weapon.name.find("_silencer_") != std::string::npos};
    if (!gameOf(weapon.name).empty()) {
        const std::string reference = referenceOfOther(weapon);
        arm.item = &others_.try_emplace(reference, Item{.reference = reference}).first->second;
    } else if (weapon.weaponClass != assets::WeaponClass::Turret) {
        // The mounted saw_bipod_stand_mp is not the M249 that a class carries.
        arm.item = tables_.itemOfWeapon(weapon.name);
    }
    return arm;
}

}  // namespace oiw::profile
