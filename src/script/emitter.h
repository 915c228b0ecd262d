// Turns one function's syntax into bytecode, in two files: one for expressions, one for statements.
//
// The order of evaluation is the original's: an operator's operands from the left, but arguments and a
// vector's parts from the right, `self` after them, an index before its array, and a value before its place.
#pragma once

#include "script/linker.h"

namespace oiw::script {

void emitFunction(Linker& linker, uint32_t function, const FunctionSyntax& syntax);

class Emitter {
public:
    Emitter(Linker& linker, uint32_t function) : linker_{linker}, code_{linker.code()}, function_{function} {}

    void emitBody(const FunctionSyntax& syntax);

private:
    using Kind = Node::Kind;
    using Register = uint16_t;
    using Jumps = std::vector<size_t>;  // addresses of jumps that have no target yet
    using Nodes = std::span<const Node* const>;

    // Frees the temporaries that were taken while it lived.
    class Temporaries {
    public:
        explicit Temporaries(Emitter& emitter) : emitter_{emitter}, top_{emitter.top_} {}
        ~Temporaries() { emitter_.top_ = top_; }

    private:
        Emitter& emitter_;
        Register top_;
    };

    size_t emit(const Node& origin, Instruction instruction);
    size_t here() const { return code_.instructions.size(); }
    void land(const Jumps& jumps, size_t target);
    Register reserve(size_t count = 1);

    static bool mayBeArray(const Node& node);
    std::optional<Value> constantOf(const Node& node);
    std::optional<Instruction> builtInOf(const Node& call) const;
    bool isCallOf(const Node& node, std::string_view coreName) const;
    Instruction fieldAccess(Op op, Register value, Register object, const Node& field);

    // A variable's own register, or a new temporary.
    Register operand(const Node& node);
    // Writes `target` last, so the expression may read it.
    void evaluate(const Node& node, Register target);
    void load(const Node& origin, Value value, Register target);
    void arithmetic(const Node& node, Register target);
    void truth(const Node& node, Register target);
    // Into consecutive registers, the last first. `laterCalls` says whether scripts run before they are used.
    void evaluateList(Nodes nodes, Register first, bool laterCalls, std::vector<Register>& held);
    Register call(const Node& node);
    // Jumps if the condition's truth is `sense`.
    void branch(const Node& node, bool sense, Jumps& jumps);
    Instruction comparison(const Node& node);

    void statement(const Node& node);
    void assign(const Node& place, const Node& value);
    Register open(const Node& place);
    void ifStatement(const Node& node);
    void loop(const Node& node);
    void switchStatement(const Node& node);
    void returnStatement(const Node& origin, const Node* value);
    void schedule(const Node& node);

    Linker& linker_;
    Code& code_;
    uint32_t function_;
    Register variableCount_ = 0;
    Register top_ = 0;
    Register registerCount_ = 0;
    Jumps breaks_;
    Jumps continues_;
};

}  // namespace oiw::script
