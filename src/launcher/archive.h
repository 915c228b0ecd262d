// A release's zip, which holds one folder.
#pragma once

#include <functional>
#include <string>

#include "base/bulk.h"

namespace oiw::launcher {

struct ArchivedFile {
    std::string path;  // from that folder, and never out of it
    base::ByteSpan bytes;
    bool isExecutable = false;
};

// Throws if the archive is damaged, holds a link, or unpacks to more than `sizeLimit` bytes.
void readArchive(base::ByteSpan zip, size_t sizeLimit, const std::function<void(const ArchivedFile&)>& take);

}  // namespace oiw::launcher
