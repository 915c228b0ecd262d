#include <algorithm>

#include "script/core_functions.h"
#include "script/emitter.h"
#include "script/operators.h"

namespace oiw::script {
namespace {

bool isIntConstant(const Node& node) {
    return node.kind == Node::Kind::Constant && node.value.type == Type::Int;
}

std::optional<Op> withIntOperand(Op op) {
    switch (op) {
    case Op::Add: return Op::AddInt;
    case Op::Subtract: return Op::SubtractInt;
    case Op::Multiply: return Op::MultiplyInt;
    case Op::Modulo: return Op::ModuloInt;
    case Op::Increment: return Op::Increment;
    default: return std::nullopt;
    }
}

}  // namespace

bool Emitter::mayBeArray(const Node& node) {
    constexpr Kind kinds[] = {Kind::Variable, Kind::Game, Kind::EmptyArray, Kind::Field,
                              Kind::Index,    Kind::Call, Kind::CallPointer};
    return std::ranges::find(kinds, node.kind) != std::end(kinds);
}

std::optional<Value> Emitter::constantOf(const Node& node) {
    switch (node.kind) {
    case Kind::Constant: return node.value;
    case Kind::Function: return reference(Type::Function, linker_.function(function_, node));
    case Kind::Text:
        return reference(node.value.type, node.value.type == Type::Animation ? linker_.string(node.text)
                                                                             : linker_.literal(node.text));
    case Kind::Vector: {
        Vec3 vector{0};
        for (int axis = 0; axis < 3; ++axis) {
            const Node& part = *node.children[axis];
            if (part.kind != Kind::Constant || !isNumber(part.value)) return std::nullopt;
            vector[axis] = toReal(part.value);
        }
        return Value::of(vector);
    }
    default: return std::nullopt;
    }
}

std::optional<Instruction> Emitter::builtInOf(const Node& call) const {
    if (call.op != Op::Call) return std::nullopt;
    return linker_.builtIn(code_.functions[function_].file, *call.children[0], call.children[1] != nullptr);
}

bool Emitter::isCallOf(const Node& node, std::string_view coreName) const {
    return node.kind == Kind::Call && node.children[0]->text == coreName && node.children[1] == nullptr &&
           builtInOf(node);
}

Instruction Emitter::fieldAccess(Op op, Register value, Register object, const Node& field) {
    return {op, value, object, linker_.hostField(field.text),
            static_cast<int32_t>(stringKey(linker_.string(field.text)))};
}

Emitter::Register Emitter::operand(const Node& node) {
    if (node.kind == Kind::Variable) return static_cast<Register>(node.value.index);
    const Register target = reserve();
    evaluate(node, target);
    return target;
}

void Emitter::evaluate(const Node& node, Register target) {
    if (const std::optional<Value> constant = constantOf(node)) return load(node, *constant, target);
    const Temporaries temporaries{*this};
    // The last temporary can serve its own operands first.
    if (target >= variableCount_ && target + 1 == top_) top_ = target;
    const auto& children = node.children;
    switch (node.kind) {
    case Kind::Variable: emit(node, {Op::Move, target, operand(node)}); break;
    case Kind::Game: emit(node, {Op::LoadGame, target}); break;
    case Kind::EmptyArray: emit(node, {Op::NewArray, target}); break;
    case Kind::Field: emit(node, fieldAccess(Op::GetField, target, operand(*children[0]), node)); break;
    case Kind::Size: emit(node, {Op::Size, target, operand(*children[0])}); break;
    case Kind::Complement: emit(node, {Op::Complement, target, operand(*children[0])}); break;
    case Kind::Arithmetic: arithmetic(node, target); break;
    case Kind::Vector: {
        const Register z = operand(*children[2]);
        const Register y = operand(*children[1]);
        emit(node, {Op::MakeVector, target, operand(*children[0]), y, z});
        break;
    }
    case Kind::Index: {
        const Register index = operand(*children[1]);
        emit(node, {Op::GetIndex, target, operand(*children[0]), index});
        break;
    }
    case Kind::Call:
    case Kind::CallPointer:
        if (const Register result = call(node); result != target) emit(node, {Op::Move, target, result});
        break;
    default: truth(node, target); break;
    }
}

void Emitter::load(const Node& origin, Value value, Register target) {
    emit(origin, value.type == Type::Int
                     ? Instruction{.op = Op::LoadInt, .a = target, .d = value.integer}
                     : Instruction{.op = Op::LoadConstant, .a = target, .d = linker_.constant(value)});
}

void Emitter::arithmetic(const Node& node, Register target) {
    const Register left = operand(*node.children[0]);
    const Node& right = *node.children[1];
    if (const std::optional<Op> op = withIntOperand(node.op); op && isIntConstant(right)) {
        emit(node, {.op = *op, .a = target, .b = left, .d = right.value.integer});
    } else {
        emit(node, {node.op, target, left, operand(right)});
    }
}

void Emitter::truth(const Node& node, Register target) {
    Jumps ifFalse;
    branch(node, false, ifFalse);
    load(node, Value::of(1), target);
    const size_t skip = emit(node, {Op::Jump});
    land(ifFalse, here());
    load(node, Value::of(0), target);
    land({skip}, here());
}

void Emitter::evaluateList(Nodes nodes, Register first, bool laterCalls, std::vector<Register>& held) {
    for (size_t index = nodes.size(); index-- > 0;) {
        const Node& node = *nodes[index];
        const auto target = static_cast<Register>(first + index);
        evaluate(node, target);
        // A call could change the array where it came from, unless that is a variable of this function.
        if (node.kind != Kind::Variable && mayBeArray(node) &&
            (laterCalls || std::ranges::any_of(nodes.first(index), &Node::hasCall))) {
            emit(node, {Op::Hold, target});
            held.push_back(target);
        }
    }
}

Emitter::Register Emitter::call(const Node& node) {
    const Node& callee = *node.children[0];
    const Node* self = node.children[1];
    const Nodes arguments = Nodes{node.children}.subspan(2);
    const Register result = reserve();
    const Temporaries temporaries{*this};

    Instruction instruction = builtInOf(node).value_or(Instruction{node.op});
    if (instruction.op == Op::CallCore && coreFunctions()[instruction.d].isAssertion &&
        !linker_.options().developer) {
        load(node, {}, result);
        return result;
    }
    if (isCallOf(node, "isdefined") && arguments.size() == 1) {
        truth(node, result);
        return result;
    }

    const bool isPointer = node.kind == Kind::CallPointer;
    const bool pointerCalls = isPointer && callee.hasCall;
    std::vector<Register> held;
    evaluateList(arguments, reserve(arguments.size()), pointerCalls || (self != nullptr && self->hasCall),
                 held);
    if (self != nullptr) evaluateList({&self, 1}, result, pointerCalls, held);
    if (isPointer) {
        instruction.d = operand(callee);
    } else if (instruction.op == node.op) {
        instruction.d = static_cast<int32_t>(linker_.function(function_, callee));
    }
    for (const Register argument : held) emit(node, {Op::Drop, argument});
    emit(node,
         {instruction.op, result, static_cast<uint16_t>(arguments.size()), self != nullptr, instruction.d});
    return result;
}

void Emitter::branch(const Node& node, bool sense, Jumps& jumps) {
    const Temporaries temporaries{*this};
    if (node.kind == Kind::Not) return branch(*node.children[0], !sense, jumps);
    if (isIntConstant(node)) {
        if ((node.value.integer != 0) == sense) jumps.push_back(emit(node, {Op::Jump}));
        return;
    }
    if (node.kind == Kind::And || node.kind == Kind::Or) {
        const bool decisive = node.kind == Kind::Or;
        Jumps past;
        branch(*node.children[0], decisive, decisive == sense ? jumps : past);
        branch(*node.children[1], sense, jumps);
        land(past, here());
        return;
    }

    Instruction test;
    if (node.kind == Kind::Equal || node.kind == Kind::Less || node.kind == Kind::Greater) {
        test = comparison(node);
    } else if (isCallOf(node, "isdefined") && node.children.size() == 3) {
        test = {Op::JumpDefined, operand(*node.children[2])};
    } else {
        test = {Op::JumpTrue, operand(node)};
    }
    test.c = sense;
    jumps.push_back(emit(node, test));
}

Instruction Emitter::comparison(const Node& node) {
    const Register left = operand(*node.children[0]);
    if (isIntConstant(*node.children[1])) {
        const Op op = node.kind == Kind::Equal  ? Op::JumpEqualInt
                      : node.kind == Kind::Less ? Op::JumpLessInt
                                                : Op::JumpGreaterInt;
        return {.op = op, .a = left, .d = node.children[1]->value.integer};
    }
    const Register right = operand(*node.children[1]);
    if (node.kind == Kind::Greater) return {Op::JumpLess, right, left};
    return {node.kind == Kind::Equal ? Op::JumpEqual : Op::JumpLess, left, right};
}

}  // namespace oiw::script
