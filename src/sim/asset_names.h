// The assets that the simulation asks for by name.
#pragma once

#include <array>

#include "assets/asked_name.h"

namespace oiw::sim::names {

inline constexpr assets::AskedName rifle{"weapon", "ak47_mp"};

inline constexpr std::array all{rifle};

}  // namespace oiw::sim::names
