#include "script/core_functions.h"

#include <algorithm>
#include <bitset>

#include "base/text.h"
#include "script/operators.h"

namespace oiw::script {
namespace {

// A string's own text, good until the next is made. `spare` holds that of any other value.
std::string_view textOf(CoreCall& call, size_t index, std::string& spare) {
    const Value value = call.value(index);
    if (value.type != Type::String) {
        call.heap.budget.charge(100);
        spare = call.text(index);
    }
    return value.type == Type::String ? call.heap.text(value.index) : spare;
}

// Newest first, as in the original.
Value getArrayKeys(CoreCall& call) {
    Heap& heap = call.heap;
    const Value array = call.value(0);
    if (array.type != Type::Array) base::fail("parameter 1 must be an array, not {}", describe(heap, array));
    const Table table = heap.arrays[array.index].table;
    heap.budget.charge(table.length);
    Table keys = heap.tables.create(table.size, false, heap.budget);
    for (uint32_t entry = table.length; entry-- > 0;) {
        if (heap.tables.values(table)[entry].type == Type::Undefined) continue;
        heap.tables.append(keys, keys.length, valueOfKey(heap.tables.key(table, entry)));
    }
    const Value result = heap.newArray();
    heap.arrays[result.index].table = keys;
    return result;
}

// A string is read as C's atoi reads it: as far as it is a number.
Value castToInt(CoreCall& call) {
    const Value value = call.value(0);
    if (value.type == Type::Float) return Value::of(toInteger(value.real));
    if (value.type != Type::String) return Value::of(call.integer(0));
    call.heap.budget.charge(sizeOf(call.heap, value));
    std::string_view text = base::trim(call.heap.text(value.index));
    const bool isNegative = text.starts_with('-');
    if (isNegative || text.starts_with('+')) text.remove_prefix(1);
    int64_t number = 0;
    for (const char digit : text) {
        if (digit < '0' || digit > '9') break;
        number = std::min<int64_t>(number * 10 + (digit - '0'), int64_t{1} << 31);
    }
    return Value::of(static_cast<int32_t>(isNegative ? -number : std::min<int64_t>(number, INT32_MAX)));
}

Value isSubStr(CoreCall& call) {
    std::string spares[2];
    const std::string_view text = textOf(call, 0, spares[0]);
    const std::string_view part = textOf(call, 1, spares[1]);
    call.heap.budget.charge(static_cast<int64_t>(text.size() * (1 + part.size() / 128)));
    return Value::of(text.find(part) != std::string_view::npos);
}

Value getSubStr(CoreCall& call) {
    std::string spare;
    const std::string_view text = textOf(call, 0, spare);
    const int size = static_cast<int>(text.size());
    const int start = std::clamp(call.integer(1), 0, size);
    const int end = call.has(2) ? std::clamp(call.integer(2), start, size) : size;
    return call.heap.string(text.substr(start, end - start));
}

Value lowerCase(CoreCall& call) {
    std::string spare;
    std::string& text = call.heap.draft;
    text = textOf(call, 0, spare);
    for (char& letter : text) letter = base::toLower(letter);
    return call.heap.string(text);
}

Value strTok(CoreCall& call) {
    std::string spare;
    std::bitset<256> isSeparator;
    const std::string_view separators = textOf(call, 1, spare);
    for (const char letter : separators) isSeparator[static_cast<uint8_t>(letter)] = true;
    // A copy, because making the pieces moves the strings.
    std::string& text = call.heap.draft;
    text = textOf(call, 0, spare);
    call.heap.budget.charge(static_cast<int64_t>(text.size() + separators.size()));
    const Value pieces = call.heap.newArray();
    size_t start = 0;
    for (size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !isSeparator[static_cast<uint8_t>(text[end])]) continue;
        if (end > start)
            call.heap.push(pieces, call.heap.string(std::string_view{text}.substr(start, end - start)));
        start = end + 1;
    }
    return pieces;
}

Value printLine(CoreCall& call) {
    std::string& line = call.heap.draft;
    line.clear();
    for (const Value& value : call.arguments) {
        if (line.size() > maxStringBytes) break;
        if (value.type == Type::LocalizedString || value.type == Type::Animation) {
            line += call.heap.text(value.index);
        } else if (!appendText(line, call.heap, value)) {
            line += describe(call.heap, value);
        }
    }
    call.heap.budget.charge(1000 + 10 * static_cast<int64_t>(line.size()));
    call.host.print(line);
    return {};
}

Value assertTrue(CoreCall& call) {
    if (isTrue(call.heap, call.value(0))) return {};
    if (call.has(1)) base::fail("assertion failed: {}", call.text(1));
    base::fail("assertion failed");
}

constexpr CoreFunction generalFunctions[] = {
    {"isdefined", [](CoreCall& call) { return Value::of(call.heap.isDefined(call.value(0))); }},
    {"isstring", [](CoreCall& call) { return Value::of(call.value(0).type == Type::String); }},
    {"isarray", [](CoreCall& call) { return Value::of(call.value(0).type == Type::Array); }},
    {"spawnstruct", [](CoreCall& call) { return call.heap.newObject(); }},
    {"getarraykeys", getArrayKeys},
    {"gettime", [](CoreCall& call) { return Value::of(static_cast<int32_t>(call.machine.timeMs())); }},
    // In the original it restarts the clock that finds endless loops. Here no script may lift its budget.
    {"resettimeout", [](CoreCall&) { return Value{}; }},
    {"int", castToInt},
    {"issubstr", isSubStr},
    {"getsubstr", getSubStr},
    {"tolower", lowerCase},
    {"strtok", strTok},
    {"print", printLine},
    {"println", printLine},
    {"assert", assertTrue, true},
    {"assertex", assertTrue, true},
    {"assertmsg", [](CoreCall& call) -> Value { base::fail("assertion failed: {}", call.text(0)); }, true},
};

}  // namespace

std::span<const CoreFunction> coreFunctions() {
    static const std::vector<CoreFunction> all = [] {
        std::vector<CoreFunction> functions{std::begin(generalFunctions), std::end(generalFunctions)};
        functions.insert(functions.end(), mathFunctions().begin(), mathFunctions().end());
        return functions;
    }();
    return all;
}

}  // namespace oiw::script
