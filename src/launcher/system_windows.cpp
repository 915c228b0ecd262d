#ifdef _WIN32

#include <algorithm>
#include <cstdlib>
#include <iostream>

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

struct Streams {
    HANDLE input = nullptr;
    HANDLE output = nullptr;
    HANDLE errors = nullptr;
};

// Returns the process, or null.
HANDLE start(const CommandWords& command, const Streams& streams) {
    std::string line;
    for (const std::string& word : command) line += inQuotes(word) + ' ';
    std::wstring wide = base::Path{line}.wstring();
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = streams.input,
                         .hStdOutput = streams.output,
                         .hStdError = streams.errors};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &child))
        return nullptr;
    CloseHandle(child.hThread);
    return child.hProcess;
}

DWORD awaitEnd(HANDLE process) {
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status;
}

HANDLE openAlone(const base::Path& path, DWORD disposition) {
    return CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

}  // namespace

bool succeeds(const CommandWords& command, Output output) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const HANDLE nowhere =
        CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, nullptr);
    // Or a missing DLL would open a message box.
    const UINT errorMode = SetErrorMode(SEM_FAILCRITICALERRORS);
    const HANDLE outlet = output == Output::Shown ? GetStdHandle(STD_OUTPUT_HANDLE) : nowhere;
    const HANDLE process = start(command, {nullptr, outlet, GetStdHandle(STD_ERROR_HANDLE)});
    SetErrorMode(errorMode);
    CloseHandle(nowhere);
    return process != nullptr && awaitEnd(process) == 0;
}

void become(const CommandWords& command) {
    if (base::ownsConsole()) {
        constexpr DWORD readingMs = 1000;
        Sleep(readingMs);
        // The game would keep our console open, as it writes to its starter's.
        FreeConsole();
        if (start(command, {}) != nullptr) std::exit(0);
        const DWORD error = GetLastError();
        AllocConsole();
        std::freopen("CONOUT$", "w+b", stderr);
        SetLastError(error);
    } else if (const HANDLE process =
                   start(command, {GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE),
                                   GetStdHandle(STD_ERROR_HANDLE)})) {
        std::exit(static_cast<int>(awaitEnd(process)));
    }
    base::fail("{}: cannot start: error {}", command[0], GetLastError());
}

// A console gives letters outside its code page only as UTF-16.
std::string readTypedLine() {
    if (!base::isTerminal(stdin)) {
        std::string line;
        std::getline(std::cin, line);
        return line;
    }
    std::wstring line(8192, L'\0');
    DWORD count = 0;
    ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(), static_cast<DWORD>(line.size()), &count,
                 nullptr);
    return base::Path{line.substr(0, std::min<size_t>(count, line.find(L'\r')))}.string();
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
