// Loads guns of World at War, Black Ops and Modern Warfare 2, which a player names in the place of a mod.
#pragma once

#include "assets/bundle.h"
#include "base/jobs.h"
#include "install/other_games.h"

namespace oiw::install {

// `list` is names between commas, as in "t5:ak47_mp,iw4:cheytac_mp". Gives a bundle for each game, in its
// namespace: the guns with their alternates, models, animations, pictures, names and sounds. Throws for a gun
// that is missing or damaged.
std::vector<assets::Bundle> readOtherGuns(const OtherGames& games, std::string_view list, base::Jobs& jobs);

}  // namespace oiw::install
