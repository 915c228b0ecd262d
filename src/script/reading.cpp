// Every index is checked here. The interpreter checks types as it goes, so any values in a thread's registers
// are safe, and a wrong count of owners can only make two variables share an array.
#include <algorithm>
#include <bit>

#include "script/saving.h"

namespace oiw::script {
namespace {

class StateReader {
public:
    StateReader(base::BitReader& reader, Machine::State& state)
        : reader_{reader}, state_{state}, code_{*state.code}, heap_{state.heap} {}

    void read() {
        uint64_t hash = 0;
        reader_.bits64(hash);
        check(hash == code_.hash, "other scripts were saved");
        state_.frame = readCount(reader_, mostSavedCount);
        state_.stepsInFrame = readCount(reader_, mostSavedCount);
        state_.runaways = readCount(reader_, mostSavedCount);
        state_.reportsInFrame = static_cast<int>(count(maxReportsInFrame));
        const int64_t nextTicket = readCount(reader_, mostSavedCount);
        Budget budget;
        budget.bytes = readCount(reader_, maxHeapBytes + Budget::mostGarbage);
        budget.collectAbove = readCount(reader_, budget.bytes + Budget::mostGarbage);
        budget.hasRefused = flag();
        heap_.budget = {};
        mostBytes_ = budget.bytes;

        readStrings();
        readPools();
        state_.game = value();
        check(state_.game.type == Type::Array, "'game' is not an array");
        for (uint32_t left = count(static_cast<int64_t>(heap_.objects.slots.size())); left > 0; --left) {
            state_.released.push_back(object());
            check(heap_.objects[state_.released.back()].isReleased, "a released object is still there");
        }
        readThreads();
        check(state_.threads.nextTicket <= nextTicket, "a ticket is from the future");
        state_.threads.nextTicket = nextTicket;
        heap_.budget = budget;
    }

private:
    void check(bool condition, std::string_view cause) const {
        if (!condition) reader_.fail(cause);
    }

    uint32_t count(int64_t most = UINT32_MAX) { return static_cast<uint32_t>(readCount(reader_, most)); }

    uint32_t slotCount() {
        const uint32_t slots = count(mostBytes_ / slotBytes);
        mostBytes_ -= slots * slotBytes;
        return slots;
    }

    bool flag() {
        bool isSet = false;
        reader_.flag(isSet);
        return isSet;
    }

    float real() {
        uint32_t bits = 0;
        reader_.integer(bits, 0, UINT32_MAX);
        return std::bit_cast<float>(bits);
    }

    Value checked(Value value) const {
        const uint32_t fixed = code_.strings.slotCount();
        bool exists = true;
        switch (value.type) {
        case Type::Function: exists = value.index < code_.functions.size(); break;
        case Type::Animation: exists = value.index < fixed; break;
        case Type::String:
        case Type::LocalizedString:
            exists = value.index < fixed || heap_.strings.holds(value.index - fixed);
            break;
        case Type::Array: exists = heap_.arrays.holds(value.index); break;
        case Type::Object: exists = heap_.objects.holds(value.index); break;
        default: break;
        }
        check(exists, "a script value names nothing");
        return value;
    }

    Value value() {
        Type type = Type::Undefined;
        reader_.choice(type, Type::Object);
        if (type == Type::Undefined) return {};
        if (type == Type::Float) return Value::of(real());
        if (type != Type::Vector) return checked(reference(type, count()));
        Vec3 vector{0};
        for (int axis = 0; axis < 3; ++axis) vector[axis] = real();
        return Value::of(vector);
    }

    uint32_t object() { return checked(reference(Type::Object, count())).index; }

    // Only a thread's may have undefined values without keys.
    Table table(bool isStack = false) {
        Table shape{.isKeyed = flag()};
        shape.length = count(mostBytes_ / 16);
        shape.capacity = count(shape.mostCapacity());
        check(shape.capacity >= shape.length &&
                  (!shape.isKeyed || (std::has_single_bit(shape.capacity) && !isStack)),
              "a table has the wrong room");
        check(heap_.budget.bytes + shape.bytes() <= mostBytes_, "the script heap is larger than it says");
        // The values come first, so that a length without them takes no memory.
        entries_.clear();
        while (entries_.size() < shape.length) {
            const Value entry = value();
            const bool isDefined = entry.type != Type::Undefined;
            check(isDefined || shape.isKeyed || isStack, "a list has a gap");
            const Key key = shape.isKeyed && isDefined ? std::rotr(count(), 1) : 0;
            checked(valueOfKey(key));
            entries_.emplace_back(key, entry);
        }
        Table made = heap_.tables.create(shape.capacity, shape.isKeyed, heap_.budget);
        for (const auto& [key, entry] : entries_) {
            check(!made.isKeyed || entry.type == Type::Undefined || heap_.tables.find(made, key) == nullptr,
                  "a table has a key twice");
            heap_.tables.append(made, key, entry);
        }
        return made;
    }

    void readStrings() {
        const uint32_t slots = slotCount();
        std::string text;
        for (uint32_t index = 0; index < slots; ++index) {
            if (!flag()) continue;
            text.resize(count(maxStringBytes));
            for (char& letter : text) reader_.integer(letter, 0, 255);
            check(heap_.findString(text) == none, "a string is there twice");
            heap_.strings.restore(index, text, hashText(text, code_.hash));
        }
        check(heap_.strings.slotCount() == slots, "the last string's slot is free");
    }

    void readLives(auto& pool) {
        pool = {};
        for (uint32_t left = slotCount(); left > 0; --left) {
            pool.slots.push_back({.life = flag() ? Life::Used : Life::Free});
        }
    }

    void readPools() {
        readLives(heap_.arrays);
        readLives(heap_.objects);
        check(heap_.objects.holds(levelObject) && heap_.objects.holds(animObject),
              "'level' or 'anim' is missing");
        for (Array& array : heap_.arrays.slots) {
            if (array.life == Life::Free) continue;
            array.owners = count();
            array.table = table();
        }
        for (Object& slot : heap_.objects.slots) {
            if (slot.life == Life::Free) continue;
            slot.isReleased = flag();
            slot.binding.kind = static_cast<uint8_t>(count(slot.isReleased ? 0 : UINT8_MAX));
            slot.binding.index = static_cast<uint16_t>(count(UINT16_MAX));
            slot.fields = table();
        }
    }

    void checkStack(Thread& thread) {
        check(thread.depth >= 1 && thread.depth < thread.stack.length,
              "a thread has no registers or no calls");
        std::vector<uint32_t> places;
        for (const Value& place : heap_.tables.values(thread.stack).last(thread.depth)) {
            check(place.type == Type::Int && place.index >= 1 && place.index < code_.instructions.size(),
                  "a thread stands outside the code");
            places.push_back(place.index);
            const Op op = code_.before(place.index).op;
            const bool waits = op == Op::WaitTill || op == Op::WaitTillMatch;
            const bool canStop = thread.status == Thread::Status::Waiting
                                     ? waits
                                     : waits || op == Op::Wait || op == Op::WaitFrameEnd;
            check(places.size() < thread.depth ? op == Op::Call || op == Op::CallPointer : canStop,
                  "a thread stands where none can");
        }
        const Extent extent{code_, places};
        check(extent.end + thread.depth == thread.stack.length && extent.end <= maxStackValues,
              "a thread has the wrong number of registers");
        thread.base = extent.base;
    }

    void readWatches(uint32_t index, Thread& thread) {
        Watch last{.ends = true, .ticket = -1};
        while (flag()) {
            Watch watch{.thread = index, .ticket = readCount(reader_, mostSavedCount)};
            watch.object = object();
            watch.name = checked(reference(Type::String, count())).index;
            watch.depth = count(std::min(thread.depth, thread.endedDepth) - 1);
            watch.ends = flag();
            check(last.ends && watch.ticket > last.ticket && watch.depth >= last.depth &&
                      (watch.ends || watch.depth + 1 == thread.depth) && watches_.size() < maxWatches,
                  "a thread's watches are out of order");
            watches_.push_back(watch);
            last = watch;
        }
        check(last.ends != (thread.status == Thread::Status::Waiting), "a thread waits for the wrong thing");
    }

    void readThreads() {
        Threads& threads = state_.threads;
        for (uint32_t left = count(maxThreads); left > 0; --left) {
            const int64_t ticket = readCount(reader_, mostSavedCount);
            check(ticket >= threads.nextTicket, "threads are out of order");
            threads.nextTicket = ticket;
            Thread::Status status = Thread::Status::Ready;
            reader_.choice(status, Thread::Status::Waiting);
            const uint32_t index = threads.create();
            Thread& thread = threads[index];
            if (status == Thread::Status::Sleeping) {
                thread.wakeFrame = state_.frame + count(maxWaitFrames);
            }
            threads.move(index, status);
            thread.lastFrame = state_.frame - readCount(reader_, state_.frame);
            thread.steps = readCount(reader_, mostSavedCount);
            thread.stack = table(true);
            thread.depth = count(maxCallDepth);
            checkStack(thread);
            const uint32_t endedDepth = count(status == Thread::Status::Ready ? thread.depth - 1 : 0);
            thread.endedDepth = endedDepth == 0 ? none : endedDepth;
            readWatches(index, thread);
        }

        const int64_t afterThreads = std::exchange(threads.nextTicket, 0);
        std::ranges::sort(watches_, {}, &Watch::ticket);
        for (const Watch& watch : watches_) {
            check(watch.ticket >= threads.nextTicket, "two watches have one ticket");
            threads.nextTicket = watch.ticket;
            threads.watch(heap_, watch);
        }
        threads.nextTicket = std::max(threads.nextTicket, afterThreads);
    }

    base::BitReader& reader_;
    Machine::State& state_;
    const Code& code_;
    Heap& heap_;
    int64_t mostBytes_ = 0;
    std::vector<std::pair<Key, Value>> entries_;
    std::vector<Watch> watches_;
};

}  // namespace

int64_t readCount(base::BitReader& reader, int64_t most) {
    int64_t count = 0;
    for (int shift = 0; shift < 56; shift += 7) {
        int64_t group = 0;
        reader.integer(group, 0, 255);
        count |= (group & 127) << shift;
        if (count > most) break;
        if (group < 128) return count;
    }
    reader.fail("a count in the scripts' state is out of range");
}

// The machine is unchanged if this throws.
void Machine::read(base::BitReader& reader) {
    auto state = std::make_unique<State>(*state_->code, state_->threadSteps);
    StateReader{reader, *state}.read();
    state_ = std::move(state);
}

}  // namespace oiw::script
