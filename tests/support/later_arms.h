// Weapons of the later games, read from text as theirs are. The figures are those of public copies of their
// files (see docs/other-guns.md), but for the sticky and smoke grenades and the bazooka, which are made up.
#pragma once

#include <algorithm>

#include "base/text.h"
#include "formats/text/weapon_file.h"

namespace oiw::test {

// Keys and values stand between spaces, and a space within a value is a tilde. Of two equal keys the first
// counts.
inline assets::Weapon laterWeapon(const std::string& name, const std::string& keys) {
    std::string file = "WEAPONFILE";
    for (const std::string_view word : base::words(keys)) file.append("\\").append(word);
    std::ranges::replace(file, '~', ' ');
    assets::Weapon weapon = formats::readLaterWeaponFile(file, name, name);
    weapon.locationMultipliers.fill(1);
    return weapon;
}

inline std::vector<assets::Weapon> laterArms() {
    const std::string rifle = " clipSize 30 startAmmo 120 maxAmmo 180 damage 40 minDamage 40 fireTime 0.096 "
                              "reloadTime 2.4 reloadEmptyTime 3.2"
                              " aimDownSight 1 adsTransInTime 0.2 adsTransOutTime 0.2 meleeDamage 135 "
                              "meleeTime 0.5 meleeDelay 0.05";
    const std::string mount =
        " weaponClass turret playerDamage 45 minPlayerDamage 35 maxDamageRange 1500 minDamageRange 2000"
        " fireTime 0.1 playerSpread 0.5 horizViewJitter 0.52 vertViewJitter 0.42";
    const std::string thrown = " weaponType grenade weaponClass grenade inventoryType offhand clipSize 4 "
                               "startAmmo 1 clipOnly 1 damage 15"
                               " projectileSpeed 940 projectileSpeedUp 120 fireTime 0.36 fireDelay 0.1 "
                               "holdFireTime 0.6 timedDetonation 1";
    const std::string special = " offhandClass Smoke~Grenade fuseTime 1" + thrown;
    const std::string lethal =
        " offhandClass Frag~Grenade fuseTime 3.5 explosionRadius 256 explosionInnerDamage 200"
        " explosionOuterDamage 50" +
        thrown;
    const std::string charge =
        " inventoryType item clipSize 2 startAmmo 2 timedDetonation 0 damage 0 explosionInnerDamage 200"
        " explosionOuterDamage 50" +
        thrown;
    return {
        laterWeapon(
            "dp28_bipod_mp",
            "weaponClass mg mountableWeapon 1 standMountedWeapdef dp28_bipod_stand_mp crouchMountedWeapdef"
            " dp28_bipod_stand_mp proneMountedWeapdef dp28_bipod_prone_mp deployTime 0.75 breakdownTime 1"
            " clipSize 47 fireTime 0.14 adsViewKickPitchMin 90 adsViewKickPitchMax 90" +
                rifle),
        laterWeapon("dp28_bipod_stand_mp", "leftArc 45 rightArc 45 topArc 15 bottomArc 15" + mount),
        laterWeapon("dp28_bipod_prone_mp", "leftArc 65 rightArc 65 topArc 25 bottomArc 35" + mount),
        laterWeapon("garand_gl_mp", "altWeapon m7_launcher_mp" + rifle),
        laterWeapon(
            "m7_launcher_mp",
            "weaponType projectile weaponClass grenade impactType rifle_grenade inventoryType altmode "
            "clipSize 1"
            " startAmmo 2 altRaiseTime 2.2 fireTime 0.5 reloadTime 1.5 projectileSpeed 2300 "
            "projectileSpeedUp 50"
            " projImpactExplode 1 explosionRadius 200 explosionInnerDamage 600 explosionOuterDamage 75"),
        laterWeapon("kar98k_bayonet_mp", "bayonet 1" + rifle),
        laterWeapon("galil_mk_mp", "altWeapon mk_galil_mp" + rifle),
        laterWeapon(
            "mk_galil_mp",
            "weaponClass spread inventoryType altmode fireType Single~Shot boltAction 1 segmentedReload 1"
            " ammoCountClipRelative 1 clipSize 3 startAmmo 3 maxAmmo 5 shotCount 8 damage 33 minDamage 10"
            " maxDamageRange 300 minDamageRange 700 fireTime 0.288 rechamberTime 0.467 reloadTime 0.7"
            " reloadAmmoAdd 1 altRaiseTime 0.75 hipSpreadStandMin 4 hipSpreadMax 6"),
        laterWeapon("galil_ft_mp", "altWeapon ft_galil_mp" + rifle),
        laterWeapon("ft_galil_mp", "weaponType gas weaponClass gas inventoryType altmode damage 50 fireTime "
                                   "0.066 clipSize 1 startAmmo 3"
                                   " maxAmmo 3 fuelTankWeapon 1 tankLifeTime 2.5 reloadTime 2.6 "
                                   "reloadEmptyTime 2.6 altRaiseTime 0.7"),
        laterWeapon("galil_dualclip_mp", "DualMag 1 reloadQuickTime 1.2 reloadQuickEmptyTime 1.6" + rifle),
        laterWeapon("galil_rf_mp", "rapidFire 1" + rifle),
        laterWeapon("psg1_vzoom_mp",
                    "adsOverlayShader scope adsZoomFov1 8 adsZoomFov2 15 adsZoomFov3 25" + rifle),
        laterWeapon("scar_heartbeat_mp", "motionTracker 1" + rifle),
        laterWeapon("glock_akimbo_mp", "weaponClass pistol fireType Single~Shot clipSize 12" + rifle),
        laterWeapon("m2_flamethrower_mp",
                    "weaponType gas weaponClass gas inventoryType offhand damage 30 fireTime 0.02 clipSize "
                    "100 startAmmo 100"
                    " unlimitedAmmo 1 overheatWeapon 1 overheatRate 30 cooldownRate 13 overheatEndVal 60"),
        laterWeapon("bazooka_mp",
                    "weaponType projectile weaponClass rocketlauncher inventoryType item clipSize 1 "
                    "startAmmo 2 fireTime 0.3"
                    " projectileSpeed 1500 projImpactExplode 1 explosionRadius 256 explosionInnerDamage 200"),
        laterWeapon("satchel_charge_mp",
                    "hasDetonator 1 stickiness Stick~to~all projectileSpeed 600 explosionRadius 256"
                    " detonateTime 0.5 detonateDelay 0.23" +
                        charge),
        laterWeapon("mine_bouncing_betty_mp",
                    "stickiness Stick~to~ground,~maintain~yaw explosionRadius 200 projectileSpeed 100"
                    " projectileSpeedUp -10000 projectileSpeedForward 4000" +
                        charge),
        laterWeapon("sticky_grenade_mp", "stickiness Stick~to~all" + lethal),
        laterWeapon("molotov_mp",
                    "projExplosionType fire projImpactExplode 1 timedDetonation 0 explosionRadius 138"
                    " explosionInnerDamage 145 explosionOuterDamage 45" +
                        lethal),
        laterWeapon("m8_white_smoke_mp", "projExplosionType smoke" + special),
        laterWeapon("tabun_gas_mp", "projExplosionType smoke" + special),
        laterWeapon("signal_flare_mp", "projExplosionType flashbang" + special)};
}

// Modern Warfare 2's.
inline std::vector<assets::Weapon> laterLaunchers() {
    const std::string rocket =
        " weaponType projectile weaponClass rocketlauncher inventoryType primary clipSize 1 startAmmo 1 "
        "maxAmmo 1"
        " damage 1000 fireTime 1.059 reloadTime 3 aimDownSight 1 adsFire 1 adsTransInTime 0.8 adsSpread 1.7"
        " adsTransOutTime 0.5"
        " projImpactExplode 1 projExplosionType rocket projectileSpeedUp 500 projectileLifetime 7"
        " explosionRadius 400 explosionInnerDamage 155 explosionOuterDamage 55 maxSteeringAccel 3000";
    const std::string seeker = " lockonSupported 1 requireLockonToFire 1 projIgnitionDelay 500";
    return {
        laterWeapon("at4_mp",
                    "lockonSupported 1 guidedMissileType Sidewinder projectileSpeed 2500 adsTransInTime 0.5" +
                        rocket),
        laterWeapon("stinger_mp",
                    "guidedMissileType Sidewinder maxSteeringAccel 10000 projectileSpeed 4000 startAmmo 2" +
                        seeker + rocket),
        laterWeapon("javelin_mp",
                    "guidedMissileType Javelin projectileSpeed 600 projectileLifetime 30 explosionRadius 900"
                    " explosionInnerDamage 300 explosionOuterDamage 50" +
                        seeker + rocket),
        laterWeapon(
            "m79_mp",
            "weaponClass grenade damage 135 projectileSpeed 2400 projectileSpeedUp 10 adsTransInTime 0.4"
            " projectileActivateDist 375 explosionRadius 300 explosionOuterDamage 25" +
                rocket),
        laterWeapon(
            "rpg_mp",
            "projectileSpeed 1500 explosionInnerDamage 160 explosionOuterDamage 60 adsTransInTime 0.5" +
                rocket)};
}

}  // namespace oiw::test
