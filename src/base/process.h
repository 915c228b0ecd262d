// The running program.
#pragma once

namespace oiw::base {

// The most memory that it has held at once.
double peakMemoryMib();

// From now on, the first Ctrl+C or polite kill only sets a flag, so that the program can finish its files.
void catchInterrupts();
bool wasInterrupted();

}  // namespace oiw::base
