#ifndef _WIN32

#include <cstdlib>
#include <filesystem>

#include <unistd.h>

#include "base/crash_log.h"
#include "base/error.h"
#include "base/system.h"

namespace oiw::base {

void startProgram(int& /*argumentCount*/, char**& /*arguments*/) {
    logCrashes();
}

std::string programFile() {
    std::error_code error;
    const auto program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) fail("cannot find this program's own folder: {}", error.message());
    return program.string();
}

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::FILE* openFile(const std::string& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::optional<std::string> registryText(const std::string& /*key*/, const std::string& /*value*/) {
    return std::nullopt;
}

std::vector<std::string> localDrives() {
    return {};
}

}  // namespace oiw::base

#endif
