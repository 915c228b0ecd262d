// The career's console commands.
#pragma once

#include "base/console.h"
#include "client/career/careers.h"

namespace oiw::client::career {

// `profile`, `career`, `unlocks`, `profile_export` and `profile_import`. The settings are the same seat's.
void addCommands(base::Console& console, Career& career, Settings& settings);

}  // namespace oiw::client::career
