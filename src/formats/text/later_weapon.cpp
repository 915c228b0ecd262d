#include "formats/text/later_weapon.h"

#include <algorithm>
#include <climits>

#include "base/text.h"

namespace oiw::formats {
namespace {

void multiplyRounds(int& rounds, int factor) {
    rounds = static_cast<int>(std::clamp<int64_t>(int64_t{rounds} * factor, 0, INT_MAX));
}

// Those games move each puff of fuel by a table of its own. The rate and the reach here are ours.
void makeFlamethrower(assets::Weapon& weapon, const LaterFacts& facts) {
    constexpr int lickMs = 100;
    constexpr float reach = 400;
    weapon.flamethrower = true;
    weapon.fireType = assets::FireType::FullAuto;
    weapon.fireTime = lickMs;
    weapon.minDamage = weapon.damage;
    weapon.maxDamageRange = weapon.minDamageRange = reach;
    weapon.sounds.loopFire = facts.flameSound;
    weapon.sounds.stopFire = facts.flameEndSound;
    if (facts.tankTime < lickMs) return;
    for (int* tanks : {&weapon.clipSize, &weapon.startAmmo, &weapon.maxAmmo})
        multiplyRounds(*tanks, facts.tankTime / lickMs);
}

void makeAkimbo(assets::Weapon& weapon, const LaterFacts& facts) {
    weapon.akimbo.exists = true;
    weapon.sights.exist = false;
    multiplyRounds(weapon.clipSize, 2);
    if (facts.rightHand.idle.empty() || facts.leftHand.idle.empty()) return;
    weapon.animations = facts.rightHand;
    weapon.akimbo.left = facts.leftHand;
}

// CoD4's figures.
void lendKnife(assets::Weapon& weapon) {
    weapon.meleeDamage = 135;
    weapon.times.melee = 800;
    weapon.times.meleeDelay = 129;
    weapon.times.meleeCharge = 1159;
    weapon.times.meleeChargeDelay = 159;
}

void completeMissile(assets::Weapon& weapon, std::string_view name, const LaterFacts& facts) {
    constexpr int bettyRadius = 150;
    assets::Projectile& missile = weapon.projectile;
    if (facts.incendiary) missile.residue = assets::Residue::Fire;
    if (name.starts_with("tabun_gas")) missile.residue = assets::Residue::Gas;
    if (name.starts_with("signal_flare")) missile.residue = assets::Residue::Flare;
    if (name.starts_with("mine_bouncing_betty")) missile.triggerRadius = bettyRadius;
    if (missile.stickiness == assets::Stickiness::All && missile.timed) missile.sticksToPlayers = true;
    weapon.sidearm =
        weapon.type == assets::WeaponType::Projectile && weapon.inventory == assets::InventoryType::Primary;
    // Black Ops has no key for it.
    if (facts.knifeApart && weapon.sidearm && missile.guidance == assets::Guidance::Sidewinder)
        missile.locksOn = true;
    // The short fuse is Martyrdom's.
    weapon.replacesFrag =
        weapon.offhandClass == assets::OffhandClass::Frag && name.find("_short") == std::string_view::npos;
}

}  // namespace

void completeLaterWeapon(assets::Weapon& weapon, const LaterFacts& facts) {
    const std::string name = base::toLower(weapon.name);
    const bool shoots = weapon.type == assets::WeaponType::Bullet;
    if (facts.ammoInClips) {
        for (int* clips : {&weapon.startAmmo, &weapon.maxAmmo}) multiplyRounds(*clips, weapon.clipSize);
    }
    if (facts.gas) makeFlamethrower(weapon, facts);
    if (!weapon.akimbo.exists && shoots && name.find("_akimbo") != std::string::npos)
        makeAkimbo(weapon, facts);
    if (facts.knifeApart && weapon.animations.melee.empty() && weapon.type != assets::WeaponType::Grenade)
        lendKnife(weapon);
    if (!shoots) completeMissile(weapon, name, facts);
    // Black Ops has no key for it.
    if (!weapon.sights.overlay.empty() && name.find("_ir_") != std::string::npos)
        weapon.sights.thermal = true;
    // What no button throws is taken in hand.
    if (weapon.inventory == assets::InventoryType::Offhand &&
        weapon.offhandClass == assets::OffhandClass::None)
        weapon.inventory = assets::InventoryType::Item;
    assets::DualMagazine& dual = weapon.dualMagazine;
    dual.exists = dual.exists && dual.reloadTime > 0;
    if (dual.exists && dual.reloadEmptyTime <= 0) dual.reloadEmptyTime = dual.reloadTime;
    if (weapon.penetrationScale <= 0) weapon.penetrationScale = 1;
}

}  // namespace oiw::formats
