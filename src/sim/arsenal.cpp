#include "sim/arsenal.h"

#include <algorithm>

#include "assets/library.h"
#include "assets/text_assets.h"
#include "base/text.h"
#include "sim/asset_names.h"
#include "sim/attachments.h"
#include "sim/spare_weapons.h"
#include "sim/weapon_limits.h"

namespace oiw::sim {
namespace {

bool isPlayable(const assets::Weapon& weapon) {
    const bool held = weapon.clipSize > 0 && !weapon.gunModel.empty() && canCarry(weapon);
    const auto isIt = [&](const assets::AskedName& asked) {
        return base::equalsIgnoringCase(asked.name, weapon.name);
    };
    return held || std::ranges::any_of(names::ruleWeapons, isIt) ||
           weapon.weaponClass == assets::WeaponClass::Turret;
}

// In CoD4 the airstrike's script holds these figures, and its weapon file is only a name.
void makeBomblet(assets::Weapon& weapon) {
    weapon.type = assets::WeaponType::Projectile;
    weapon.weaponClass = assets::WeaponClass::Grenade;
    weapon.inventory = assets::InventoryType::Offhand;
    weapon.damage = 0;
    weapon.projectile = {
        .explodesOnImpact = true,
        .explosion = {
            .type = assets::ExplosionType::Rocket, .radius = 512, .innerDamage = 200, .outerDamage = 30}};
}

const std::string& camouflaged(std::span<const std::string> models, const std::string& plain, uint8_t camo) {
    return camo == 0 || camo > models.size() || models[camo - 1].empty() ? plain : models[camo - 1];
}

}  // namespace

Arsenal::Links linksOf(std::span<const assets::Weapon> weapons, WeaponId id) {
    const assets::Weapon& weapon = weapons[id];
    Arsenal::Links links{.ammunition = id};
    if (weapon.inventory != assets::InventoryType::AltMode && !weapon.altWeapon.empty())
        links.alternate = findWeapon(weapons, weapon.altWeapon);
    for (size_t stance = 0; stance < links.mounts.size() && weapon.bipod.exists; ++stance) {
        const std::string& mount = weapon.bipod.mounts[stance];
        if (!mount.empty()) links.mounts[stance] = findWeapon(weapons, mount);
    }
    const std::string& ammunition = weapon.ammunition.name;
    const auto first = std::ranges::find_if(weapons, [&](const assets::Weapon& other) {
        return base::equalsIgnoringCase(other.ammunition.name, ammunition);
    });
    if (!ammunition.empty()) links.ammunition = static_cast<WeaponId>(first - weapons.begin());
    return links;
}

bool isGun(const assets::Weapon& weapon) {
    const bool shoots =
        weapon.type == assets::WeaponType::Bullet && weapon.inventory != assets::InventoryType::AltMode;
    return (shoots || weapon.inventory == assets::InventoryType::Primary) &&
           weapon.weaponClass <= assets::WeaponClass::RocketLauncher &&
           weapon.type != assets::WeaponType::Binoculars && !isGrenade(weapon) && !isEquipment(weapon);
}

bool isGrenade(const assets::Weapon& weapon) {
    return weapon.type == assets::WeaponType::Grenade && weapon.offhandClass != assets::OffhandClass::None;
}

bool isEquipment(const assets::Weapon& weapon) {
    if (weapon.flamethrower) return weapon.inventory == assets::InventoryType::Item;
    const bool launches =
        weapon.type == assets::WeaponType::Grenade || weapon.type == assets::WeaponType::Projectile;
    return weapon.inventory == assets::InventoryType::Item && launches && !isGrenade(weapon) &&
           weapon.weaponClass <= assets::WeaponClass::RocketLauncher &&
           weapon.projectile.explosion.radius > 0;
}

bool canCarry(const assets::Weapon& weapon) {
    return isGun(weapon) || isGrenade(weapon) || isEquipment(weapon) ||
           weapon.inventory == assets::InventoryType::AltMode;
}

const std::string& gunModelOf(const assets::Weapon& weapon, uint8_t camo) {
    return camouflaged(weapon.camouflagedGunModels, weapon.gunModel, camo);
}

const std::string& worldModelOf(const assets::Weapon& weapon, uint8_t camo) {
    return camouflaged(weapon.camouflagedWorldModels, weapon.worldModel, camo);
}

WeaponId findWeapon(std::span<const assets::Weapon> weapons, std::string_view name) {
    for (size_t index = 0; index < weapons.size(); ++index) {
        if (base::equalsIgnoringCase(weapons[index].name, name)) return static_cast<WeaponId>(index);
    }
    return noWeapon;
}

PenetrationTable parsePenetration(std::string_view text) {
    constexpr std::array<std::string_view, 4> sizes{"none", "small", "medium", "large"};
    constexpr float deepest = 4096;
    PenetrationTable table{};
    const std::string lower = base::toLower(text);
    const std::vector<std::string_view> pieces = base::split(lower, '\\');
    for (size_t index = 1; index + 1 < pieces.size(); index += 2) {
        const std::vector<std::string_view> key = base::split(base::trim(pieces[index]), '_');
        const auto* size = std::ranges::find(sizes, key.front());
        const auto* surface = std::ranges::find(assets::surfaceTypeNames, key.back());
        if (size == sizes.end() || surface == assets::surfaceTypeNames.end()) continue;
        table[size - sizes.begin()][surface - assets::surfaceTypeNames.begin()] =
            std::clamp(base::parseFloat(pieces[index + 1]).value_or(0), 0.0F, deepest);
    }
    return table;
}

Arsenal makeArsenal(const assets::Library& library, std::span<assets::Weapon> weapons) {
    for (assets::Weapon& weapon : weapons) limitFigures(weapon);
    Arsenal arsenal{.classes = findClasses(library, weapons),
                    .starter = {.secondary = findWeapon(weapons, names::pistol),
                                .special = findWeapon(weapons, names::flash)},
                    .characters = findCharacters(library),
                    .frag = findWeapon(weapons, names::frag),
                    .martyrdom = findWeapon(weapons, names::martyrdom),
                    .lastStandPistol = findWeapon(weapons, names::pistol),
                    .stun = findWeapon(weapons, names::stun),
                    .claymore = findWeapon(weapons, names::claymore),
                    .briefcase = findWeapon(weapons, names::briefcase),
                    .bomblet = findWeapon(weapons, names::bomblet),
                    .cannon = findWeapon(weapons, names::cannon),
                    .rocket = findWeapon(weapons, names::rocket)};
    if (arsenal.bomblet != noWeapon) makeBomblet(weapons[arsenal.bomblet]);
    for (size_t id = 0; id < weapons.size(); ++id)
        arsenal.links.push_back(linksOf(weapons, static_cast<WeaponId>(id)));
    if (const auto* file = library.find<assets::RawFile>(names::penetration))
        arsenal.penetration = parsePenetration(base::asText(file->content.bytes()));
    return arsenal;
}

std::vector<assets::Weapon> findWeapons(const assets::Library& library) {
    const auto* rifle = library.find<assets::Weapon>(names::rifle);
    if (rifle == nullptr) base::fail("the base pack is incomplete: it has no weapon '{}'", names::rifle.name);
    std::vector<assets::Weapon> weapons{*rifle};
    for (const std::string& name : library.names<assets::Weapon>()) {
        const assets::Weapon* weapon = library.find<assets::Weapon>(name);
        if (weapon != rifle && isPlayable(*weapon) && weapons.size() < maxWeapons) weapons.push_back(*weapon);
    }
    for (assets::Weapon& gun : combineAttachments(weapons)) {
        if (weapons.size() < maxWeapons) weapons.push_back(std::move(gun));
    }
    return weapons;
}

std::vector<assets::Weapon> findWeapons(const assets::Library& library, std::span<const std::string> names) {
    const std::vector<assets::Weapon> all = findWeapons(library);
    std::vector<assets::Weapon> weapons;
    for (const std::string& name : names) {
        const WeaponId id = findWeapon(all, name);
        if (id == noWeapon)
            base::fail("the match has the weapon '{}', which this game lacks; is its --mod missing?", name);
        weapons.push_back(all[id]);
    }
    return weapons;
}

}  // namespace oiw::sim
