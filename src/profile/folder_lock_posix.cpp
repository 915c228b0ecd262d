#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "profile/folder_lock.h"

namespace oiw::profile {

FolderLock::FolderLock(const base::Path& folder)
    : handle_{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {
    if (handle_ >= 0) ::flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

}  // namespace oiw::profile

#endif
