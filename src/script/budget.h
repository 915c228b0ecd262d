// Counts what the running thread does and what the heap holds. Both count by rule and not by measurement, so
// a script is stopped at the same instruction on every system.
#pragma once

#include <cstdint>

#include "base/error.h"
#include "script/limits.h"

namespace oiw::script {

struct Budget {
    static constexpr int64_t leastGarbage = 64 << 10;
    static constexpr int64_t mostGarbage = 32 << 20;

    void grant(int64_t steps) {
        fuel = steps;
        setAside = 0;
    }
    void charge(int64_t steps) { fuel -= steps; }
    int64_t stepsLeft() const { return fuel + setAside; }

    // The interpreter tests nothing but `fuel`, so this is how anything else makes it pause.
    void interrupt() {
        setAside += fuel + 1;
        fuel = -1;
    }

    // Before the memory is taken. The host is never refused outside a built-in.
    void allocate(int64_t size) {
        if (bytes + size > maxHeapBytes && isEnforced) {
            hasRefused = true;
            base::fail("scripts have run out of memory");
        }
        bytes += size;
        charge(size / 8);
        if (isCollectionDue()) interrupt();
    }
    bool isCollectionDue() const { return bytes > collectAbove; }

    int64_t fuel = 0;
    int64_t setAside = 0;
    int64_t bytes = 0;
    int64_t collectAbove = leastGarbage;
    bool isEnforced = false;
    bool hasRefused = false;  // since the last collection
};

}  // namespace oiw::script
