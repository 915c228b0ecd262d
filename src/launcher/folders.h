// The games' folders, in the terminal. The choices are the same that the game's options make.
#pragma once

#include <cstdio>

namespace oiw::launcher {

void showFolders();

// Takes a folder or "forget GAME" from each line, up to an empty one.
void askForFolders(std::FILE* answers);

}  // namespace oiw::launcher
