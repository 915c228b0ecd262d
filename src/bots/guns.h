// What a gun is good for, judged by its figures alone, so that a mod's guns are understood too.
#pragma once

#include "assets/weapon.h"

namespace oiw::bots {

enum class GunRole : uint8_t { Sidearm, Scatter, Close, Rifle, Support, Long };
inline constexpr size_t gunRoleCount = 6;

GunRole roleOf(const assets::Weapon& gun);

// The distance that it is best used at, as a share of a rifle's.
float rangeScaleOf(const assets::Weapon& gun);

// Beyond it, shooting is a waste.
float reachOf(const assets::Weapon& gun);

// About 1 for a good gun at its own distance, and 0 for one that cannot kill.
float worthOf(const assets::Weapon& gun);

}  // namespace oiw::bots
