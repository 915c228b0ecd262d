// What the descriptions in schema.h are made of.
#pragma once

#include <climits>

#include "base/bit_codec.h"
#include "sim/limits.h"

namespace oiw::sim::schema {

using base::Is;

void reals(auto& codec, auto& vector, float bound) {
    for (int axis = 0; axis < vector.length(); ++axis) codec.real(vector[axis], -bound, bound);
}

// One bit for a value that is the usual one.
template <typename Value>
void unless(auto& codec, Value& value, const std::remove_const_t<Value>& usual, auto describeValue) {
    bool differs = !(value == usual);
    codec.flag(differs);
    if (differs) {
        describeValue();
    } else if constexpr (!std::is_const_v<Value>) {
        value = usual;
    }
}

// For what no single range can say.
template <typename Codec>
void require(Codec& codec, bool holds, std::string_view otherwise) {
    if constexpr (std::is_same_v<Codec, base::BitReader>) {
        if (!holds) codec.fail(otherwise);
    }
}

void timer(auto& codec, auto& timeMs, int longest = maxTimerMs) {
    unless(codec, timeMs, 0, [&] { codec.integer(timeMs, 0, longest); });
}

}  // namespace oiw::sim::schema
