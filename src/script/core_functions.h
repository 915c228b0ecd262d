// The built-ins that belong to the language: they touch nothing of the game.
#pragma once

#include "script/heap.h"

namespace oiw::script {

struct CoreCall : Call {
    Heap& heap;
    Host& host;
};

struct CoreFunction {
    std::string_view name;
    Value (*run)(CoreCall& call);
    bool isAssertion = false;  // compiled only for developers
};

std::span<const CoreFunction> coreFunctions();
// The part of them that works on numbers and vectors.
std::span<const CoreFunction> mathFunctions();

}  // namespace oiw::script
