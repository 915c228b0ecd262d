#ifdef _WIN32

#include <cstdlib>

#include <windows.h>

#include "launcher/system.h"

namespace oiw::launcher {
namespace {

// As CommandLineToArgvW reads it: backslashes are doubled only before a quote.
std::string inQuotes(const std::string& word) {
    std::string text = "\"";
    size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

std::optional<DWORD> runToEnd(const CommandWords& command, DWORD flags) {
    std::string line;
    for (const std::string& word : command) line += inQuotes(word) + ' ';
    std::wstring wide = base::Path{line}.wstring();
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &startup,
                        &child))
        return std::nullopt;
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return status;
}

HANDLE openAlone(const base::Path& path, DWORD disposition) {
    return CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

}  // namespace

bool succeeds(const CommandWords& command) {
    return runToEnd(command, CREATE_NO_WINDOW) == DWORD{0};
}

void become(const CommandWords& command) {
    if (const auto status = runToEnd(command, 0)) std::exit(static_cast<int>(*status));
    base::fail("{}: cannot start", command[0]);
}

// NTFS keeps a journal of its folders.
void flushToDisk(const base::Path& path) {
    if (std::filesystem::is_directory(path)) return;
    const HANDLE file = openAlone(path, OPEN_EXISTING);
    const bool isFlushed = file != INVALID_HANDLE_VALUE && FlushFileBuffers(file);
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
    if (!isFlushed) base::fail("{}: cannot write", path.string());
}

FolderLock::FolderLock(const base::Path& folder)
    : handle_{reinterpret_cast<intptr_t>(openAlone(folder / "lock", OPEN_ALWAYS))} {
    if (reinterpret_cast<HANDLE>(handle_) == INVALID_HANDLE_VALUE)
        base::fail("{}: it is read-only, or another launcher is at work there", folder.string());
}

FolderLock::~FolderLock() {
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace oiw::launcher

#endif
