// content/sounds, as the pack holds it: aliases and short sounds in a zone, long ones in an archive.
#pragma once

#include "assets/bundle.h"
#include "base/files.h"

namespace oiw::pack {

// Adds the aliases, with those that the weapons name, and synthesises the sounds that are not streamed.
void addSounds(const base::Path& contentFolder, std::span<const assets::Weapon> weapons,
               assets::Bundle& zone);

// Synthesises speech, music and ambience into main/iw_01.iwd.
void installStreamedSounds(const base::Path& contentFolder, const base::Path& packFolder);

}  // namespace oiw::pack
