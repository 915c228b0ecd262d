// std::filesystem lists a folder through MinGW's _wopendir, which has room for 260 letters of its path. The
// linker puts this in its place; MinGW's own functions read and close what it returns.
#ifdef _WIN32

#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include <dirent.h>

extern "C" _WDIR* __wrap__wopendir(const wchar_t* name) {
    std::error_code error;
    const bool isFolder = std::filesystem::is_directory(name, error);
    if (!isFolder) {
        errno = error ? error.default_error_condition().value() : ENOTDIR;
        return nullptr;
    }
    const std::wstring pattern = (std::filesystem::absolute(name, error) / "*").native();
    auto* folder = static_cast<_WDIR*>(std::calloc(1, sizeof(_WDIR) + pattern.size() * sizeof(wchar_t)));
    if (folder == nullptr) return nullptr;
    folder->dd_handle = -1;
    pattern.copy(folder->dd_name, pattern.size());
    return folder;
}

#endif
