// Takes guns of World at War, Black Ops and Modern Warfare 2 out of their installs.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "base/jobs.h"
#include "install/other_games.h"

namespace oiw::install {

// The shared zones and their localized twins, such as localized_common_mp and en_common_mp.
std::vector<base::Path> findArmoury(const OtherInstall& install);
// Throws if one of those is damaged.
std::vector<assets::Bundle> readArmoury(const OtherInstall& install, base::Jobs& jobs);

// Names are the game's own, here and in the weapon. A text file wins over a zone.
std::optional<assets::Weapon> findOtherGun(const std::string& name, const FileSystem& files,
                                           std::span<const assets::Bundle> zones);

// The guns and `more`, with the models, animations, effects, pictures, names and sounds that they take out of
// `zones`, in the game's namespace.
assets::Bundle takeGuns(const Game& game, std::vector<assets::Weapon> guns, std::span<assets::Bundle> zones,
                        assets::Bundle more = {});

// `list` is names between commas, as in "t5:ak47_mp,iw4:cheytac_mp". Gives a bundle for each game, with the
// guns' alternates too. Throws for a gun that is missing or damaged.
std::vector<assets::Bundle> readOtherGuns(const OtherGames& games, std::string_view list, base::Jobs& jobs);

}  // namespace oiw::install
