// The simulation's units and the bounds that its state never leaves.
#pragma once

#include <cstddef>
#include <cstdint>

namespace oiw::sim {

// 125 ticks a second: the frame rate at which CoD4's players know its movement.
inline constexpr int tickMs = 8;
inline constexpr float tickSeconds = tickMs / 1000.0F;

using Tick = int64_t;
inline constexpr Tick maxTick = (Tick{1} << 37) - 1;  // 34 years

// A player's place in the match, kept from joining to leaving.
using Slot = uint8_t;
inline constexpr size_t maxPlayers = 64;
inline constexpr Slot nobody = maxPlayers;

// An index into Level::weapons.
using WeaponId = uint16_t;
inline constexpr WeaponId noWeapon = UINT16_MAX;

inline constexpr size_t maxThings = 255;
inline constexpr size_t maxTurrets = 63;
inline constexpr int maxPellets = 32;
inline constexpr int maxCamo = 15;
inline constexpr size_t maxNameBytes = 31;
inline constexpr size_t maxWeapons = 1024;
inline constexpr size_t maxAddedSpawns = 128;
inline constexpr float maxCoordinate = 262144;  // twice as far as Radiant's grid reaches
inline constexpr float maxSpeed = 8192;         // along each axis
inline constexpr int maxTimerMs = 65535;
inline constexpr int maxRounds = 65535;  // of ammunition
inline constexpr int maxScore = (1 << 24) - 1;
inline constexpr int maxHealth = 1000;

}  // namespace oiw::sim
