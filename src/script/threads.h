// The threads, and what each waits for. As in the original, the thread that became ready last runs first.
#pragma once

#include <array>

#include "script/heap.h"
#include "script/watches.h"

namespace oiw::script {

struct Thread {
    enum class Status : uint8_t { Ready, AtFrameEnd, Sleeping, Waiting, Running, Free };

    Status status = Status::Free;
    bool isMarked = false;

    // Unless it runs: its registers, then as an integer the place of each call in progress.
    Table stack;
    uint32_t depth = 0;  // how many calls
    uint32_t base = 0;   // the innermost's first register

    uint32_t endedDepth = none;  // an `endon` has ended the call at this depth, and those inside it
    int64_t wakeFrame = 0;
    int64_t ticket = 0;  // rises each time that a thread stops or is woken
    int64_t lastFrame = 0;
    int64_t steps = 0;  // taken in that frame
    Links inQueue;
    uint32_t watches = none;
};

class Threads {
public:
    explicit Threads(uint64_t seed) : watches{seed} {}

    // It is Running.
    uint32_t create();
    void end(Heap& heap, uint32_t thread);
    void endAll(Heap& heap);
    // Takes the thread out of its queue, and puts it last in the one for `status`.
    void move(uint32_t thread, Thread::Status status);

    // `none` if there is none.
    uint32_t nextReady() const { return QueueRing::last(slots, ready_); }
    uint32_t nextAtFrameEnd() const { return atFrameEnd_; }
    void wakeSleepers(int64_t frame);

    uint32_t watch(Heap& heap, const Watch& watch);
    bool hasEndOn(Heap& heap, const Watch& watch) const;
    // Those that calls at `depth` or deeper made.
    void dropWatches(Heap& heap, uint32_t thread, uint32_t depth);
    uint32_t deepestWatch(uint32_t thread) const;

    void notify(Heap& heap, uint32_t object, uint32_t name, std::span<const Value> arguments);
    void endThoseWaitingOn(Heap& heap, uint32_t object);

    Thread& operator[](uint32_t thread) { return slots[thread]; }
    size_t count() const { return slots.size() - free_.size(); }

    // Which slot a thread or watch has decides nothing, and is not saved.
    std::vector<Thread> slots;
    Watches watches;
    int64_t nextTicket = 0;

private:
    using QueueRing = Ring<&Thread::inQueue>;

    uint32_t* queueOf(const Thread& thread);
    void dropWatch(Heap& heap, uint32_t watch);
    void endCall(Heap& heap, uint32_t thread, uint32_t depth);
    bool deliver(Heap& heap, const Thread& thread, std::span<const Value> arguments);

    std::vector<uint32_t> free_;
    uint32_t ready_ = none;
    uint32_t atFrameEnd_ = none;
    std::array<uint32_t, 256> sleeping_ = noSleepers();  // by the remainder of `wakeFrame`
    Scratch<std::vector<uint32_t>> chosen_;

    static std::array<uint32_t, 256> noSleepers();
};

}  // namespace oiw::script
