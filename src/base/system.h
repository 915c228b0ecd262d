// What differs between Linux and Windows. All text here is UTF-8, on both.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace oiw::base {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

// The first call of every main. On Windows it replaces the arguments with UTF-8 ones, and has the standard
// streams carry the same bytes as on Linux, to the starter's console if the program has none of its own.
void startProgram(int& argumentCount, char**& arguments);

// On Windows, whether the program's console was opened for it alone, and so will close with it.
bool ownsConsole();

// Why the program ends, as a line on standard error. Where nobody could read that, as after a double click on
// Windows, it is in a message box too.
void complain(const std::string& line);

// The path of the running program.
std::string programFile();

// An environment variable that is set and not empty.
std::optional<std::string> environment(const char* name);

// std::fopen, for a name in any script.
std::FILE* openFile(const std::string& path, const char* mode);

bool isTerminal(std::FILE* stream);

// A text value of the Windows registry, and nothing elsewhere. `key` starts with "HKLM\" or "HKCU\".
std::optional<std::string> registryText(const std::string& key, const std::string& value);

// The roots of the local drives on Windows, such as "C:\", and none elsewhere.
std::vector<std::string> localDrives();

// The broadcast address of each IPv4 network that this machine is on, in the machine's byte order.
std::vector<uint32_t> broadcastHosts();

}  // namespace oiw::base
