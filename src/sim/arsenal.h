// The weapons of a match: finding them, and what the rules need to know beyond each one's own file.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "assets/weapon.h"
#include "sim/characters.h"
#include "sim/loadout.h"

namespace oiw::sim {

// The inches that a bullet can pass through, by assets::Penetration and assets::SurfaceType.
using PenetrationTable = std::array<std::array<float, assets::surfaceTypeNames.size()>, 4>;

struct Arsenal {
    struct Links {
        WeaponId alternate = noWeapon;                                 // a rifle's launcher
        WeaponId ammunition = 0;                                       // the first weapon that takes the same
        std::array<WeaponId, 3> mounts{noWeapon, noWeapon, noWeapon};  // of its bipod, by stance
    };

    std::vector<Links> links;  // for each weapon
    PenetrationTable penetration{};
    std::vector<NamedClass> classes;
    Loadout starter;  // for whoever has chosen no class
    std::vector<Character> characters;

    // Any of these may be noWeapon.
    WeaponId frag = noWeapon;
    WeaponId martyrdom = noWeapon;
    WeaponId lastStandPistol = noWeapon;
    WeaponId stun = noWeapon;
    WeaponId claymore = noWeapon;
    WeaponId briefcase = noWeapon;
    WeaponId bomblet = noWeapon;  // of an airstrike; it also stands for blasts that are nobody's
    WeaponId cannon = noWeapon;   // these two are the helicopter's
    WeaponId rocket = noWeapon;

    bool isStreak(WeaponId weapon) const { return weapon == bomblet || weapon == cannon || weapon == rocket; }
};

// Brings figures that are beyond the simulation's limits within them.
Arsenal makeArsenal(const assets::Library& library, std::span<assets::Weapon> weapons);

// Reads info/bullet_penetration_mp: pairs such as \small_wood\12 after a heading. What it lacks is 0.
PenetrationTable parsePenetration(std::string_view text);

// The default gun, then by name all else that a player can hold or mount, then the combinations of
// attachments. Throws if the library lacks the default one.
std::vector<assets::Weapon> findWeapons(const assets::Library& library);

// Just these, in this order, as a replay needs them. Throws if the library lacks one.
std::vector<assets::Weapon> findWeapons(const assets::Library& library, std::span<const std::string> names);

// In any letter case, or noWeapon.
WeaponId findWeapon(std::span<const assets::Weapon> weapons, std::string_view name);

// What a class can carry as its primary or secondary, in its off hand, and in the first perk's place.
bool isGun(const assets::Weapon& weapon);
bool isGrenade(const assets::Weapon& weapon);
bool isEquipment(const assets::Weapon& weapon);
// Any of those, or a launcher.
bool canCarry(const assets::Weapon& weapon);

// A gun that may be the second of a class without Overkill.
inline bool isSidearm(const assets::Weapon& gun) {
    return gun.weaponClass == assets::WeaponClass::Pistol || gun.sidearm;
}

inline bool firesOnlyLocked(const assets::Weapon& weapon) {
    return weapon.projectile.locksOn && weapon.projectile.needsLockOn;
}

// It locks on places too, and its missile comes down on them from above.
inline bool attacksFromAbove(const assets::Weapon& weapon) {
    return weapon.projectile.locksOn && weapon.projectile.guidance == assets::Guidance::Javelin;
}

inline bool hasScope(const assets::Weapon& weapon) {
    return !weapon.sights.overlay.empty();
}

inline bool hasVariableZoom(const assets::Weapon& weapon) {
    const Vec2 others = weapon.sights.otherZoomFovs;
    return hasScope(weapon) && others.x > 0 && others.y > 0 && others != Vec2{weapon.adsZoomFov};
}

// The field of view down the sights. A variable zoom goes through its file's steps from the last.
inline float zoomFovOf(const assets::Weapon& weapon, uint8_t step) {
    if (!hasVariableZoom(weapon) || step > 1) return weapon.adsZoomFov;
    return step == 0 ? weapon.sights.otherZoomFovs.y : weapon.sights.otherZoomFovs.x;
}

// The plain model where the weapon lacks that camouflage.
const std::string& gunModelOf(const assets::Weapon& weapon, uint8_t camo);
const std::string& worldModelOf(const assets::Weapon& weapon, uint8_t camo);

}  // namespace oiw::sim
