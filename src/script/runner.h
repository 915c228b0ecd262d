// Runs one thread, and those that it starts, until it waits or ends. It carries out the instructions that
// concern other threads, holds each to its budget, and reports faults.
#pragma once

#include "script/interpreter.h"

namespace oiw::script {

class Runner {
public:
    explicit Runner(const Context& context);

    void start(Value function, Value self, std::span<const Value> arguments);
    void resume(uint32_t thread);

private:
    RunStack::Run& top() { return stack_.runs.back(); }
    uint32_t depth() { return stack_.callCount - 1 - top().firstCall; }
    uint32_t registersInUse();

    void run();
    void step();
    void carryOut(const Instruction& instruction);
    void startThread(const Instruction& instruction);
    void push(const Instruction& header, uint32_t firstRegister, size_t argumentCount);
    void returnFrom(uint32_t callDepth, Value result);
    void wait(Value seconds);
    void event(const Instruction& instruction);
    void suspend(Thread::Status status);
    void pop(Value result);
    void fail(std::string_view message, std::string_view missingFile = {}, uint32_t callDepth = 0);

    Context context_;
    Machine::State& state_;
    const Code& code_;
    Heap& heap_;
    Threads& threads_;
    RunStack& stack_;
    int64_t deadline_;  // in the frame's steps
};

}  // namespace oiw::script
