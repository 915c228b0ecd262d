#include "sim/kit.h"

#include <algorithm>

#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

bool sharesAmmunition(const Carried& carried, WeaponId weapon, const Level& level) {
    const auto& links = level.arsenal.links;
    return carried.exists() && links[carried.weapon].ammunition == links[weapon].ammunition;
}

}  // namespace

// What CoD4's class script makes of the primary's weight.
float classSpeedOf(const assets::Weapon& primary) {
    if (primary.weaponClass == assets::WeaponClass::MachineGun) return 0.875F;
    return primary.weaponClass == assets::WeaponClass::Rifle ? 0.95F : 1;
}

Carried freshWeapon(WeaponId id, const Level& level, bool brimming) {
    if (id == noWeapon) return {};
    const assets::Weapon& weapon = level.weapons[id];
    const int clip = brimming ? weapon.clipSize : std::min(weapon.clipSize, weapon.startAmmo);
    const int reserve =
        brimming ? std::max(weapon.maxAmmo, weapon.startAmmo - clip) : weapon.startAmmo - clip;
    return {.weapon = id, .clip = clip, .reserve = weapon.ammunition.clipOnly ? 0 : reserve};
}

std::optional<Holster> findAmmunition(const WeaponState& gun, WeaponId weapon, const Level& level) {
    for (size_t index = 0; index < gun.kit.size(); ++index) {
        if (sharesAmmunition(gun.kit[index], weapon, level)) return static_cast<Holster>(index);
    }
    return std::nullopt;
}

void setReserve(WeaponState& gun, WeaponId weapon, int reserve, const Level& level) {
    for (Carried& carried : gun.kit) {
        if (sharesAmmunition(carried, weapon, level)) carried.reserve = std::min(reserve, maxRounds);
    }
}

void stow(WeaponState& gun, Holster holster, const Carried& carried, const Level& level) {
    const auto put = [&](Holster place, const Carried& item) {
        gun[place] = {};
        if (!item.exists()) return;
        const auto sharer = findAmmunition(gun, item.weapon, level);
        const int reserve = std::max(item.reserve, sharer ? gun[*sharer].reserve : 0);
        gun[place] = item;
        setReserve(gun, item.weapon, reserve, level);
    };
    put(holster, carried);
    if (holster > Holster::Secondary) return;
    Carried launcher =
        freshWeapon(carried.exists() ? level.arsenal.links[carried.weapon].alternate : noWeapon, level);
    launcher.camo = carried.camo;
    put(launcherOf(holster), launcher);
}

void outfit(PlayerState& state, const std::optional<Loadout>& chosen, const Level& level) {
    const Loadout loadout = chosen.value_or(level.arsenal.starter);
    state.perks = loadout.perks;
    state.classSpeed = chosen ? classSpeedOf(level.weapons[loadout.primary]) : 1;
    WeaponState& gun = state.weapon = {};

    const bool bandolier = loadout.perks.has(Perk::Bandolier);
    const auto arm = [&](Holster holster, WeaponId id, uint8_t camo) {
        Carried carried = freshWeapon(id, level, bandolier);
        carried.variant = loadout.variants[static_cast<size_t>(holster)];
        carried.camo = camo != 0 ? camo : variants()[carried.variant].camo;
        stow(gun, holster, carried, level);
    };
    arm(Holster::Primary, loadout.primary, loadout.camo);
    arm(Holster::Secondary, loadout.secondary, 0);
    stow(gun, Holster::Equipment, freshWeapon(loadout.equipment, level), level);
    const auto grenades = [&](WeaponId id, Perk trebling) {
        return id == noWeapon ? Carried{}
                              : Carried{.weapon = id, .clip = loadout.perks.has(trebling) ? 3 : 1};
    };
    gun[Holster::Frag] = grenades(loadout.frag != noWeapon ? loadout.frag : level.arsenal.frag, Perk::Frags);
    gun[Holster::Special] = grenades(loadout.special, Perk::SpecialGrenades);
    raiseHeld(gun, level, WeaponPhase::Raising);
}

}  // namespace oiw::sim
