#include "script/operators.h"

#include <cmath>

#include <fmt/format.h>

namespace oiw::script {
namespace {

[[noreturn]] void failOperands(const Heap& heap, std::string_view symbol, const Value& left,
                               const Value& right) {
    base::fail("'{}' cannot take {} and {}", symbol, describe(heap, left), describe(heap, right));
}

std::string_view symbolOf(Op op) {
    constexpr std::string_view symbols[] = {"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"};
    return symbols[static_cast<size_t>(op) - static_cast<size_t>(Op::Add)];
}

bool widensToVector(const Value& value) {
    return value.type == Type::Vector || isNumber(value);
}

Vec3 widen(const Value& value) {
    return value.type == Type::Vector ? value.vector() : Vec3{toReal(value)};
}

template <typename Number>
Value combineAny(Op op, Number left, Number right) {
    if (op == Op::Add) return Value::of(combine<Op::Add>(left, right));
    if (op == Op::Subtract) return Value::of(combine<Op::Subtract>(left, right));
    return Value::of(combine<Op::Multiply>(left, right));
}

template <typename Number>
Number divisor(Number number) {
    if (number == 0) base::fail("division by zero");
    return number;
}

Value calculateIntegers(Op op, int32_t left, int32_t right) {
    if (op == Op::Divide) return Value::of(divideIntegers(left, divisor(right)));
    // The lowest integer's remainder by -1 would trap.
    if (op == Op::Modulo) return Value::of(right == -1 ? 0 : left % divisor(right));
    return op < Op::Divide ? combineAny(op, left, right) : Value::of(combineBits(op, left, right));
}

// As the original's C library writes "%g": an exponent has three digits.
void appendReal(std::string& text, float real) {
    // The sign of a NaN depends on the compiler.
    if (std::isnan(real)) {
        text += "nan";
        return;
    }
    const size_t start = text.size();
    fmt::format_to(std::back_inserter(text), "{:g}", static_cast<double>(real));
    if (const size_t exponent = text.find('e', start); exponent != std::string::npos) {
        text.insert(exponent + 2, 1, '0');
    }
}

Value concatenate(Heap& heap, const Value& left, const Value& right) {
    heap.draft.clear();
    for (const Value* part : {&left, &right}) {
        if (!appendText(heap.draft, heap, *part)) failOperands(heap, "+", left, right);
        if (part->type == Type::Float || part->type == Type::Vector) heap.budget.charge(100);
    }
    return heap.string(heap.draft);
}

}  // namespace

Value calculate(Heap& heap, Op op, const Value& left, const Value& right) {
    if (op == Op::Increment) {
        if (!isNumber(left)) base::fail("'++' and '--' cannot take {}", describe(heap, left));
        op = Op::Add;
    }
    if (left.type == Type::Int && right.type == Type::Int)
        return calculateIntegers(op, left.integer, right.integer);
    if (op == Op::Add && (left.type == Type::String || right.type == Type::String)) {
        return concatenate(heap, left, right);
    }
    if (op <= Op::Divide && isNumber(left) && isNumber(right)) {
        if (op == Op::Divide) return Value::of(toReal(left) / divisor(toReal(right)));
        return combineAny(op, toReal(left), toReal(right));
    }
    // A number beside a vector stands for all three parts, but not in a sum.
    const bool suits = op == Op::Add ? left.type == right.type : op <= Op::Divide;
    if (!suits || !widensToVector(left) || !widensToVector(right))
        failOperands(heap, symbolOf(op), left, right);
    const Vec3 a = widen(left);
    const Vec3 b = widen(right);
    if (op == Op::Divide) return Value::of(a / Vec3{divisor(b.x), divisor(b.y), divisor(b.z)});
    return combineAny(op, a, b);
}

Value complement(const Heap& heap, const Value& value) {
    if (value.type != Type::Int) base::fail("'~' cannot take {}", describe(heap, value));
    return Value::of(~value.integer);
}

Value makeVector(const Heap& heap, const Value& x, const Value& y, const Value& z) {
    for (const Value* part : {&x, &y, &z}) {
        if (!isNumber(*part)) base::fail("a vector's part cannot be {}", describe(heap, *part));
    }
    return Value::of(Vec3{toReal(x), toReal(y), toReal(z)});
}

bool isTrue(const Heap& heap, const Value& value) {
    if (!isNumber(value)) base::fail("{} is neither true nor false", describe(heap, value));
    return toReal(value) != 0;
}

bool isLess(const Heap& heap, const Value& left, const Value& right) {
    if (!isNumber(left) || !isNumber(right)) {
        base::fail("cannot order {} and {}", describe(heap, left), describe(heap, right));
    }
    if (left.type == Type::Int && right.type == Type::Int) return left.integer < right.integer;
    return toReal(left) < toReal(right);
}

std::optional<bool> compare(const Value& left, const Value& right) {
    if (left.type == Type::Int && right.type == Type::Int) return left.integer == right.integer;
    if (isNumber(left) && isNumber(right)) return std::abs(toReal(left) - toReal(right)) < 1e-6F;
    if (widensToVector(left) && widensToVector(right)) return widen(left) == widen(right);
    if (left.type != right.type || left.type == Type::Array) return std::nullopt;
    return left.type == Type::Undefined || left.index == right.index;
}

bool isEqual(const Heap& heap, const Value& left, const Value& right) {
    const std::optional<bool> equal = compare(left, right);
    if (!equal) base::fail("cannot compare {} with {}", describe(heap, left), describe(heap, right));
    return *equal;
}

Key keyOf(const Heap& heap, const Value& index) {
    if (index.type == Type::String) return stringKey(index.index);
    if (index.type != Type::Int) base::fail("an index cannot be {}", describe(heap, index));
    if (!fitsKey(index.integer)) base::fail("the index {} is out of range", index.integer);
    return integerKey(index.integer);
}

Value elementOf(Heap& heap, const Value& container, const Value& index) {
    if (container.type == Type::Array)
        return heap.get(heap.arrays[container.index].table, keyOf(heap, index));
    const bool isString = container.type == Type::String;
    if (!isString && container.type != Type::Vector)
        base::fail("{} has no elements", describe(heap, container));
    if (index.type != Type::Int) {
        base::fail("the index of {} cannot be {}", describe(heap, container), describe(heap, index));
    }
    if (index.integer < 0 || index.integer >= (isString ? sizeOf(heap, container) : 3)) {
        base::fail("the index {} is out of range for {}", index.integer, describe(heap, container));
    }
    if (isString) return heap.string(heap.text(container.index).substr(index.index, 1));
    return Value::of(container.vector()[index.integer]);
}

int32_t sizeOf(const Heap& heap, const Value& value) {
    switch (value.type) {
    case Type::Array: return static_cast<int32_t>(heap.arrays[value.index].table.size);
    case Type::String: return static_cast<int32_t>(heap.text(value.index).size());
    case Type::Object: return 1;
    default: base::fail("{} has no size", describe(heap, value));
    }
}

bool appendText(std::string& text, const Heap& heap, const Value& value) {
    switch (value.type) {
    case Type::String: text += heap.text(value.index); return true;
    case Type::Int: {
        const fmt::format_int digits{value.integer};
        text.append(digits.data(), digits.size());
        return true;
    }
    case Type::Float: appendReal(text, value.real); return true;
    case Type::Vector:
        for (int axis = 0; axis < 3; ++axis) {
            text += axis == 0 ? "(" : ", ";
            appendReal(text, value.vector()[axis]);
        }
        text += ')';
        return true;
    default: return false;
    }
}

std::string_view describe(const Heap& heap, const Value& value) {
    if (value.type == Type::Object && !heap.isDefined(value)) return "a removed entity";
    constexpr std::string_view names[] = {"undefined",  "an integer",   "a float",  "a vector",
                                          "a function", "an animation", "a string", "a localized string",
                                          "an array",   "an object"};
    return names[static_cast<size_t>(value.type)];
}

}  // namespace oiw::script
