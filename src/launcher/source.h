// The sources that --build builds.
#pragma once

#include <string>

#include "base/files.h"

namespace oiw::launcher {

// The script that builds and starts the game. `source` is a checkout, which is used as it is, or a git
// address, which is cloned under `clones` and pulled each time.
base::Path runScriptOf(const std::string& source, const base::Path& clones);

}  // namespace oiw::launcher
