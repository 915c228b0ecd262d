#include "script/runner.h"

#include <algorithm>
#include <cmath>

#include "script/operators.h"

namespace oiw::script {
namespace {

constexpr int64_t switchingSteps = 20;
constexpr int64_t exceptionSteps = 2000;
constexpr size_t innerPlacesShown = 12;
constexpr size_t outerPlacesShown = 4;
constexpr std::string_view crowdedFrame =
    "scripts have run too long in one frame: threads may be starting or "
    "waking each other without end";

int64_t framesOf(const Heap& heap, Value seconds) {
    if (!isNumber(seconds)) base::fail("cannot wait for {}", describe(heap, seconds));
    const float frames = toReal(seconds) * (1000.0F / frameMs);
    if (frames < 0) base::fail("cannot wait for a negative time");
    if (!(frames <= static_cast<float>(maxWaitFrames))) base::fail("this wait is too long");
    // To the nearest frame, but only no time at all is none.
    return frames == 0 ? 0 : std::max<int64_t>(1, static_cast<int64_t>(std::floor(double{frames} + 0.5)));
}

std::vector<Fault::Place> traceOf(const Code& code, std::span<const uint32_t> calls) {
    // A stand-in's place repeats its caller's.
    if (calls.size() > 1 && code.before(calls.back()).op == Op::Fail) calls = calls.first(calls.size() - 1);
    std::vector<Fault::Place> trace;
    for (size_t index = calls.size(); index-- > 0;) {
        if (trace.size() >= innerPlacesShown && index >= outerPlacesShown) continue;
        const Code::Function& function = code.functionBefore(calls[index]);
        trace.push_back({code.files[function.file].name, code.origins[calls[index] - 1].line, function.name});
    }
    return trace;
}

}  // namespace

Runner::Runner(const Context& context)
    : context_{context},
      state_{context.state},
      code_{*state_.code},
      heap_{state_.heap},
      threads_{state_.threads},
      stack_{state_.stack},
      deadline_{
          std::clamp(state_.stepsInFrame, state_.frameSteps(), state_.frameSteps() + state_.threadSteps) +
          lateThreadSteps} {
    OIW_ASSERT(stack_.runs.empty());
    stack_.calls.resize(maxCallDepth);
}

void Runner::start(Value function, Value self, std::span<const Value> arguments) {
    const Instruction& header = code_.instructions[code_.functions[function.index].header];
    stack_.needRegisters(header.b);
    stack_.registers[0] = self;
    std::copy_n(arguments.begin(), std::min<size_t>(arguments.size(), header.a),
                stack_.registers.begin() + 1);
    push(header, 0, arguments.size());
    if (threads_.count() > maxThreads) return fail("there are too many threads");
    run();
}

void Runner::resume(uint32_t thread) {
    threads_.move(thread, Thread::Status::Running);
    Thread& resumed = threads_[thread];
    const std::span<const Value> saved = heap_.tables.values(resumed.stack);
    const size_t registerCount = saved.size() - resumed.depth;
    stack_.needRegisters(registerCount);
    std::ranges::copy(saved.first(registerCount), stack_.registers.begin());
    for (const Value& place : saved.subspan(registerCount)) stack_.calls[stack_.callCount++] = place.index;
    stack_.runs.push_back({.thread = thread, .base = resumed.base});
    resumed.stack.length = 0;
    state_.stepsInFrame += switchingSteps + static_cast<int64_t>(saved.size());

    if (std::exchange(resumed.lastFrame, state_.frame) != state_.frame) {
        resumed.steps = 0;
    } else if (state_.stepsInFrame > state_.frameSteps()) {
        // Once a frame is used up, each thread gets one short turn.
        return fail(crowdedFrame);
    }
    run();
}

uint32_t Runner::registersInUse() {
    heap_.budget.charge(depth());
    return top().firstRegister + Extent{code_, stack_.callsOf(top())}.end;
}

void Runner::run() {
    heap_.budget.isEnforced = true;
    while (!stack_.runs.empty()) {
        const uint32_t thread = top().thread;
        const int64_t allowed =
            std::min(state_.allowedSteps() - threads_[thread].steps, deadline_ - state_.stepsInFrame);
        heap_.budget.grant(allowed);
        try {
            step();
        } catch (const base::Error& error) {
            heap_.budget.charge(exceptionSteps);
            fail(error.what());
        }
        const int64_t taken = allowed - heap_.budget.stepsLeft();
        threads_[thread].steps += taken;
        state_.stepsInFrame += taken;
    }
    heap_.budget.isEnforced = false;
}

void Runner::step() {
    Thread& thread = threads_[top().thread];
    if (thread.endedDepth != none) return returnFrom(std::exchange(thread.endedDepth, none), {});
    if (thread.steps > state_.allowedSteps()) {
        ++state_.runaways;
        return fail("this thread runs too long in one frame: a loop may be endless");
    }
    if (heap_.budget.fuel < 0) return fail(crowdedFrame);
    if (heap_.budget.isCollectionDue()) {
        state_.collect(registersInUse());
        if (heap_.budget.bytes > maxLiveBytes) return fail("scripts have run out of memory");
    }
    if (const Instruction* instruction = interpret(context_)) carryOut(*instruction);
}

void Runner::carryOut(const Instruction& instruction) {
    heap_.budget.charge(switchingSteps);
    const Value operand = stack_.registers[top().base + instruction.a];
    switch (instruction.op) {
    case Op::Return: return returnFrom(depth(), operand);
    case Op::Start:
    case Op::StartPointer: return startThread(instruction);
    case Op::Wait: return wait(operand);
    case Op::WaitFrameEnd: return suspend(Thread::Status::AtFrameEnd);
    case Op::Fail:
        // Maps call into mods in the middle of their own work, which should go on without them.
        heap_.budget.charge(exceptionSteps);
        return fail(code_.failures[instruction.d].message, code_.failures[instruction.d].missingFile,
                    depth());
    default: return event(instruction);
    }
}

void Runner::startThread(const Instruction& instruction) {
    const uint32_t base = top().base;
    const Instruction& header = calleeOf(heap_, instruction, &stack_.registers[base]);
    const Value self = stack_.registers[instruction.c != 0 ? base + instruction.a : base];
    if (instruction.c != 0) checkSelf(heap_, self);
    if (threads_.count() >= maxThreads) return fail("there are too many threads");
    if (stack_.callCount >= maxCallDepth) return fail("calls are nested too deeply");

    const uint32_t first = registersInUse();
    stack_.needRegisters(first + header.b);
    Value* registers = stack_.registers.data();
    registers[first] = self;
    std::copy_n(registers + base + instruction.a + 1, std::min(instruction.b, header.a),
                registers + first + 1);
    heap_.budget.charge(header.b);
    push(header, first, instruction.b);
}

void Runner::push(const Instruction& header, uint32_t firstRegister, size_t argumentCount) {
    prepareRegisters(heap_, header, &stack_.registers[firstRegister], argumentCount);
    const uint32_t thread = threads_.create();
    threads_[thread].lastFrame = state_.frame;
    stack_.runs.push_back({thread, firstRegister, stack_.callCount, firstRegister});
    stack_.calls[stack_.callCount++] = static_cast<uint32_t>(&header + 1 - code_.instructions.data());
}

void Runner::returnFrom(uint32_t callDepth, Value result) {
    RunStack::Run& running = top();
    if (callDepth == 0) {
        threads_.end(heap_, running.thread);
        return pop(result);
    }
    threads_.dropWatches(heap_, running.thread, callDepth);
    uint32_t calleeBase = running.base;
    while (depth() >= callDepth) {
        calleeBase = running.base;
        --stack_.callCount;
        running.base -= code_.before(stack_.calls[stack_.callCount - 1]).a;
    }
    stack_.registers[calleeBase] = result;
}

void Runner::wait(Value seconds) {
    const int64_t frames = framesOf(heap_, seconds);
    threads_[top().thread].wakeFrame = state_.frame + frames;
    suspend(frames == 0 ? Thread::Status::Ready : Thread::Status::Sleeping);
}

void Runner::event(const Instruction& instruction) {
    const Value* operands = &stack_.registers[top().base + instruction.a];
    const Value object = operands[0];
    const Value name = operands[1];
    const bool waits = instruction.op == Op::WaitTill || instruction.op == Op::WaitTillMatch;
    if (object.type != Type::Object) base::fail("{} has no notifications", describe(heap_, object));
    // As it would have ended had the entity been removed during the wait.
    if (waits && !heap_.isDefined(object)) return returnFrom(0, {});
    if (name.type != Type::String) base::fail("a notification's name cannot be {}", describe(heap_, name));
    if (instruction.op == Op::Notify) {
        return threads_.notify(heap_, object.index, name.index, {operands + 2, instruction.b});
    }

    const Watch watch{top().thread, object.index, name.index, depth(), !waits};
    // The earlier `endon` lasts as long and ends as much, and a loop may repeat its own for ever.
    if (!waits && threads_.hasEndOn(heap_, watch)) return;
    if (threads_.watches.count() >= maxWatches) return fail("too many notifications are waited for");
    if (waits) suspend(Thread::Status::Waiting);
    threads_.watch(heap_, watch);
}

void Runner::suspend(Thread::Status status) {
    const RunStack::Run running = top();
    Thread& thread = threads_[running.thread];
    const std::span<const uint32_t> calls = stack_.callsOf(running);
    const uint32_t registerCount = registersInUse() - running.firstRegister;
    thread.depth = static_cast<uint32_t>(calls.size());
    thread.base = running.base - running.firstRegister;
    heap_.tables.reset(thread.stack, registerCount + thread.depth, heap_.budget);
    heap_.budget.charge(thread.stack.length);
    auto saved = std::copy_n(stack_.registers.begin() + running.firstRegister, registerCount,
                             heap_.tables.values(thread.stack).begin());
    for (const uint32_t place : calls) *saved++ = reference(Type::Int, place);
    threads_.move(running.thread, status);
    pop({});
}

// The thread that started this one goes on, and gets the result.
void Runner::pop(Value result) {
    stack_.callCount = top().firstCall;
    stack_.runs.pop_back();
    if (stack_.runs.empty()) return;
    stack_.registers[top().base + code_.before(stack_.calls[stack_.callCount - 1]).a] = result;
}

void Runner::fail(std::string_view message, std::string_view missingFile, uint32_t callDepth) {
    std::optional<Fault> fault;
    // Faults that a thread survives must not crowd out the others.
    if (state_.reportsInFrame < (callDepth > 0 ? maxReportsInFrame / 2 : maxReportsInFrame)) {
        ++state_.reportsInFrame;
        fault = {std::string{message}, traceOf(code_, stack_.callsOf(top())), std::string{missingFile}};
    }
    returnFrom(callDepth, {});
    if (!fault) return;
    // No thread is left to answer for what the host makes now.
    const bool wasEnforced = std::exchange(heap_.budget.isEnforced, false);
    context_.host.report(*fault);
    heap_.budget.isEnforced = wasEnforced;
}

}  // namespace oiw::script
