// How long each phase of a weapon lasts, and when in it something happens, by the weapon's file.
#pragma once

#include "assets/weapon.h"
#include "sim/weapon_state.h"

namespace oiw::sim {

struct Level;

struct PhaseTimes {
    int lengthMs = 0;
    int actionMs = 0;  // of the shot, the stab, the throw or the loading
};

// Without perks. Cooling's length is a setting, and so 0 here.
PhaseTimes timesOf(WeaponPhase phase, const assets::Weapon& weapon);

// `lateMs` is how long ago, within this tick, the last phase ended. Carrying it over keeps a gun's rate
// of fire exact although its fire time is no multiple of the tick.
void beginPhase(WeaponState& gun, WeaponPhase phase, int lengthMs, int lateMs = 0);

// Puts the held weapon in the hands, whatever they were doing.
void raiseHeld(WeaponState& gun, const Level& level, WeaponPhase phase, int lateMs = 0);

}  // namespace oiw::sim
