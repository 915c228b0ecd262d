// .arena files, which list maps and their modes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oiw::formats {

struct Arena {
    std::string map;
    std::string longName;            // a key into the localized strings, or plain text
    std::vector<std::string> modes;  // in lower case
};

// An entry that names no map is passed over.
std::vector<Arena> readArenas(std::string_view file, std::string_view sourceName);

}  // namespace oiw::formats
