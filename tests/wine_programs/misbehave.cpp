// Crashes in the way that its argument names, for the tests of the crash log.
#include <thread>

#include "base/error.h"
#include "base/log.h"
#include "base/system.h"

namespace oiw::test {

[[gnu::noipa]] void writeTo(int* place) {
    *place = 1;
}

[[gnu::noipa]] int recurse(int depth) {
    volatile int kept = depth;
    if (depth >= 0) kept = recurse(depth + 1);
    return kept;
}

[[gnu::noipa]] void misbehave(std::string_view way) {
    if (way == "fault") writeTo(nullptr);
    if (way == "overflow") recurse(0);
    if (way == "throw") base::fail("nobody catches this");
    OIW_ASSERT(way != "assert");
    base::logWarning("no crash");
}

}  // namespace oiw::test

int main(int count, char** arguments) {
    oiw::base::startProgram(count, arguments);
    oiw::base::logWarning("about to misbehave");
    if (count == 2) oiw::test::misbehave(arguments[1]);
    if (count == 3) std::thread{oiw::test::misbehave, arguments[1]}.join();
}
