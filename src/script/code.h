// The bytecode. It works on registers: a function's are `self`, its parameters, its other variables, then
// temporaries. A call's `self` and arguments are the caller's last temporaries and the callee's first
// registers, and the result replaces that `self`.
//
// Arrays are values, copied when one of several owners writes. Variables, fields and elements own what they
// hold, and temporaries do not. Counting an owner too many costs a copy, and never changes a result.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "script/program.h"
#include "script/string_pool.h"

namespace oiw::script {

// A, B, C and D stand for the registers that those operands name; a, b, c and d for the operands themselves.
enum class Op : uint16_t {
    LoadConstant,  // A = constants[d]
    LoadInt,       // A = d
    LoadGame,      // A = game
    NewArray,      // A = []
    MakeVector,    // A = (B, C, D)
    Move,          // A = B, for a temporary
    Assign,        // A = B, for a variable
    Hold,          // the temporary A becomes an owner
    Drop,          // and stops being one

    // A = B op C
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    // A = B op d
    AddInt,
    SubtractInt,
    MultiplyInt,
    ModuloInt,
    Increment,   // as AddInt, for numbers alone
    Complement,  // A = ~B

    // All but the first and last jump if their test gives c.
    Jump,
    JumpTrue,        // A
    JumpDefined,     // isDefined(A)
    JumpEqual,       // A == B
    JumpLess,        // A < B
    JumpEqualInt,    // A == d
    JumpLessInt,     // A < d
    JumpGreaterInt,  // A > d
    Switch,          // on A, by switches[d]; jumps to the default

    // An Increment, then the next instruction without a dispatch of its own: the end of most loops.
    IncrementThenLess,
    IncrementThenLessInt,

    // To open a place is to make it hold an array with no other owner. Where e is set in a store, Hold has
    // counted the value already. In the three for fields, c is the host's index for it plus one, or 0.
    Size,       // A = B.size
    GetIndex,   // A = B[C]
    SetIndex,   // opens B; B[C] = A
    OpenIndex,  // opens B and B[C]; A = B[C]
    GetField,   // A = B.d
    SetField,   // B.d = A
    OpenField,  // opens B.d; A = B.d
    SetGame,    // game = A
    OpenGame,   // opens game; A = game

    // With b arguments after A, which is `self` if c is set.
    Call,          // of the function whose Header is at d
    CallPointer,   // of D
    Start,         // as Call, in a new thread
    StartPointer,  // as CallPointer, in a new thread
    CallCore,      // of coreFunctions()[d]
    CallHost,      // of Interface::natives[d]
    Return,        // of A, from a function with b variables

    Wait,  // for A seconds
    WaitFrameEnd,
    // On the object A and the name after it. The b registers after those are given, matched or sent.
    WaitTill,
    WaitTillMatch,
    Notify,
    EndOn,

    Fail,    // with failures[d]
    Header,  // never run: opens a function with a parameters and b registers
};

struct Instruction {
    Op op = Op::Header;
    uint16_t a = 0;
    uint16_t b = 0;
    uint16_t c = 0;
    int32_t d = 0;
    int32_t e = 0;  // in a jump, how far, from the next instruction
};

// An array's index, a field's name or a switch's case: a string's index with the top bit set, or 31 bits of
// an integer.
using Key = uint32_t;
inline constexpr Key stringKeyBit = 0x80000000;

constexpr bool fitsKey(int32_t number) {
    return number >= -(1 << 30) && number < (1 << 30);
}
constexpr Key integerKey(int32_t number) {
    return static_cast<Key>(number) & ~stringKeyBit;
}
constexpr Key stringKey(uint32_t string) {
    return string | stringKeyBit;
}

inline Value reference(Type type, uint32_t index) {
    return {.type = type, .index = index};
}

inline Value valueOfKey(Key key) {
    if ((key & stringKeyBit) != 0) return reference(Type::String, key & ~stringKeyBit);
    return Value::of(static_cast<int32_t>(key << 1) >> 1);
}

// The objects that every machine starts with.
inline constexpr uint32_t levelObject = 0;
inline constexpr uint32_t animObject = 1;

struct Code {
    struct Function {
        std::string name;
        uint32_t file = 0;
        uint32_t header = 0;
    };

    struct Origin {
        uint32_t function = 0;
        int line = 0;
    };

    struct Case {
        int64_t label = 0;  // an integer, or a string's key
        int32_t jump = 0;
    };

    // Why a function that stands in for a missing or invalid one fails.
    struct Failure {
        std::string message;
        std::string missingFile;
    };

    struct File {
        std::string name;
        std::map<std::string, uint32_t, std::less<>> functions;
        uint32_t standIn = none;  // for all the functions of an invalid file
    };

    // A thread's place is kept as the address after the instruction at which it stands.
    const Instruction& before(uint32_t address) const { return instructions[address - 1]; }
    const Function& functionBefore(uint32_t address) const {
        return functions[origins[address - 1].function];
    }
    uint32_t registersBefore(uint32_t address) const {
        return instructions[functionBefore(address).header].b;
    }

    std::vector<Instruction> instructions;
    std::vector<Origin> origins;  // of each instruction
    std::vector<Function> functions;
    std::vector<Value> constants;
    std::vector<std::vector<Case>> switches;  // each in the order of its labels
    std::vector<Failure> failures;
    StringPool strings;  // a machine numbers its own after these

    std::vector<File> files;
    std::map<std::string, uint32_t, std::less<>> filesByPath;
    std::vector<Diagnostic> diagnostics;
    std::vector<std::string> literals;
    uint64_t hash = 0;
};

}  // namespace oiw::script
