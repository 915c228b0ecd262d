// Learning from the demos on this machine. Each is decoded once, and its study is cached.
#pragma once

#include "base/files.h"
#include "base/jobs.h"
#include "learn/study.h"

namespace oiw::learn {

// Those that exist of the install's main/demos and mods/*/demos, and `demos` among the settings.
std::vector<base::Path> demoFolders(const std::optional<base::Path>& install);

struct ShelfRequest {
    std::vector<base::Path> folders;
    base::Path cacheFolder;
    std::optional<std::string> map;  // the others' stops and passages are not wanted
    // How much to decode of what is not yet cached, beyond the first. The rest waits for another time.
    uintmax_t freshBytes = uintmax_t{16} << 20;
};

struct Shelf {
    Study study;
    size_t studied = 0;
    size_t waiting = 0;
};

// Takes the newest 500 files. One that cannot be used costs a warning, once.
Shelf studyShelf(const ShelfRequest& request, base::Jobs& jobs);

}  // namespace oiw::learn
