// What the later games say of a weapon in ways that have no key of ours: by a word that CoD4 lacks, by
// another unit, or by a name that their scripts know. It is turned into plain figures here, once.
#pragma once

#include "assets/weapon.h"

namespace oiw::formats {

struct LaterFacts {
    bool gas = false;          // its type is "gas"
    bool incendiary = false;   // its explosion's is "fire"
    bool ammoInClips = false;  // startAmmo and maxAmmo count magazines
    bool knifeApart = false;   // the game has the knife as a weapon of its own
    int tankTime = 0;          // how long a clip of fuel lasts, or 0
    assets::WeaponSound flameSound;
    assets::WeaponSound flameEndSound;
    assets::WeaponAnimations rightHand;  // of a pair of guns
    assets::WeaponAnimations leftHand;
};

// `weapon` has its keys' figures, and its name without a namespace.
void completeLaterWeapon(assets::Weapon& weapon, const LaterFacts& facts);

}  // namespace oiw::formats
