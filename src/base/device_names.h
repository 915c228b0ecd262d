// The names that no file can have on Windows.
#pragma once

#include <algorithm>
#include <array>

#include "base/letters.h"
#include "base/text.h"

namespace oiw::base {

// Windows opens a device for these in any folder, with any extension.
inline bool namesDevice(std::string_view fileName) {
    const std::string stem = toLower(trim(fileName.substr(0, fileName.find('.'))));
    constexpr std::array devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    const bool isPort =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && isDigit(stem[3]);
    return isPort || std::find(devices.begin(), devices.end(), stem) != devices.end();
}

}  // namespace oiw::base
