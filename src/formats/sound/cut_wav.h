// World at War's zones can hold less of a sound than its own header declares.
#pragma once

#include <string_view>

#include "assets/sound.h"

namespace oiw::formats {

// As readWav, but the sound may end early.
assets::LoadedSound readCutWav(const base::Bytes& file, std::string_view sourceName);

}  // namespace oiw::formats
