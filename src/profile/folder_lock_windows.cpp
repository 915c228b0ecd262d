#ifdef _WIN32

#include <windows.h>

#include "profile/folder_lock.h"

namespace oiw::profile {

// Windows locks only files.
FolderLock::FolderLock(const base::Path& folder) {
    const HANDLE file = CreateFileW((folder / "profiles.lock").c_str(), GENERIC_READ,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS, 0, nullptr);
    handle_ = reinterpret_cast<intptr_t>(file);
    OVERLAPPED start{};
    if (file != INVALID_HANDLE_VALUE) LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start);
}

FolderLock::~FolderLock() {
    const auto file = reinterpret_cast<HANDLE>(handle_);
    if (file == INVALID_HANDLE_VALUE) return;
    UnlockFile(file, 0, 0, 1, 0);
    CloseHandle(file);
}

}  // namespace oiw::profile

#endif
