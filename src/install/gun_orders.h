// Single guns of the other games by their whole names, such as "t5:ak47_extclip_reflex_mp": first their
// figures, which are cheap, and for whoever draws them their models and sounds. Safe to use from any thread.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "install/other_games.h"

namespace oiw::install {

// The gun, and then its alternate and its mounted forms, in the game's namespace. A gun with several
// attachments that has no file is made from the files of each. Empty if there is no such gun. Throws for a
// game that is missing or damaged. Zones are read only for a gun without a text file, and once in a run.
std::vector<assets::Weapon> findGunFigures(const OtherGames& games, const OtherName& gun);

// Whether the game's Create a Class offers it: not a kill streak's gun, nor attachments that clash. It reads
// the same zones, and throws likewise.
bool isOfferedGun(const OtherGames& games, const OtherName& gun);

// Those of the weapons that the game has, with all that they name. It reads the shared zones, and throws
// likewise.
assets::Bundle readGunLooks(const OtherGames& games, const Game& game, std::span<const std::string> names);

}  // namespace oiw::install
