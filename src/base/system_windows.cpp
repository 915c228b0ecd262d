// Windows' narrow functions use a code page that lacks most letters, so all goes through the wide ones.
#ifdef _WIN32

#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This one needs the one above.
#include <shellapi.h>

#include "base/error.h"
#include "base/system.h"

namespace oiw::base {
namespace {

constexpr DWORD longestWindowsPath = 32768;

std::wstring toWide(std::string_view text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string fromWide(std::wstring_view wide) {
    constexpr int mostBytesPerUnit = 3;
    const int size = static_cast<int>(wide.size());
    std::string text(wide.size() * mostBytesPerUnit, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), size * mostBytesPerUnit,
                                    nullptr, nullptr));
    return text;
}

// The console outlives the program, so its code page is put back.
void useUtf8Console() {
    static const UINT before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(before); });
}

}  // namespace

void startProgram(int& argumentCount, char**& arguments) {
    useUtf8Console();
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

    static std::vector<std::string> texts;
    static std::vector<char*> pointers;
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (wide == nullptr) return;
    for (int index = 0; index < count; ++index) texts.push_back(fromWide(wide[index]));
    LocalFree(wide);
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    argumentCount = count;
    arguments = pointers.data();
}

std::string programFile() {
    std::wstring path(longestWindowsPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestWindowsPath));
    if (path.empty()) fail("cannot find this program's own folder: error {}", GetLastError());
    return fromWide(path);
}

std::optional<std::string> environment(const char* name) {
    const wchar_t* value = _wgetenv(toWide(name).c_str());
    if (value == nullptr || *value == L'\0') return std::nullopt;
    return fromWide(value);
}

std::FILE* openFile(const std::string& path, const char* mode) {
    return _wfopen(toWide(path).c_str(), toWide(mode).c_str());
}

// Not _isatty, which also holds for NUL.
bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

std::optional<std::string> registryText(const std::string& key, const std::string& value) {
    const HKEY root = key.starts_with("HKLM") ? HKEY_LOCAL_MACHINE : HKEY_CURRENT_USER;
    std::wstring text(longestWindowsPath, L'\0');
    DWORD size = longestWindowsPath * sizeof(wchar_t);
    const LSTATUS status = RegGetValueW(root, toWide(key.substr(key.find('\\') + 1)).c_str(),
                                        toWide(value).c_str(), RRF_RT_REG_SZ, nullptr, text.data(), &size);
    if (status != ERROR_SUCCESS || text.front() == L'\0') return std::nullopt;
    return fromWide(text.c_str());
}

// An empty card reader or a network drive that is out of reach would hold up the caller.
std::vector<std::string> localDrives() {
    std::vector<std::string> drives;
    for (char letter = 'C'; letter <= 'Z'; ++letter) {
        const std::string root = {letter, ':', '\\'};
        if (GetDriveTypeA(root.c_str()) == DRIVE_FIXED) drives.push_back(root);
    }
    return drives;
}

}  // namespace oiw::base

#endif
