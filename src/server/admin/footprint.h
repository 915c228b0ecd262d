// What the process takes of its machine.
#pragma once

#include <cstdint>

namespace oiw::server {

int64_t residentBytes();
double processorSeconds();

// Hands the system what a map that has been let go leaves free in the heap.
void releaseFreeMemory();

}  // namespace oiw::server
