// Assets that are plain text: scripts and configuration, strings and tables.
#pragma once

#include <string>
#include <vector>

#include "base/bulk.h"

namespace oiw::assets {

struct RawFile {
    std::string name;
    base::Bytes content;
};

// In the code page of the install's language. "&&1" marks an argument.
struct LocalizedString {
    std::string name;  // such as "MENU_QUIT"
    std::string text;
};

struct StringTable {
    std::string name;
    std::vector<std::vector<std::string>> rows;  // all of one length
};

}  // namespace oiw::assets
