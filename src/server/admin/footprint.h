// What the process takes of its machine.
#pragma once

#include <cstdint>

namespace oiw::server {

int64_t residentBytes();
double processorSeconds();

// From now on, large blocks go back to the system when they are freed.
void keepHeapTight();
// Hands the system what a map that has been let go leaves free in the heap.
void releaseFreeMemory();

}  // namespace oiw::server
