// Whether the characters that the game offers can be put together from an install.
#pragma once

#include <span>

#include "doctor/file_checks.h"
#include "install/game_folder.h"
#include "install/other_games.h"
#include "sim/characters.h"

namespace oiw::doctor {

// Each passes over the characters of the other games. `files` are the install's, and have been examined.
Report examineCharacters(std::span<const sim::Character> characters, std::span<const ExaminedFile> files,
                         const install::GameFolder& cod4);
Report examineCharacters(std::span<const sim::Character> characters, std::span<const ExaminedFile> files,
                         const install::OtherInstall& other);

}  // namespace oiw::doctor
