// What the operators do with any operands, by the original's rules. The interpreter does the commonest cases
// itself. Operands that do not suit throw a base::Error.
#pragma once

#include "script/heap.h"

namespace oiw::script {

inline bool isNumber(const Value& value) {
    return value.type == Type::Int || value.type == Type::Float;
}

inline float toReal(const Value& number) {
    return number.type == Type::Int ? static_cast<float>(number.integer) : number.real;
}

// Towards zero. What does not fit gives the lowest integer, as the original's processor does.
inline int32_t toInteger(float real) {
    return real >= -0x1p31F && real < 0x1p31F ? static_cast<int32_t>(real) : INT32_MIN;
}

// Add, Subtract or Multiply. Integers wrap around.
template <Op Operation, typename Number>
constexpr Number combine(Number left, Number right) {
    if constexpr (std::is_same_v<Number, int32_t>) {
        return static_cast<int32_t>(
            combine<Operation>(static_cast<uint32_t>(left), static_cast<uint32_t>(right)));
    } else {
        return Operation == Op::Add ? left + right : Operation == Op::Subtract ? left - right : left * right;
    }
}

// From BitAnd to ShiftRight. A shift takes the low five bits of its count, as the original's processor does.
constexpr int32_t combineBits(Op op, int32_t left, int32_t right) {
    switch (op) {
    case Op::BitAnd: return left & right;
    case Op::BitOr: return left | right;
    case Op::BitXor: return left ^ right;
    case Op::ShiftLeft: return left << (right & 31);
    default: return left >> (right & 31);
    }
}

inline float divideIntegers(int32_t left, int32_t right) {
    return static_cast<float>(static_cast<double>(left) / right);
}

// For an `op` from Add to ShiftRight, or Increment.
Value calculate(Heap& heap, Op op, const Value& left, const Value& right);
Value complement(const Heap& heap, const Value& value);
Value makeVector(const Heap& heap, const Value& x, const Value& y, const Value& z);

bool isTrue(const Heap& heap, const Value& value);
bool isLess(const Heap& heap, const Value& left, const Value& right);
// Nothing where the two cannot be compared.
std::optional<bool> compare(const Value& left, const Value& right);
bool isEqual(const Heap& heap, const Value& left, const Value& right);

Key keyOf(const Heap& heap, const Value& index);
Value elementOf(Heap& heap, const Value& container, const Value& index);
int32_t sizeOf(const Heap& heap, const Value& value);

// For a string, number or vector. False for anything else.
bool appendText(std::string& text, const Heap& heap, const Value& value);
// For messages: "an array", "undefined".
std::string_view describe(const Heap& heap, const Value& value);

}  // namespace oiw::script
