#include "server/admin/footprint.h"

#include <ctime>
#include <fstream>

#ifdef _WIN32
#include <windows.h>

// This one needs the one above.
#include <psapi.h>
#else
#include <malloc.h>
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace oiw::server {

int64_t residentBytes() {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<int64_t>(counters.WorkingSetSize);
#else
    int64_t mapped = 0;
    int64_t resident = 0;
    std::ifstream{"/proc/self/statm"} >> mapped >> resident;
    return resident * sysconf(_SC_PAGESIZE);
#endif
}

double processorSeconds() {
#ifdef _WIN32
    FILETIME created{}, ended{}, system{}, user{};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &system, &user);
    const auto secondsOf = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7;
    };
    return secondsOf(system) + secondsOf(user);
#else
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

// Left alone, glibc raises this limit to the largest block that it has seen. Huge pages would, over the days,
// make resident all the room that is only reserved.
void keepHeapTight() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    prctl(PR_SET_THP_DISABLE, 1UL, 0UL, 0UL, 0UL);
#endif
}

void releaseFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace oiw::server
