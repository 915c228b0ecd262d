#include <algorithm>
#include <bit>
#include <cmath>

#include "script/saving.h"

namespace oiw::script {
namespace {

void writeReal(base::BitWriter& writer, float real) {
    // Compilers make different NaNs, and no script can tell them apart.
    writer.integer(std::isnan(real) ? 0x7FC00000 : std::bit_cast<uint32_t>(real), 0, UINT32_MAX);
}

void writeValue(base::BitWriter& writer, const Value& value) {
    writer.choice(value.type, Type::Object);
    if (value.type == Type::Float || value.type == Type::Vector) {
        writeReal(writer, value.real);
    } else if (value.type != Type::Undefined) {
        writeCount(writer, value.index);
    }
    if (value.type != Type::Vector) return;
    writeReal(writer, value.y);
    writeReal(writer, value.z);
}

void writeTable(base::BitWriter& writer, const Tables& tables, const Table& table) {
    writer.flag(table.isKeyed);
    writeCount(writer, table.length);
    writeCount(writer, table.capacity);
    uint32_t entry = 0;
    for (const Value& value : tables.values(table)) {
        writeValue(writer, value);
        if (table.isKeyed && value.type != Type::Undefined)
            writeCount(writer, std::rotl(tables.key(table, entry), 1));
        ++entry;
    }
}

void writeHeap(base::BitWriter& writer, const Heap& heap) {
    writeCount(writer, heap.strings.slotCount());
    for (uint32_t index = 0; index < heap.strings.slotCount(); ++index) {
        writer.flag(heap.strings.holds(index));
        if (!heap.strings.holds(index)) continue;
        writeCount(writer, heap.strings.text(index).size());
        for (const char letter : heap.strings.text(index))
            writer.integer(static_cast<uint8_t>(letter), 0, 255);
    }
    // Which slots are taken comes first, so that each value can be checked as it is read.
    const auto writeLives = [&](const auto& pool) {
        writeCount(writer, pool.slots.size());
        for (const auto& slot : pool.slots) writer.flag(slot.life != Life::Free);
    };
    writeLives(heap.arrays);
    writeLives(heap.objects);
    for (const Array& array : heap.arrays.slots) {
        if (array.life == Life::Free) continue;
        writeCount(writer, array.owners);
        writeTable(writer, heap.tables, array.table);
    }
    for (const Object& object : heap.objects.slots) {
        if (object.life == Life::Free) continue;
        writer.flag(object.isReleased);
        writeCount(writer, object.binding.kind);
        writeCount(writer, object.binding.index);
        writeTable(writer, heap.tables, object.fields);
    }
}

void writeThread(base::BitWriter& writer, const Machine::State& state, const Thread& thread) {
    writeCount(writer, thread.ticket);
    writer.choice(thread.status, Thread::Status::Waiting);
    if (thread.status == Thread::Status::Sleeping) writeCount(writer, thread.wakeFrame - state.frame);
    writeCount(writer, state.frame - thread.lastFrame);
    writeCount(writer, thread.steps);
    writeTable(writer, state.heap.tables, thread.stack);
    writeCount(writer, thread.depth);
    writeCount(writer, thread.endedDepth == none ? 0 : thread.endedDepth);
    ThreadRing::forEach(state.threads.watches, thread.watches, [&](uint32_t index) {
        const Watch& watch = state.threads.watches[index];
        writer.flag(true);
        writeCount(writer, watch.ticket);
        writeCount(writer, watch.object);
        writeCount(writer, watch.name);
        writeCount(writer, watch.depth);
        writer.flag(watch.ends);
    });
    writer.flag(false);
}

}  // namespace

void writeCount(base::BitWriter& writer, uint64_t count) {
    for (; count > 127; count >>= 7) writer.integer((count & 127) | 128, 0, 255);
    writer.integer(count, 0, 255);
}

void Machine::write(base::BitWriter& writer) const {
    const State& state = *state_;
    OIW_ASSERT(state.stack.runs.empty());
    writer.bits64(state.code->hash);
    for (const int64_t count :
         {state.frame, state.stepsInFrame, state.runaways, int64_t{state.reportsInFrame},
          state.threads.nextTicket, state.heap.budget.bytes, state.heap.budget.collectAbove}) {
        writeCount(writer, count);
    }
    writer.flag(state.heap.budget.hasRefused);
    writeHeap(writer, state.heap);
    writeValue(writer, state.game);
    writeCount(writer, state.released.size());
    for (const uint32_t object : state.released) writeCount(writer, object);

    std::vector<const Thread*> threads;
    for (const Thread& thread : state.threads.slots) {
        if (thread.status != Thread::Status::Free) threads.push_back(&thread);
    }
    std::ranges::sort(threads, {}, &Thread::ticket);
    writeCount(writer, threads.size());
    for (const Thread* thread : threads) writeThread(writer, state, *thread);
}

}  // namespace oiw::script
