// Assets that are plain text: scripts and configuration, and tables.
#pragma once

#include <string>
#include <vector>

#include "base/bulk.h"

namespace oiw::assets {

struct RawFile {
    std::string name;
    base::Bytes content;
};

struct StringTable {
    std::string name;
    std::vector<std::vector<std::string>> rows;  // all of one length
};

}  // namespace oiw::assets
