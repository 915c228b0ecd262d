#include "server/stand_in_guns.h"

#include <algorithm>
#include <cmath>

#include "assets/bundle.h"
#include "assets/weapon_fields.h"
#include "base/letters.h"
#include "net/other_gun.h"
#include "sim/arsenal.h"
#include "sim/class_equipment.h"

namespace oiw::server {
namespace {

enum class ClassPlace : uint8_t { Primary, Pistol, Frag, Special, Equipment, Launcher, None };

ClassPlace placeInClass(const assets::Weapon& weapon) {
    using enum ClassPlace;
    if (weapon.inventory == assets::InventoryType::AltMode) return Launcher;
    if (sim::isGrenade(weapon)) return weapon.offhandClass == assets::OffhandClass::Frag ? Frag : Special;
    if (sim::isClassEquipment(weapon)) return Equipment;
    if (!sim::isGun(weapon)) return None;
    return sim::isSidearm(weapon) ? Pistol : Primary;
}

// A launcher that has the pistol's place looks like the RPG.
ClassPlace placeByLooks(const assets::Weapon& weapon) {
    return weapon.sidearm ? ClassPlace::Equipment : placeInClass(weapon);
}

// Kinds count before figures.
float unlikeness(const assets::Weapon& a, const assets::Weapon& b) {
    const auto unless = [](bool isSame, float cost) { return isSame ? 0 : cost; };
    const auto ratio = [](auto one, auto other) {
        const auto size = [](auto figure) { return std::abs(static_cast<float>(figure)) + 1; };
        return std::min(std::abs(std::log(size(one) / size(other))), 2.0F);
    };
    const auto bothOrNeither = [&](std::string_view word) {
        return (a.name.find(word) == std::string::npos) == (b.name.find(word) == std::string::npos);
    };
    return unless(bothOrNeither("_acog_"), 3) + unless(bothOrNeither("_reflex_"), 3) +
           unless(placeByLooks(a) == placeByLooks(b), 400) + unless(a.type == b.type, 100) +
           unless(sim::hasScope(a) == sim::hasScope(b), 40) + unless(a.weaponClass == b.weaponClass, 20) +
           unless(a.projectile.explosion.type == b.projectile.explosion.type ||
                      a.type == assets::WeaponType::Bullet,
                  10) +
           unless(!a.flamethrower || b.type != assets::WeaponType::Grenade, 100) +
           unless(a.projectile.hasDetonator == b.projectile.hasDetonator, 10) +
           unless(a.silenced == b.silenced, 8) + unless(a.boltAction == b.boltAction, 4) +
           unless(a.fireType == b.fireType, 4) + unless(a.altWeapon.empty() == b.altWeapon.empty(), 3) +
           unless(a.ammunition.segmentedReload == b.ammunition.segmentedReload, 2) +
           ratio(a.damage, b.damage) + ratio(a.fireTime, b.fireTime) + ratio(a.clipSize, b.clipSize) / 2 +
           ratio(a.adsZoomFov, b.adsZoomFov) +
           ratio(a.projectile.explosion.radius, b.projectile.explosion.radius) +
           ratio(a.times.fuse, b.times.fuse) +
           // Of two that play alike, the one with fewer attachments.
           static_cast<float>(std::ranges::count(b.name, '_')) / 100;
}

sim::WeaponId likestOf(const assets::Weapon& wanted, std::span<const assets::Weapon> weapons,
                       const auto& isFit) {
    sim::WeaponId best = sim::noWeapon;
    float least = 0;
    for (size_t index = 0; index < weapons.size(); ++index) {
        const auto id = static_cast<sim::WeaponId>(index);
        const float cost = unlikeness(wanted, weapons[id]);
        if (!isFit(id) || (best != sim::noWeapon && cost >= least)) continue;
        best = id;
        least = cost;
    }
    return best;
}

// Copies each name of an asset for which `takes(key, name)`.
void takeLooks(assets::Weapon& gun, assets::Weapon& donor, const auto& takes) {
    const bool isScoped = sim::hasScope(gun);
    const std::string overlay = gun.sights.overlay;
    const std::vector<assets::WeaponField> fields = assets::fieldsOf(gun);
    const std::vector<assets::WeaponField> given = assets::fieldsOf(donor);
    for (size_t index = 0; index < fields.size(); ++index) {
        std::string* const* name = std::get_if<std::string*>(&given[index].member);
        if (name != nullptr && !net::isRuleWord(given[index].key) && takes(given[index].key, **name))
            *std::get<std::string*>(fields[index].member) = **name;
    }
    gun.hiddenTags = donor.hiddenTags;
    gun.noteSounds = donor.noteSounds;
    // The rules ask whether it has one.
    if (isScoped != sim::hasScope(gun)) gun.sights.overlay = overlay;
    if (gun.sights.overlay == donor.sights.overlay) gun.sights.overlaySize = donor.sights.overlaySize;
    if (gun.gunModel == donor.gunModel) gun.sights.staysUnderLens = donor.sights.staysUnderLens;
    if (gun.killIcon == donor.killIcon) gun.hud.killIconRatio = donor.hud.killIconRatio;
    if (gun.hud.icon == donor.hud.icon) gun.hud.iconRatio = donor.hud.iconRatio;
    if (gun.hud.dpadIcon == donor.hud.dpadIcon) gun.hud.dpadIconRatio = donor.hud.dpadIconRatio;
}

bool isWholeEffect(const std::string& name, const assets::Library& library) {
    const auto* effect = library.find<assets::Effect>(name);
    return effect != nullptr &&
           std::ranges::all_of(effect->elements, [&](const assets::EffectElement& element) {
               return element.type > assets::ElementType::Cloud ||
                      std::ranges::all_of(element.visuals, [&](const std::string& material) {
                          return library.find<assets::Material>(material) != nullptr;
                      });
           });
}

// Where it is not, the stand-in's is better than none. Animations go with the model, so they always are.
bool isOfUse(std::string_view key, const std::string& name, const assets::Library& library) {
    const auto has = [&](std::string_view word) { return key.find(word) != std::string_view::npos; };
    const auto holds = [&]<typename Asset>() { return library.find<Asset>(name) != nullptr; };
    if (key == "displayName") return holds.operator()<assets::LocalizedString>();
    if (key == "handModel" || key == "worldModel" || key == "projectileModel")
        return holds.operator()<assets::Model>();
    if (name.empty()) return true;
    if (has("Sound")) return holds.operator()<assets::SoundAlias>();
    if (has("Effect")) return isWholeEffect(name, library);
    if (!has("Icon") && !has("Shader") && !key.starts_with("reticle")) return true;
    const auto* material = library.find<assets::Material>(name);
    return material != nullptr && library.hasPixels(material->colourMap.image);
}

}  // namespace

sim::WeaponId nearestInClass(const assets::Weapon& wanted, std::span<const assets::Weapon> weapons,
                             sim::WeaponId taken) {
    return likestOf(wanted, weapons, [&](sim::WeaponId id) {
        const assets::Weapon& weapon = weapons[id];
        const bool takesPerk = !weapon.altWeapon.empty() || weapon.name.find("_grip_") != std::string::npos;
        return id != taken && placeInClass(weapon) == placeInClass(wanted) && !takesPerk &&
               !weapon.gunModel.empty();
    });
}

void dressAsNearest(assets::Weapon& gun, std::span<const assets::Weapon> weapons) {
    const sim::WeaponId id = likestOf(gun, weapons, [&](sim::WeaponId each) {
        return sim::canCarry(weapons[each]) && !weapons[each].gunModel.empty();
    });
    if (id != sim::noWeapon) {
        assets::Weapon donor = weapons[id];
        takeLooks(gun, donor, [](std::string_view /*key*/, const std::string& /*name*/) { return true; });
    }
    gun.displayName = titleOfGunName(gun.name);
}

void dressAsItself(assets::Weapon& gun, assets::Weapon own, const assets::Library& library) {
    const auto isUseful = [&](std::string_view key, const std::string& name) {
        return isOfUse(key, name, library);
    };
    // The plain model serves for a camouflage that the gun turns out to lack.
    for (auto* models : {&own.camouflagedGunModels, &own.camouflagedWorldModels}) {
        for (std::string& model : *models) {
            if (library.find<assets::Model>(model) == nullptr) model.clear();
        }
    }
    const std::string& pose = own.animations.idle;
    const bool canBeHeld = library.find<assets::Model>(own.gunModel) != nullptr &&
                           (pose.empty() || library.find<assets::Animation>(pose) != nullptr);
    if (canBeHeld) return takeLooks(gun, own, isUseful);
    if (isUseful("displayName", own.displayName)) gun.displayName = own.displayName;
}

std::string titleOfGunName(std::string_view name) {
    name.remove_prefix(name.find(':') + 1);
    if (name.ends_with("_mp")) name.remove_suffix(3);
    std::string title = base::toUpper(name);
    std::ranges::replace(title, '_', ' ');
    return title;
}

}  // namespace oiw::server
