// What a crash leaves behind.
#pragma once

namespace oiw::base {

// From now on, a fault, a failed assertion or an uncaught exception writes the stack and the last lines of
// the log to a file in the cache folder's crashes/, and names that on standard error. The signal still ends
// the program. A signal that has a handler already, such as a sanitizer's, keeps it.
void logCrashes();

}  // namespace oiw::base
