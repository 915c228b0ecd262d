#include "script/emitter.h"

#include <algorithm>
#include <utility>

namespace oiw::script {

void emitFunction(Linker& linker, uint32_t function, const FunctionSyntax& syntax) {
    Emitter{linker, function}.emitBody(syntax);
}

void Emitter::emitBody(const FunctionSyntax& syntax) {
    variableCount_ = top_ = registerCount_ = syntax.variableCount;
    const Node heading{.position = syntax.position};
    const size_t header = emit(heading, {Op::Header, syntax.parameterCount});
    code_.functions[function_].header = static_cast<uint32_t>(header);
    statement(*syntax.body);
    returnStatement(heading, nullptr);
    code_.instructions[header].b = registerCount_;
}

size_t Emitter::emit(const Node& origin, Instruction instruction) {
    code_.instructions.push_back(instruction);
    code_.origins.push_back({function_, origin.position.line});
    return here() - 1;
}

void Emitter::land(const Jumps& jumps, size_t target) {
    for (const size_t jump : jumps) code_.instructions[jump].e = static_cast<int32_t>(target - (jump + 1));
}

Emitter::Register Emitter::reserve(size_t count) {
    const Register first = std::exchange(top_, static_cast<Register>(top_ + count));
    registerCount_ = std::max(registerCount_, top_);
    return first;
}

void Emitter::statement(const Node& node) {
    const Temporaries temporaries{*this};
    switch (node.kind) {
    case Kind::Block:
        for (const Node* child : node.children) statement(*child);
        break;
    case Kind::Assign: assign(*node.children[0], *node.children[1]); break;
    case Kind::If: ifStatement(node); break;
    case Kind::Loop: loop(node); break;
    case Kind::Switch: switchStatement(node); break;
    case Kind::Break: breaks_.push_back(emit(node, {Op::Jump})); break;
    case Kind::Continue: continues_.push_back(emit(node, {Op::Jump})); break;
    case Kind::Return: returnStatement(node, node.children[0]); break;
    case Kind::Schedule: schedule(node); break;
    default: call(node); break;
    }
}

void Emitter::assign(const Node& place, const Node& value) {
    if (place.kind == Kind::Variable) {
        // Undefined is how a script lets go of an array, and only Assign notes that.
        const bool isUndefined = value.kind == Kind::Constant && value.value.type == Type::Undefined;
        if (mayBeArray(value) || isUndefined) {
            emit(place, {Op::Assign, operand(place), operand(value)});
        } else {
            evaluate(value, operand(place));
        }
        return;
    }
    if (place.kind == Kind::Game) {
        emit(place, {Op::SetGame, operand(value)});
        return;
    }

    // Reaching the place may change the very array that is being stored, as in `a[0][0] = a`.
    const Node& owner = *place.children[0];
    const bool opens = place.kind == Kind::Index && owner.kind != Kind::Variable;
    const bool isHeld = mayBeArray(value) && (opens || place.hasCall);
    const Register source = isHeld ? reserve() : operand(value);
    if (isHeld) {
        evaluate(value, source);
        emit(place, {Op::Hold, source});
    }
    Instruction store;
    if (place.kind == Kind::Field) {
        store = fieldAccess(Op::SetField, source, operand(owner), place);
    } else {
        const Register index = operand(*place.children[1]);
        store = {Op::SetIndex, source, open(owner), index};
    }
    store.e = isHeld ? 1 : 0;
    emit(place, store);
}

// Every operand is evaluated on the way down and every place opened on the way up, so no script runs while
// an opened array lies in a temporary.
Emitter::Register Emitter::open(const Node& place) {
    if (place.kind == Kind::Variable) return operand(place);
    const Register target = reserve();
    const Temporaries temporaries{*this};
    if (place.kind == Kind::Game) {
        emit(place, {Op::OpenGame, target});
    } else if (place.kind == Kind::Field) {
        emit(place, fieldAccess(Op::OpenField, target, operand(*place.children[0]), place));
    } else {
        const Register index = operand(*place.children[1]);
        emit(place, {Op::OpenIndex, target, open(*place.children[0]), index});
    }
    return target;
}

void Emitter::ifStatement(const Node& node) {
    Jumps toEnd;
    Nodes rest{node.children};
    for (; rest.size() >= 2; rest = rest.subspan(2)) {
        Jumps toNext;
        branch(*rest[0], false, toNext);
        statement(*rest[1]);
        if (rest.size() > 2) toEnd.push_back(emit(node, {Op::Jump}));
        land(toNext, here());
    }
    if (!rest.empty()) statement(*rest[0]);
    land(toEnd, here());
}

// The condition comes last, so that a turn takes one jump. The jump before the body is there even with no
// condition: a thread that is stopped between turns takes its line from it.
void Emitter::loop(const Node& node) {
    if (node.children[0] != nullptr) statement(*node.children[0]);
    Jumps outerBreaks = std::exchange(breaks_, {});
    Jumps outerContinues = std::exchange(continues_, {});
    const size_t entry = emit(node, {Op::Jump});
    statement(*node.children[3]);
    land(std::exchange(continues_, std::move(outerContinues)), here());
    const Jumps ownBreaks = std::exchange(breaks_, std::move(outerBreaks));
    if (node.children[2] != nullptr) statement(*node.children[2]);
    const size_t test = here();
    land({entry}, test);

    Jumps again;
    if (node.children[1] != nullptr) {
        branch(*node.children[1], true, again);
    } else {
        again.push_back(emit(node, {Op::Jump}));
    }
    land(again, entry + 1);
    land(ownBreaks, here());

    if (test == here() || code_.instructions[test - 1].op != Op::Increment) return;
    const Op next = code_.instructions[test].op;
    if (next == Op::JumpLess) code_.instructions[test - 1].op = Op::IncrementThenLess;
    if (next == Op::JumpLessInt) code_.instructions[test - 1].op = Op::IncrementThenLessInt;
}

void Emitter::switchStatement(const Node& node) {
    size_t dispatch = 0;
    {
        const Temporaries temporaries{*this};
        dispatch = emit(node, {Op::Switch, operand(*node.children[0])});
    }
    Jumps outerBreaks = std::exchange(breaks_, {});
    std::vector<Code::Case> cases;
    std::optional<size_t> otherwise;
    for (const Node* child : Nodes{node.children}.subspan(1)) {
        if (child->kind != Kind::Case) {
            statement(*child);
        } else if (const Node* label = child->children[0]) {
            cases.push_back({label->kind == Kind::Text ? int64_t{stringKey(linker_.literal(label->text))}
                                                       : int64_t{label->value.integer},
                             static_cast<int32_t>(here() - (dispatch + 1))});
        } else {
            otherwise = here();
        }
    }
    land({dispatch}, otherwise.value_or(here()));
    land(std::exchange(breaks_, std::move(outerBreaks)), here());
    std::ranges::sort(cases, {}, &Code::Case::label);
    code_.instructions[dispatch].d = static_cast<int32_t>(code_.switches.size());
    code_.switches.push_back(std::move(cases));
}

void Emitter::returnStatement(const Node& origin, const Node* value) {
    const Node undefined{.kind = Kind::Constant, .position = origin.position};
    emit(origin, {Op::Return, operand(value != nullptr ? *value : undefined), variableCount_});
}

void Emitter::schedule(const Node& node) {
    const Nodes operands{node.children};
    if (operands.size() < 2) {
        emit(node, {node.op, operands.empty() ? Register{0} : operand(*operands[0])});
        return;
    }
    const Register first = reserve(operands.size());
    const Nodes values = operands.subspan(2);
    std::vector<Register> held;
    evaluateList(node.op == Op::WaitTill ? operands.first(2) : operands, first, false, held);
    for (const Register value : held) emit(node, {Op::Drop, value});
    emit(node, {node.op, first, static_cast<uint16_t>(values.size())});
    for (size_t index = 0; node.op == Op::WaitTill && index < values.size(); ++index) {
        emit(node, {Op::Assign, operand(*values[index]), static_cast<Register>(first + 2 + index)});
    }
}

}  // namespace oiw::script
