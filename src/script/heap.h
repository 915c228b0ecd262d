// A machine's strings, arrays and objects. Nothing is freed but by the collector, which runs only between
// instructions, so other code can hold Values freely.
#pragma once

#include "script/machine.h"
#include "script/tables.h"

namespace oiw::script {

struct Array {
    Table table;
    uint32_t owners = 0;  // never fewer than there are
    Life life = Life::Free;
};

struct Object {
    Table fields;
    uint32_t watches = none;  // the first in its ring
    Binding binding;
    bool isReleased = false;
    Life life = Life::Free;
};

// What a slot of any of the three kinds counts for in the budget.
inline constexpr int64_t slotBytes = 32;

struct Heap {
    explicit Heap(const Code& program) : code{&program}, tables{program.hash} {}

    // `none` if no such string exists, so that nothing can be named by it.
    uint32_t findString(std::string_view text) const;
    Value string(std::string_view text, Type type = Type::String);
    std::string_view text(uint32_t string) const {
        const uint32_t fixed = code->strings.slotCount();
        return string < fixed ? code->strings.text(string) : strings.text(string - fixed);
    }

    Value newArray();
    Value newObject(Binding binding = {});

    bool isDefined(const Value& value) const {
        return value.type == Type::Object ? !objects[value.index].isReleased : value.type != Type::Undefined;
    }

    void hold(const Value& value) {
        if (value.type == Type::Array) ++arrays[value.index].owners;
    }
    void drop(const Value& value) {
        if (value.type == Type::Array && arrays[value.index].owners > 0) --arrays[value.index].owners;
    }

    Value get(const Table& table, Key key) const {
        const Value* found = tables.find(table, key);
        return found != nullptr ? *found : Value{};
    }
    // The caller has counted the new owner. Undefined removes the entry.
    void store(Table& table, Key key, Value value);
    void set(Table& table, Key key, Value value) {
        hold(value);
        store(table, key, value);
    }
    void push(Value array, Value element);

    // What a place that holds `value` must hold before an element is written: an array with no other owner.
    Value open(Value value);
    bool isOpen(const Value& value) const {
        return value.type == Type::Array && arrays[value.index].owners <= 1;
    }
    Value openElement(uint32_t array, Key key);
    Value openField(uint32_t object, Key key);

    const Code* code;
    Budget budget;
    Tables tables;
    StringPool strings;
    Pool<Array> arrays;
    Pool<Object> objects;
    Scratch<std::string> draft;  // for a string that is being put together
};

}  // namespace oiw::script
