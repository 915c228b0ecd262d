// Made-up weapons, for tests that play a match.
#pragma once

#include "assets/weapon.h"

namespace oiw::test {

// Round figures, so that expected results can be worked out by hand. It has no spread and no recoil.
inline assets::Weapon plainRifle() {
    assets::Weapon rifle;
    rifle.name = "plain_rifle";
    rifle.clipSize = 30;
    rifle.startAmmo = 90;
    rifle.maxAmmo = 180;
    rifle.damage = 40;
    rifle.minDamage = 20;
    rifle.maxDamageRange = 1000;
    rifle.minDamageRange = 2000;
    rifle.locationMultipliers.fill(1);
    rifle.locationMultipliers[static_cast<size_t>(assets::HitLocation::Head)] = 1.4F;
    rifle.fireTime = 100;
    rifle.reloadTime = 2000;
    rifle.reloadEmptyTime = 3000;
    rifle.raiseTime = 400;
    rifle.sprintOutTime = 240;
    rifle.adsInTime = 200;
    rifle.adsOutTime = 200;
    rifle.sights.exist = true;
    rifle.rifleBullet = true;
    return rifle;
}

// The same with a cone and a kick.
inline assets::Weapon livelyRifle() {
    assets::Weapon rifle = plainRifle();
    rifle.hipSpread = {
        .minimum = {3, 2.5F, 2}, .maximum = {7, 6, 5}, .decayRate = 4, .fireAdd = 0.6F, .moveAdd = 5};
    rifle.hipKick = {.pitchMin = 30, .pitchMax = 60, .yawMin = -60, .yawMax = 60, .centreSpeed = 1500};
    rifle.adsKick = rifle.hipKick;
    return rifle;
}

}  // namespace oiw::test
