// The games' folders, in the terminal. The choices are the same that the game's options make.
#pragma once

namespace oiw::launcher {

// Returns whether CoD4 was sought in vain.
bool showFolders();

// Takes a folder or "forget GAME" from each line of standard input, up to an empty one.
void askForFolders();

}  // namespace oiw::launcher
