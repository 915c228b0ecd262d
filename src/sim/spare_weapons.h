// Places at the end of a level's weapons, for those that are asked for only once the match is under way. Each
// is filled once, between two ticks. The first is never filled, and marks where they start.
#pragma once

#include "sim/level.h"

namespace oiw::sim {

inline constexpr std::string_view spareName = "(spare)";

// Nobody can carry it.
assets::Weapon spareWeapon();

// Those before the spare places.
std::span<const assets::Weapon> ownWeapons(std::span<const assets::Weapon> weapons);

// Works out again what the rules know of the weapons in spare places.
void settleSpares(Level& level, const assets::Library& library);

// It asks all the others, for alternates and ammunition.
Arsenal::Links linksOf(std::span<const assets::Weapon> weapons, WeaponId id);

}  // namespace oiw::sim
