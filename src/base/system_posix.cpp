#ifndef _WIN32

#include <cstdlib>
#include <filesystem>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

#include "base/crash_log.h"
#include "base/error.h"
#include "base/system.h"

namespace oiw::base {

void startProgram(int& /*argumentCount*/, char**& /*arguments*/) {
    logCrashes();
}

bool ownsConsole() {
    return false;
}

void complain(const std::string& line) {
    fmt::print(stderr, "{}\n", line);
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

std::vector<uint32_t> broadcastHosts() {
    const auto hostOf = [](const sockaddr* address) {
        return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
    };
    std::vector<uint32_t> hosts;
    if (ifaddrs* first = nullptr; getifaddrs(&first) == 0) {
        for (const ifaddrs* link = first; link != nullptr; link = link->ifa_next) {
            const bool broadcasts = (link->ifa_flags & IFF_UP) != 0 && (link->ifa_flags & IFF_BROADCAST) != 0;
            if (broadcasts && link->ifa_addr != nullptr && link->ifa_addr->sa_family == AF_INET)
                hosts.push_back(hostOf(link->ifa_addr) | ~hostOf(link->ifa_netmask));
        }
        freeifaddrs(first);
    }
    return hosts;
}

}  // namespace oiw::base

#endif
