// The folders that the player chose for the games, kept in games.txt in the settings folder:
//
//     version 1
//     cod4 /mnt/games/Call of Duty 4
#pragma once

#include <map>
#include <optional>
#include <string>

#include "install/games.h"

namespace oiw::install {

// By a game's id. Ids that only a later release knows are kept.
using ChosenFolders = std::map<std::string, std::string, std::less<>>;

ChosenFolders parseChosenFolders(std::string_view text, std::string_view sourceName);

// Empty where there is no file yet. Throws if it is damaged or of a later version.
ChosenFolders readChosenFolders(const base::Path& settingsFolder);

// Stores `folder` for the game that it holds, and returns that game. Throws if it holds none.
const Game& chooseFolder(const base::Path& settingsFolder, const base::Path& folder);

void forgetFolder(const base::Path& settingsFolder, const Game& game);

}  // namespace oiw::install
