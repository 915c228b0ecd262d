// Keeps two games from moving the same files. SQLite has locks of its own for what is in them.
#pragma once

#include <cstdint>

#include "base/files.h"

namespace oiw::profile {

// Waits for its turn. Where the folder cannot be locked, it holds nothing.
class FolderLock {
public:
    explicit FolderLock(const base::Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    intptr_t handle_;
};

}  // namespace oiw::profile
