// Marks and sweeps, all at once. What is still to be scanned waits in a list, not on the C stack.
#include <algorithm>

#include "script/state.h"

namespace oiw::script {
namespace {

class Marker {
public:
    explicit Marker(Machine::State& state)
        : heap_{state.heap}, threads_{state.threads}, unscanned_{state.unscanned} {}

    void mark(const Value& value) {
        if (value.type == Type::String || value.type == Type::LocalizedString) {
            const uint32_t fixed = heap_.code->strings.slotCount();
            if (value.index >= fixed) heap_.strings.mark(value.index - fixed);
        } else if ((value.type == Type::Array && heap_.arrays.mark(value.index)) ||
                   (value.type == Type::Object && heap_.objects.mark(value.index))) {
            unscanned_.push_back(value);
        }
    }

    void markThread(Thread& thread) {
        if (std::exchange(thread.isMarked, true)) return;
        markTable(thread.stack);
        ThreadRing::forEach(threads_.watches, thread.watches, [&](uint32_t watch) {
            mark(reference(Type::Object, threads_.watches[watch].object));
            mark(reference(Type::String, threads_.watches[watch].name));
        });
    }

    void finish() {
        while (!unscanned_.empty()) {
            const Value value = unscanned_.back();
            unscanned_.pop_back();
            if (value.type == Type::Array) {
                markTable(heap_.arrays[value.index].table);
                continue;
            }
            markTable(heap_.objects[value.index].fields);
            // Whoever can reach an object can notify it.
            ObjectRing::forEach(threads_.watches, heap_.objects[value.index].watches, [&](uint32_t watch) {
                markThread(threads_[threads_.watches[watch].thread]);
            });
        }
    }

private:
    void markTable(const Table& table) {
        uint32_t entry = 0;
        for (const Value& value : heap_.tables.values(table)) {
            if (table.isKeyed && value.type != Type::Undefined)
                mark(valueOfKey(heap_.tables.key(table, entry)));
            mark(value);
            ++entry;
        }
    }

    Heap& heap_;
    Threads& threads_;
    std::vector<Value>& unscanned_;
};

void markRoots(Machine::State& state, size_t liveRegisters) {
    Marker marker{state};
    marker.mark(state.game);
    for (uint32_t object = 0; object < state.heap.objects.slots.size(); ++object) {
        if (object <= animObject ||
            (state.heap.objects.holds(object) && state.heap.objects[object].binding.kind != 0)) {
            marker.mark(reference(Type::Object, object));
        }
    }
    for (const uint32_t object : state.released) marker.mark(reference(Type::Object, object));
    for (size_t index = 0; index < liveRegisters; ++index) marker.mark(state.stack.registers[index]);
    for (Thread& thread : state.threads.slots) {
        if (thread.status != Thread::Status::Free && thread.status != Thread::Status::Waiting) {
            marker.markThread(thread);
        }
    }
    marker.finish();
}

}  // namespace

void Machine::State::collect(size_t liveRegisters) {
    markRoots(*this, liveRegisters);

    int64_t bytes = 0;
    const auto keep = [&](Table& table) {
        heap.tables.keep(table);
        bytes += table.bytes();
    };
    for (uint32_t thread = 0; thread < threads.slots.size(); ++thread) {
        if (std::exchange(threads[thread].isMarked, false)) {
            keep(threads[thread].stack);
        } else if (threads[thread].status != Thread::Status::Free) {
            threads.end(heap, thread);
        }
    }
    heap.arrays.sweep([&](Array& array) { keep(array.table); });
    heap.objects.sweep([&](Object& object) { keep(object.fields); });
    heap.tables.dropTheRest();
    heap.strings.sweep();

    // Free slots count too, since the next collection must pass over them.
    const size_t slots = heap.arrays.slots.size() + heap.objects.slots.size() + heap.strings.slotCount();
    bytes += static_cast<int64_t>(slots) * slotBytes + static_cast<int64_t>(heap.strings.letterCount());
    heap.budget.bytes = bytes;
    heap.budget.collectAbove = bytes + std::clamp(bytes / 2, Budget::leastGarbage, Budget::mostGarbage);
    heap.budget.hasRefused = false;
}

}  // namespace oiw::script
