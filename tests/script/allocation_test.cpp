// Replaces the allocator of all these tests with one that counts.
#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "script/busy_script.h"
#include "script/stage.h"

namespace {

int64_t allocations = 0;

}  // namespace

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, size_t /*size*/) noexcept {
    std::free(memory);
}

namespace oiw::test {
namespace {

class SilentHost : public ScriptHost {
public:
    void print(std::string_view /*line*/) override {}
};

TEST(ScriptMachine, AllocatesNothingOnceWarm) {
    const script::Program program = compileScripts({{"main", busyScript}});
    script::Machine machine{program};
    SilentHost host;
    machine.start(host, program.function("main", "main"), {});
    for (int frame = 0; frame < 4000; ++frame) machine.runFrame(host);

    const int64_t before = allocations;
    for (int frame = 0; frame < 2000; ++frame) machine.runFrame(host);
    EXPECT_EQ(allocations - before, 0);
    EXPECT_GT(before, 0);
    EXPECT_GT(machine.field(machine.level(), "done").integer, 3000);
    EXPECT_TRUE(host.faults.empty());
}

}  // namespace
}  // namespace oiw::test
