// The sources that --build builds.
#pragma once

#include <string>

#include "base/files.h"

namespace oiw::launcher {

// `source` is a checkout, which is used as it is, or a git address, which is cloned under `clones` and pulled
// each time.
base::Path checkoutOf(const std::string& source, const base::Path& clones);

// What starts a checkout's game. On Linux that is its script, which builds first. On Windows the game is
// built here, with the base pack of the installation in `home`.
base::Path prepareGame(const base::Path& checkout, const base::Path& home);

}  // namespace oiw::launcher
