// The operators and functions that recipes are made of. docs/base-pack.md lists them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pack/paint/plane.h"
#include "pack/source.h"

namespace oiw::pack {

// One plane for a number, three for a colour, four for pieces. Where a function is given both
// single and several planes, the single ones serve for every channel.
using Value = std::vector<Plane>;

struct BuiltinCall {
    std::string_view name;
    std::span<const Value> arguments;  // at least one plane each
    Size size;
    uint32_t seed = 0;
    const Statement* source = nullptr;  // for errors
};

// Empty where no built-in function has that name.
std::optional<Value> callBuiltin(const BuiltinCall& call);

}  // namespace oiw::pack
