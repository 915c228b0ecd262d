// A parsed file. The parser has found every fault that makes a file invalid, so compiling one cannot fail.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "script/code.h"
#include "script/lexer.h"

namespace oiw::script {

struct Node {
    // The comments give `children`. Those in brackets may be null.
    enum class Kind : uint8_t {
        Constant,  // `value`, which is not in a heap, or is `level` or `anim`
        Text,      // `text`, as a string, localized string or animation by `value.type`
        Variable,  // in the register `value.index`
        Game,
        EmptyArray,
        Function,     // `text` in the file `path`, if that is given
        Vector,       // x, y, z
        Field,        // object; named `text`
        Size,         // operand
        Index,        // array, index
        Arithmetic,   // left, right; by `op`
        Complement,   // operand
        Not,          // operand
        Equal,        // left, right
        Less,         // left, right
        Greater,      // left, right
        And,          // left, right
        Or,           // left, right
        Call,         // a Function, [self], arguments...; `op` is Call or Start
        CallPointer,  // pointer, [self], arguments...; `op` is CallPointer or StartPointer

        Block,   // statements...
        Assign,  // place, value
        If,      // condition and statement, any number of times; then the last `else`, if there is one
        Loop,    // [start], [condition], [step], body
        Switch,  // value, statements and labels...
        Case,    // [label]
        Break,
        Continue,
        Return,    // [value]
        Schedule,  // the operands of `op`, which is from Wait to EndOn
    };

    Kind kind = Kind::Block;
    Op op = Op::Header;
    bool hasCall = false;  // here or below
    int weight = 0;        // bounds the temporaries that an expression needs, and its depth
    Position position;
    Value value;
    std::string_view text;
    std::string_view path;
    std::vector<const Node*> children;
};

struct FunctionSyntax {
    std::string_view name;
    Position position;
    uint16_t parameterCount = 0;
    uint16_t variableCount = 0;  // `self` and the parameters among them
    const Node* body = nullptr;
};

struct FileSyntax {
    std::vector<const Token*> includes;
    std::vector<const Token*> farFiles;  // that calls and pointers name
    std::vector<FunctionSyntax> functions;

    std::vector<Token> tokens;
    std::deque<Node> nodes;
};

// Fills in the rest from `file.tokens`. Throws a SyntaxError.
void parse(FileSyntax& file, CompileOptions options);

}  // namespace oiw::script
