// All that a Machine holds.
#pragma once

#include "script/threads.h"

namespace oiw::script {

// Threads run on one stack, each above the one that started it, and are copied off it when they wait. It is
// empty whenever the host has control outside a built-in.
struct RunStack {
    struct Run {
        uint32_t thread = 0;
        uint32_t firstRegister = 0;
        uint32_t firstCall = 0;
        uint32_t base = 0;  // the first register of its innermost call
    };

    // Each call in progress has its place here, but for the one that the interpreter is running.
    std::span<const uint32_t> callsOf(const Run& run) const {
        return {calls.data() + run.firstCall, callCount - run.firstCall};
    }
    // Throws if that is too many.
    void needRegisters(size_t count);

    std::vector<Run> runs;
    std::vector<Value> registers;
    std::vector<uint32_t> calls;
    uint32_t callCount = 0;
};

// Where the calls at `places` have their registers, counted from the first's.
struct Extent {
    uint32_t base = 0;  // of the last
    uint32_t end = 0;   // of them all

    Extent(const Code& code, std::span<const uint32_t> places);
};

struct Machine::State {
    State(const Code& program, int64_t stepsOfThread);

    // A script that starts an endless loop anew in each frame must not slow the match for good.
    int64_t allowedSteps() const { return runaways < 8 ? threadSteps : threadSteps / 16; }
    int64_t frameSteps() const { return threadsInFrameBudget * threadSteps; }

    // Frees all that no script can reach, and the threads that nothing could ever wake. The first
    // `liveRegisters` of the run stack are in use.
    void collect(size_t liveRegisters = 0);

    const Code* code;
    int64_t threadSteps;
    Heap heap;
    Threads threads;
    Value game;
    std::vector<uint32_t> released;  // objects that threads may still be waiting on
    int64_t frame = 0;
    int64_t stepsInFrame = 0;
    int64_t runaways = 0;  // threads that have been stopped for running too long
    int reportsInFrame = 0;

    Scratch<RunStack> stack;
    Scratch<std::vector<Value>> unscanned;  // the collector's
};

}  // namespace oiw::script
