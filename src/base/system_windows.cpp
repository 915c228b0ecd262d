// Windows' narrow functions use a code page that lacks most letters, so all goes through the wide ones.
#ifdef _WIN32

#include <cstdlib>
#include <span>

#include <fcntl.h>
#include <io.h>
#include <winsock2.h>
// These need the one above.
#include <iphlpapi.h>
#include <shellapi.h>

#include "base/crash_log.h"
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

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool errorsGoNowhere = false;

void reopen(std::FILE* stream, const char* device) {
    if (std::freopen(device, "w+b", stream) != nullptr) return;
#ifndef _UCRT
    // Wine refuses a stream that never had a file.
    stream->_file = _open(device, _O_RDWR);
#endif
}

// The game has no console. Its streams stay as its starter has redirected them; the others go to the
// starter's console, or else to NUL, since a write that fails would throw.
void connectStreams() {
    const auto isLoose = [](std::FILE* stream) {
        return _fileno(stream) < 0 || GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN;
    };
    const bool outputIsLoose = isLoose(stdout);
    const bool errorsAreLoose = isLoose(stderr);
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetConsoleCP() != 0;
    const char* device = hasConsole ? "CONOUT$" : "NUL";
    if (outputIsLoose) reopen(stdout, device);
    if (errorsAreLoose) reopen(stderr, device);
    errorsGoNowhere = errorsAreLoose && !hasConsole;
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
}

// A service has no desktop that anybody sees, and a message box would hold it for ever.
bool hasDesktop() {
    USEROBJECTFLAGS station{};
    return GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station,
                                     nullptr) &&
           (station.dwFlags & WSF_VISIBLE) != 0;
}

// The console outlives the program, so its code page is put back.
void useUtf8Console() {
    static const UINT before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(before); });
}

}  // namespace

void startProgram(int& argumentCount, char**& arguments) {
    connectStreams();
    useUtf8Console();
    logCrashes();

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

bool ownsConsole() {
    DWORD first = 0;
    return isTerminal(stderr) && GetConsoleProcessList(&first, 1) == 1 && IsWindowVisible(GetConsoleWindow());
}

void complain(const std::string& line) {
    fmt::print(stderr, "{}\n", line);
    if ((errorsGoNowhere && hasDesktop()) || ownsConsole())
        MessageBoxW(nullptr, toWide(line).c_str(), L"OpenIW3", MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST);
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
    return GetConsoleMode(handleOf(stream), &mode) != 0;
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

std::vector<uint32_t> broadcastHosts() {
    ULONG size = 0;
    GetIpAddrTable(nullptr, &size, FALSE);
    std::vector<DWORD> storage(size / sizeof(DWORD) + 1);
    auto* table = reinterpret_cast<MIB_IPADDRTABLE*>(storage.data());
    std::vector<uint32_t> hosts;
    if (GetIpAddrTable(table, &size, FALSE) != NO_ERROR) return hosts;
    for (const MIB_IPADDRROW& row : std::span{+table->table, table->dwNumEntries}) {
        const uint32_t host = ntohl(row.dwAddr);
        if (host != 0 && host != INADDR_LOOPBACK) hosts.push_back(host | ~ntohl(row.dwMask));
    }
    return hosts;
}

}  // namespace oiw::base

#endif
