#include "script/threads.h"

#include <algorithm>

#include "script/operators.h"

namespace oiw::script {

std::array<uint32_t, 256> Threads::noSleepers() {
    std::array<uint32_t, 256> rings{};
    rings.fill(none);
    return rings;
}

uint32_t Threads::create() {
    if (free_.empty()) {
        free_.push_back(static_cast<uint32_t>(slots.size()));
        slots.emplace_back();
    }
    const uint32_t thread = free_.back();
    free_.pop_back();
    slots[thread] = {.status = Thread::Status::Running};
    return thread;
}

void Threads::end(Heap& heap, uint32_t thread) {
    dropWatches(heap, thread, 0);
    move(thread, Thread::Status::Free);
    free_.push_back(thread);
}

void Threads::endAll(Heap& heap) {
    for (uint32_t thread = 0; thread < slots.size(); ++thread) {
        if (slots[thread].status != Thread::Status::Free) end(heap, thread);
    }
}

uint32_t* Threads::queueOf(const Thread& thread) {
    switch (thread.status) {
    case Thread::Status::Ready: return &ready_;
    case Thread::Status::AtFrameEnd: return &atFrameEnd_;
    case Thread::Status::Sleeping:
        return &sleeping_[static_cast<size_t>(thread.wakeFrame) % sleeping_.size()];
    default: return nullptr;
    }
}

void Threads::move(uint32_t thread, Thread::Status status) {
    Thread& moved = slots[thread];
    if (uint32_t* queue = queueOf(moved)) QueueRing::remove(slots, *queue, thread);
    moved.status = status;
    if (status < Thread::Status::Running) moved.ticket = nextTicket++;
    if (uint32_t* queue = queueOf(moved)) QueueRing::pushBack(slots, *queue, thread);
}

void Threads::wakeSleepers(int64_t frame) {
    chosen_.clear();
    QueueRing::forEach(slots, sleeping_[static_cast<size_t>(frame) % sleeping_.size()], [&](uint32_t thread) {
        if (slots[thread].wakeFrame == frame) chosen_.push_back(thread);
    });
    for (const uint32_t thread : chosen_) move(thread, Thread::Status::Ready);
}

uint32_t Threads::watch(Heap& heap, const Watch& watch) {
    const uint32_t index = watches.add(watch);
    watches[index].ticket = nextTicket++;
    ObjectRing::pushBack(watches, heap.objects[watch.object].watches, index);
    ThreadRing::pushBack(watches, slots[watch.thread].watches, index);
    return index;
}

bool Threads::hasEndOn(Heap& heap, const Watch& watch) const {
    bool found = false;
    ThreadRing::forEach(watches, slots[watch.thread].watches, [&](uint32_t index) {
        heap.budget.charge(2);
        const Watch& other = watches[index];
        found = found || (other.object == watch.object && other.name == watch.name);
    });
    return found;
}

void Threads::dropWatch(Heap& heap, uint32_t watch) {
    ObjectRing::remove(watches, heap.objects[watches[watch].object].watches, watch);
    ThreadRing::remove(watches, slots[watches[watch].thread].watches, watch);
    watches.remove(watch);
}

void Threads::dropWatches(Heap& heap, uint32_t thread, uint32_t depth) {
    while (slots[thread].watches != none && deepestWatch(thread) >= depth) {
        dropWatch(heap, ThreadRing::last(watches, slots[thread].watches));
    }
}

uint32_t Threads::deepestWatch(uint32_t thread) const {
    const uint32_t last = ThreadRing::last(watches, slots[thread].watches);
    return last == none ? 0 : watches[last].depth;
}

void Threads::notify(Heap& heap, uint32_t object, uint32_t name, std::span<const Value> arguments) {
    chosen_.clear();
    ChannelRing::forEach(watches, watches.channel(object, name),
                         [&](uint32_t watch) { chosen_.push_back(watch); });
    heap.budget.charge(static_cast<int64_t>(chosen_.size() * (4 + arguments.size())));
    for (const uint32_t index : chosen_) {
        const Watch watch = watches[index];
        if (watch.thread == none) continue;
        if (watch.ends) {
            endCall(heap, watch.thread, watch.depth);
        } else if (deliver(heap, slots[watch.thread], arguments)) {
            dropWatch(heap, index);
            move(watch.thread, Thread::Status::Ready);
        }
    }
}

// An `endon` ends the function that said it. Its caller, if it has one, goes on.
void Threads::endCall(Heap& heap, uint32_t thread, uint32_t depth) {
    const bool isRunning = slots[thread].status == Thread::Status::Running;
    if (depth == 0 && !isRunning) return end(heap, thread);
    dropWatches(heap, thread, depth);
    slots[thread].endedDepth = depth;
    if (isRunning) {
        heap.budget.interrupt();
    } else {
        move(thread, Thread::Status::Ready);
    }
}

// False if the thread waits for other arguments.
bool Threads::deliver(Heap& heap, const Thread& thread, std::span<const Value> arguments) {
    const std::span<Value> stack = heap.tables.values(thread.stack);
    const Instruction& instruction = heap.code->before(stack.back().index);
    const std::span<Value> values = stack.subspan(thread.base + instruction.a + 2, instruction.b);
    if (instruction.op == Op::WaitTillMatch) {
        return values.size() <= arguments.size() &&
               std::equal(values.begin(), values.end(), arguments.begin(),
                          [](const Value& a, const Value& b) { return compare(a, b).value_or(false); });
    }
    for (size_t index = 0; index < values.size(); ++index) {
        values[index] = index < arguments.size() ? arguments[index] : Value{};
        // The sender goes on before this thread does.
        heap.hold(values[index]);
    }
    return true;
}

void Threads::endThoseWaitingOn(Heap& heap, uint32_t object) {
    chosen_.clear();
    ObjectRing::forEach(watches, heap.objects[object].watches, [&](uint32_t watch) {
        if (!watches[watch].ends) chosen_.push_back(watches[watch].thread);
    });
    for (const uint32_t thread : chosen_) end(heap, thread);
}

}  // namespace oiw::script
