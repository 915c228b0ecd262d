#include "script/state.h"

#include <algorithm>

namespace oiw::script {

void RunStack::needRegisters(size_t count) {
    if (count <= registers.size()) return;
    if (count > maxStackValues) base::fail("calls are nested too deeply");
    registers.resize(std::min(2 * count, maxStackValues));
}

Extent::Extent(const Code& code, std::span<const uint32_t> places) {
    uint32_t next = 0;
    for (const uint32_t place : places) {
        base = next;
        end = std::max(end, base + code.registersBefore(place));
        next = base + code.before(place).a;
    }
}

Machine::State::State(const Code& program, int64_t stepsOfThread)
    : code{&program}, threadSteps{stepsOfThread}, heap{program}, threads{program.hash} {
    heap.newObject();  // level
    heap.newObject();  // anim
    game = heap.open({});
}

}  // namespace oiw::script
