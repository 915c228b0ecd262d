// Files of console text: .cfg, and the .vision and .shock files, which set variables by their bare names.
#pragma once

#include "assets/shell_shock.h"
#include "assets/vision.h"
#include "base/command_text.h"

namespace oiw::formats {

std::vector<base::Command> readConfig(std::string_view file, std::string_view sourceName);

// Names ignore letter case. Unknown ones are passed over, and of two equal ones the later counts.
assets::Vision readVision(std::string_view file, std::string_view sourceName);
assets::ShellShock readShellShock(std::string_view file, std::string_view sourceName);

// 3 for a tint, 1 for the rest, and 0 for a name that readVision passes over.
size_t numbersInVisionSetting(std::string_view setting);

}  // namespace oiw::formats
