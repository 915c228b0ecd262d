#pragma once

#include "base/files.h"

namespace oiw::install {

inline std::string contentsOf(const base::Path& file) {
    return std::string{base::asText(base::readFile(file).bytes())};
}

inline void putText(const base::Path& file, std::string_view text) {
    base::writeFile(file, base::asBytes(text));
}

}  // namespace oiw::install
