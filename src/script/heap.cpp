#include "script/heap.h"

#include "script/operators.h"

namespace oiw::script {
namespace {

uint32_t findStringIn(const Heap& heap, std::string_view text, uint64_t hash) {
    if (const uint32_t fixed = heap.code->strings.find(text, hash); fixed != none) return fixed;
    const uint32_t own = heap.strings.find(text, hash);
    return own == none ? none : heap.code->strings.slotCount() + own;
}

// Opening may move the table's owner, so `tableOf` is asked again afterwards.
Value openEntry(Heap& heap, Key key, auto tableOf) {
    const Value before = heap.get(tableOf(), key);
    const Value opened = heap.open(before);
    if (before.type == Type::Undefined) {
        heap.tables.insert(tableOf(), key, heap.budget) = opened;
    } else if (before.index != opened.index) {
        *heap.tables.find(tableOf(), key) = opened;
    }
    return opened;
}

}  // namespace

uint32_t Heap::findString(std::string_view text) const {
    return findStringIn(*this, text, hashText(text, code->hash));
}

Value Heap::string(std::string_view text, Type type) {
    if (text.size() > maxStringBytes) {
        if (budget.isEnforced) base::fail("a string cannot be longer than {} bytes", maxStringBytes);
        text = text.substr(0, maxStringBytes);
    }
    const auto length = static_cast<int64_t>(text.size());
    budget.charge(12 + length / 8);
    const uint64_t hash = hashText(text, code->hash);
    if (const uint32_t found = findStringIn(*this, text, hash); found != none) return reference(type, found);
    budget.allocate(slotBytes + length);
    return reference(type, code->strings.slotCount() + strings.add(text, hash));
}

Value Heap::newArray() {
    budget.allocate(slotBytes);
    return reference(Type::Array, arrays.add({}));
}

Value Heap::newObject(Binding binding) {
    budget.allocate(slotBytes);
    return reference(Type::Object, objects.add({.binding = binding}));
}

void Heap::store(Table& table, Key key, Value value) {
    Value* place = tables.find(table, key);
    if (place == nullptr) {
        if (value.type != Type::Undefined) tables.insert(table, key, budget) = value;
        return;
    }
    const Value old = *place;
    if (value.type == Type::Undefined) {
        tables.remove(table, key, budget);
    } else {
        *place = value;
    }
    drop(old);
}

void Heap::push(Value array, Value element) {
    Table& table = arrays[array.index].table;
    set(table, table.size, element);
}

Value Heap::open(Value value) {
    if (isOpen(value)) return value;
    if (value.type != Type::Array && value.type != Type::Undefined) {
        base::fail("cannot set an element of {}", describe(*this, value));
    }
    const Value opened = newArray();
    arrays[opened.index].owners = 1;
    if (value.type == Type::Undefined) return opened;
    const Table table = tables.copy(arrays[value.index].table, budget);
    arrays[opened.index].table = table;
    for (const Value& element : tables.values(table)) hold(element);
    drop(value);
    return opened;
}

Value Heap::openElement(uint32_t array, Key key) {
    return openEntry(*this, key, [&]() -> Table& { return arrays[array].table; });
}

Value Heap::openField(uint32_t object, Key key) {
    return openEntry(*this, key, [&]() -> Table& { return objects[object].fields; });
}

}  // namespace oiw::script
