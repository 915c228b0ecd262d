// The assets that this module asks for by name.
#pragma once

#include <array>

#include "assets/asked_name.h"

namespace oiw::audio::names {

inline constexpr assets::AskedName channels{"rawfile", "soundaliases/channels.def"};

inline constexpr std::array all{channels};

}  // namespace oiw::audio::names
