// Runs the instructions of one thread.
#pragma once

#include "script/state.h"

namespace oiw::script {

struct Context {
    Machine& machine;
    Machine::State& state;
    Host& host;
};

// Runs the top thread of the run stack up to an instruction that concerns other threads, and gives that
// instruction, which is the caller's to carry out. Gives null when the budget makes it pause. Throws a
// base::Error for a fault. In each case the run stack then says where the thread stands.
const Instruction* interpret(const Context& context);

// The Header of the function that a call or a thread's start names.
const Instruction& calleeOf(const Heap& heap, const Instruction& call, const Value* registers);

// Makes the registers of a new call from its `self` and `count` arguments, which lie at `registers` already.
inline void prepareRegisters(Heap& heap, const Instruction& header, Value* registers, size_t count) {
    const size_t given = 1 + std::min<size_t>(count, header.a);
    for (size_t index = 0; index < given; ++index) heap.hold(registers[index]);
    for (size_t index = given; index < header.b; ++index) registers[index].type = Type::Undefined;
}

// Throws unless functions can be called on it.
void checkSelf(const Heap& heap, const Value& self);

}  // namespace oiw::script
