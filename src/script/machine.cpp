#include "script/machine.h"

#include <algorithm>
#include <cmath>

#include "script/operators.h"
#include "script/runner.h"

namespace oiw::script {
namespace {

// Whether it names an object of this heap. The host's values may date from before a restart.
bool isObjectOf(const Heap& heap, const Value& value) {
    return value.type == Type::Object && heap.objects.holds(value.index);
}

Value entryNamed(const Heap& heap, const Table& table, std::string_view name) {
    const uint32_t string = heap.findString(name);
    return string == none ? Value{} : heap.get(table, stringKey(string));
}

void removeObjects(Heap& heap, Value root) {
    std::vector<bool> isSeen(heap.arrays.slots.size());
    for (std::vector<uint32_t> pending{root.index}; !pending.empty();) {
        Table& table = heap.arrays[pending.back()].table;
        pending.pop_back();
        std::vector<Key> keys;
        for (uint32_t entry = 0; entry < table.length; ++entry) {
            const Value value = heap.tables.values(table)[entry];
            if (value.type == Type::Object) keys.push_back(heap.tables.key(table, entry));
            if (value.type != Type::Array || isSeen[value.index]) continue;
            isSeen[value.index] = true;
            pending.push_back(value.index);
        }
        for (const Key key : keys) heap.store(table, key, {});
    }
}

[[noreturn]] void failParameter(const Call& call, size_t index, std::string_view wanted) {
    base::fail("parameter {} must be {}, not {}", index + 1, wanted,
               call.machine.describe(call.value(index)));
}

}  // namespace

Value Call::value(size_t index) const {
    return has(index) ? arguments[index] : Value{};
}

int Call::integer(size_t index) const {
    return value(index).type == Type::Int ? value(index).integer : toInteger(real(index));
}

float Call::real(size_t index) const {
    if (!isNumber(value(index))) failParameter(*this, index, "a number");
    const float number = toReal(value(index));
    if (!std::isfinite(number)) base::fail("parameter {} is not finite", index + 1);
    return number;
}

Vec3 Call::vector(size_t index) const {
    if (value(index).type != Type::Vector) failParameter(*this, index, "a vector");
    if (!isFinite(value(index).vector())) base::fail("parameter {} is not finite", index + 1);
    return value(index).vector();
}

std::string Call::text(size_t index) const {
    std::optional<std::string> converted = machine.toText(value(index));
    if (!converted) failParameter(*this, index, "a string");
    return std::move(*converted);
}

Machine::Machine(const Program& program, int64_t threadSteps)
    : state_{std::make_unique<State>(program.code(), threadSteps)} {}
Machine::~Machine() = default;
Machine::Machine(const Machine& other) : state_{std::make_unique<State>(*other.state_)} {}
Machine::Machine(Machine&& other) noexcept = default;
Machine& Machine::operator=(Machine&& other) noexcept = default;

Machine& Machine::operator=(const Machine& other) {
    if (!state_) {
        state_ = std::make_unique<State>(*other.state_);
    } else if (this != &other) {
        *state_ = *other.state_;
    }
    return *this;
}

void Machine::start(Host& host, Value function, Value self, std::span<const Value> arguments) {
    if (function.type != Type::Function) return;
    Runner{{*this, *state_, host}}.start(function, self.type == Type::Undefined ? level() : self, arguments);
}

void Machine::notify(Value object, std::string_view name, std::span<const Value> arguments) {
    Heap& heap = state_->heap;
    if (!isObjectOf(heap, object) || heap.objects[object.index].watches == none) return;
    state_->threads.notify(heap, object.index, heap.findString(name), arguments);
}

void Machine::runReady(Host& host) {
    State& state = *state_;
    for (uint32_t thread = state.threads.nextReady(); thread != none; thread = state.threads.nextReady()) {
        Runner{{*this, state, host}}.resume(thread);
    }
    for (const uint32_t object : state.released) {
        state.threads.endThoseWaitingOn(state.heap, object);
        state.heap.objects[object].fields = {};
    }
    state.released.clear();
}

void Machine::runFrame(Host& host) {
    runReady(host);
    beginFrame();
    finishFrame(host);
}

void Machine::beginFrame() {
    State& state = *state_;
    // There are some only if the last frame was not finished.
    state.threads.wakeSleepers(state.frame);
    ++state.frame;
    state.stepsInFrame = 0;
    state.reportsInFrame = 0;
}

void Machine::finishFrame(Host& host) {
    State& state = *state_;
    runReady(host);
    if (state.heap.budget.isCollectionDue() || state.heap.budget.hasRefused) state.collect();
    state.threads.wakeSleepers(state.frame);
    runReady(host);
    while (state.threads.nextAtFrameEnd() != none) {
        state.threads.move(state.threads.nextAtFrameEnd(), Thread::Status::Ready);
        runReady(host);
    }
}

bool Machine::isWatched(Value object, std::string_view name) const {
    const Heap& heap = state_->heap;
    return isObjectOf(heap, object) && heap.objects[object.index].watches != none &&
           state_->threads.watches.channel(object.index, heap.findString(name)) != none;
}

void Machine::charge(int64_t steps) {
    state_->heap.budget.charge(steps);
}

size_t Machine::threadCount() const {
    return state_->threads.count();
}

size_t Machine::heapBytes() const {
    return static_cast<size_t>(state_->heap.budget.bytes);
}

int64_t Machine::timeMs() const {
    return state_->frame * frameMs;
}

Value Machine::level() const {
    return reference(Type::Object, levelObject);
}

Value Machine::game() const {
    return state_->game;
}

Value Machine::string(std::string_view text) {
    return state_->heap.string(text);
}

Value Machine::localizedString(std::string_view key) {
    return state_->heap.string(key, Type::LocalizedString);
}

Value Machine::array(std::span<const Value> elements) {
    Heap& heap = state_->heap;
    const Value made = heap.newArray();
    Key key = 0;
    for (const Value& element : elements) heap.set(heap.arrays[made.index].table, key++, element);
    return made;
}

Value Machine::dictionary(std::span<const std::pair<std::string_view, Value>> entries) {
    Heap& heap = state_->heap;
    const Value made = heap.newArray();
    for (const auto& [key, value] : entries) {
        heap.set(heap.arrays[made.index].table, stringKey(heap.string(key).index), value);
    }
    return made;
}

Value Machine::object(Binding binding) {
    return state_->heap.newObject(binding);
}

void Machine::release(Value object) {
    if (binding(object).kind == 0) return;
    state_->heap.objects[object.index].binding = {};
    state_->heap.objects[object.index].isReleased = true;
    state_->released.push_back(object.index);
}

bool Machine::isDefined(Value value) const {
    return (value.type != Type::Object || isObjectOf(state_->heap, value)) && state_->heap.isDefined(value);
}

std::string_view Machine::text(Value string) const {
    const bool hasText =
        string.type == Type::String || string.type == Type::LocalizedString || string.type == Type::Animation;
    return hasText ? state_->heap.text(string.index) : std::string_view{};
}

std::optional<std::string> Machine::toText(Value value) const {
    if (value.type == Type::LocalizedString) return std::string{text(value)};
    std::string converted;
    if (!appendText(converted, state_->heap, value)) return std::nullopt;
    return converted;
}

std::string_view Machine::describe(Value value) const {
    return script::describe(state_->heap, value);
}

Binding Machine::binding(Value object) const {
    return isObjectOf(state_->heap, object) ? state_->heap.objects[object.index].binding : Binding{};
}

Value Machine::field(Value object, std::string_view name) const {
    const Heap& heap = state_->heap;
    return isObjectOf(heap, object) ? entryNamed(heap, heap.objects[object.index].fields, name) : Value{};
}

void Machine::setField(Value object, std::string_view name, Value value) {
    Heap& heap = state_->heap;
    if (isObjectOf(heap, object))
        heap.set(heap.objects[object.index].fields, stringKey(heap.string(name).index), value);
}

size_t Machine::size(Value array) const {
    return array.type == Type::Array ? state_->heap.arrays[array.index].table.size : 0;
}

Value Machine::element(Value array, int index) const {
    if (array.type != Type::Array || !fitsKey(index)) return {};
    return state_->heap.get(state_->heap.arrays[array.index].table, integerKey(index));
}

Value Machine::element(Value array, std::string_view key) const {
    return array.type == Type::Array ? entryNamed(state_->heap, state_->heap.arrays[array.index].table, key)
                                     : Value{};
}

void Machine::restart() {
    State& state = *state_;
    OIW_ASSERT(state.stack.runs.empty());
    state.threads.endAll(state.heap);
    state.released.clear();
    removeObjects(state.heap, state.game);
    for (Object& object : state.heap.objects.slots) object = {.life = object.life};
    state.collect();
}

bool Machine::isBound(Value value, Binding binding) const {
    return binding.kind != 0 && this->binding(value) == binding;
}

size_t Machine::boundCount() const {
    return std::ranges::count_if(state_->heap.objects.slots,
                                 [](const Object& object) { return object.binding.kind != 0; });
}

}  // namespace oiw::script
