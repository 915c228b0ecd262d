#include "base/process.h"

#include <atomic>
#include <csignal>
#include <fstream>
#include <string>

#ifdef _WIN32
#include <windows.h>

// This one needs the one above.
#include <psapi.h>
#endif

namespace oiw::base {
namespace {

std::atomic<bool>& interruptFlag() {
    static std::atomic<bool> flag{false};
    return flag;
}

void noteInterrupt(int signal) {
    interruptFlag() = true;
    static_cast<void>(std::signal(signal, SIG_DFL));
}

}  // namespace

double peakMemoryMib() {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<double>(counters.PeakWorkingSetSize) / (1 << 20);
#else
    // getrusage would count the memory of the program that started this one.
    std::ifstream status{"/proc/self/status"};
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kib = 0;
    status >> kib;
    return kib / 1024;
#endif
}

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, noteInterrupt));
}

bool wasInterrupted() {
    return interruptFlag();
}

}  // namespace oiw::base
