// What a script's variable holds. Strings, arrays and objects live in a Machine's heap, and a Value only
// names them. The host may keep a Value past the call that gave it only if it is a bound object's.
#pragma once

#include <cstdint>

#include "base/math.h"

namespace oiw::script {

enum class Type : uint8_t {
    Undefined,
    Int,
    Float,
    Vector,
    Function,
    Animation,
    String,
    LocalizedString,  // &"KEY"
    Array,
    Object,
};

struct Value {
    Type type = Type::Undefined;
    union {
        int32_t integer = 0;
        float real;
        uint32_t index;  // of a function, or in the heap
    };
    // A vector is (real, y, z).
    float y = 0;
    float z = 0;

    static Value of(int32_t number) { return {.type = Type::Int, .integer = number}; }
    static Value of(bool truth) { return of(truth ? 1 : 0); }
    static Value of(float number) { return {.type = Type::Float, .real = number}; }
    static Value of(Vec3 vector) {
        return {.type = Type::Vector, .real = vector.x, .y = vector.y, .z = vector.z};
    }
    static Value of(const void*) = delete;

    Vec3 vector() const { return {real, y, z}; }
};

}  // namespace oiw::script
