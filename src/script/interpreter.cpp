#include "script/interpreter.h"

#include <algorithm>

#include "script/core_functions.h"
#include "script/operators.h"

// The interpreter's members stay in the processor's registers only if no call is given their address.
#define OIW_INLINE [[gnu::always_inline]] inline

namespace oiw::script {
namespace {

constexpr int64_t coreCallSteps = 10;
constexpr int64_t hostCallSteps = 100;
constexpr int64_t hostFieldSteps = 10;
constexpr int64_t lookUpSteps = 2;

// Member by member. Numbers are written in two small stores, and one wide load would have to wait for them.
OIW_INLINE void copyValue(Value& target, const Value& source) {
    target.index = source.index;
    target.type = source.type;
    if (source.type == Type::Vector) [[unlikely]] {
        target.y = source.y;
        target.z = source.z;
    }
}

OIW_INLINE void setNumber(Value& target, int32_t number) {
    target.type = Type::Int;
    target.integer = number;
}

OIW_INLINE void setNumber(Value& target, float number) {
    target.type = Type::Float;
    target.real = number;
}

OIW_INLINE void setArray(Value& target, uint32_t array) {
    target.type = Type::Array;
    target.index = array;
}

[[noreturn]] void failField(const Heap& heap, const Instruction& access, const Value& owner) {
    base::fail("{} has no field '{}'", describe(heap, owner), heap.text(valueOfKey(access.d).index));
}

std::optional<Value> getHostField(const Context& context, Binding binding, const Instruction& access) {
    context.state.heap.budget.charge(hostFieldSteps);
    return context.host.get(binding, access.c - 1U);
}

bool setHostField(const Context& context, const Value& owner, const Instruction& access, const Value& value) {
    context.state.heap.budget.charge(hostCallSteps);
    Call call{context.machine, owner, {&value, 1}};
    return context.host.set(context.state.heap.objects[owner.index].binding, access.c - 1U, call);
}

Value callBuiltIn(const Context& context, const Instruction& instruction, const Value* registers) {
    CoreCall call{
        {context.machine, instruction.c != 0 ? registers[0] : Value{}, {registers + 1, instruction.b}},
        context.state.heap,
        context.host};
    const bool isCore = instruction.op == Op::CallCore;
    context.state.heap.budget.charge(isCore ? coreCallSteps : hostCallSteps);
    return isCore ? coreFunctions()[instruction.d].run(call) : context.host.call(instruction.d, call);
}

int32_t chooseCase(const Heap& heap, const Instruction& instruction, const Value& value) {
    if (value.type != Type::Int && value.type != Type::String) {
        base::fail("cannot switch on {}", describe(heap, value));
    }
    const int64_t label = value.type == Type::Int ? int64_t{value.integer} : int64_t{stringKey(value.index)};
    const std::vector<Code::Case>& cases = heap.code->switches[instruction.d];
    const auto found = std::ranges::lower_bound(cases, label, {}, &Code::Case::label);
    return found != cases.end() && found->label == label ? found->jump : instruction.e;
}

void setGame(Machine::State& state, const Value& value) {
    if (value.type != Type::Array) base::fail("'game' cannot be {}", describe(state.heap, value));
    state.heap.hold(value);
    state.heap.drop(std::exchange(state.game, value));
}

class Interpreter {
public:
    OIW_INLINE explicit Interpreter(const Context& context)
        : context_{context},
          heap_{context.state.heap},
          stack_{context.state.stack},
          code_{context.state.code->instructions.data()},
          next_{code_ + stack_.calls[--stack_.callCount]},
          registers_{&stack_.registers[stack_.runs.back().base]},
          watchedCall_{stack_.runs.back().firstCall +
                       context.state.threads.deepestWatch(stack_.runs.back().thread)} {}

    OIW_INLINE ~Interpreter() {
        stack_.calls[stack_.callCount++] = static_cast<uint32_t>(next_ - code_);
        stack_.runs.back().base = static_cast<uint32_t>(registers_ - stack_.registers.data());
        heap_.budget.charge(steps_);
    }

    OIW_INLINE const Instruction* run();

private:
    OIW_INLINE Value& at(size_t index) const { return registers_[index]; }
    OIW_INLINE bool mustPause() const { return steps_ > heap_.budget.fuel; }

    // False to pause. Only a jump backwards can make a loop.
    OIW_INLINE bool jumpIf(const Instruction& now, bool test) {
        if (test != (now.c != 0)) return true;
        next_ += now.e;
        return now.e >= 0 || !mustPause();
    }

    OIW_INLINE bool truth(const Value& value) const {
        return value.type == Type::Int ? value.integer != 0 : isTrue(heap_, value);
    }

    OIW_INLINE bool less(const Value& left, const Value& right) const {
        if (left.type == Type::Int && right.type == Type::Int) [[likely]]
            return left.integer < right.integer;
        return isNumber(left) && isNumber(right) ? toReal(left) < toReal(right) : isLess(heap_, left, right);
    }

    OIW_INLINE bool equal(const Value& left, const Value& right) const {
        const bool isPlain = left.type == Type::Int || left.type == Type::String;
        return isPlain && left.type == right.type ? left.index == right.index : isEqual(heap_, left, right);
    }

    template <Op Test>
    OIW_INLINE bool compareWithInt(const Value& left, int32_t right) const {
        if (left.type == Type::Int) [[likely]] {
            return Test == Op::JumpEqualInt  ? left.integer == right
                   : Test == Op::JumpLessInt ? left.integer < right
                                             : left.integer > right;
        }
        const Value other = Value::of(right);
        return Test == Op::JumpEqualInt  ? isEqual(heap_, left, other)
               : Test == Op::JumpLessInt ? isLess(heap_, left, other)
                                         : isLess(heap_, other, left);
    }

    OIW_INLINE void generic(const Instruction& now, Op op, const Value& right) {
        steps_ += 2;
        copyValue(at(now.a), calculate(heap_, op, at(now.b), right));
    }

    template <Op Operation>
    OIW_INLINE void arithmetic(const Instruction& now) {
        const Value& left = at(now.b);
        const Value& right = at(now.c);
        if (left.type == Type::Int && right.type == Type::Int) [[likely]] {
            setNumber(at(now.a), combine<Operation>(left.integer, right.integer));
        } else if (isNumber(left) && isNumber(right)) {
            setNumber(at(now.a), combine<Operation>(toReal(left), toReal(right)));
        } else {
            generic(now, Operation, right);
        }
    }

    template <Op Operation>
    OIW_INLINE void arithmeticWithInt(const Instruction& now, Op otherwise = Operation) {
        const Value& left = at(now.b);
        if (left.type == Type::Int) [[likely]] {
            setNumber(at(now.a), combine<Operation>(left.integer, now.d));
        } else if (left.type == Type::Float) {
            setNumber(at(now.a), combine<Operation>(left.real, static_cast<float>(now.d)));
        } else {
            generic(now, otherwise, Value::of(now.d));
        }
    }

    template <Op Test>
    OIW_INLINE bool incrementThen(const Instruction& now) {
        arithmeticWithInt<Op::Add>(now, Op::Increment);
        const Instruction& test = *next_++;
        ++steps_;
        return jumpIf(test, Test == Op::JumpLess ? less(at(test.a), at(test.b))
                                                 : compareWithInt<Op::JumpLessInt>(at(test.a), test.d));
    }

    OIW_INLINE void divide(const Instruction& now) {
        const Value& left = at(now.b);
        const Value& right = at(now.c);
        if (!isNumber(left) || !isNumber(right) || toReal(right) == 0) [[unlikely]]
            return generic(now, Op::Divide, right);
        const bool areInts = left.type == Type::Int && right.type == Type::Int;
        setNumber(at(now.a),
                  areInts ? divideIntegers(left.integer, right.integer) : toReal(left) / toReal(right));
    }

    template <Op Operation>
    OIW_INLINE void bitwise(const Instruction& now) {
        if (at(now.b).type != Type::Int || at(now.c).type != Type::Int) [[unlikely]]
            return generic(now, Operation, at(now.c));
        setNumber(at(now.a), combineBits(Operation, at(now.b).integer, at(now.c).integer));
    }

    OIW_INLINE int32_t size(const Value& value) const {
        return value.type == Type::Array ? static_cast<int32_t>(heap_.arrays[value.index].table.size)
                                         : sizeOf(heap_, value);
    }

    OIW_INLINE void moduloInt(const Instruction& now) {
        if (at(now.b).type != Type::Int || now.d <= 0) [[unlikely]]
            return generic(now, Op::Modulo, Value::of(now.d));
        setNumber(at(now.a), at(now.b).integer % now.d);
    }

    OIW_INLINE void assign(Value& variable, const Value& value) {
        heap_.hold(value);
        heap_.drop(variable);
        copyValue(variable, value);
    }

    OIW_INLINE void read(Value& target, const Table& table, Key key) {
        if (const Value* found = heap_.tables.find(table, key)) {
            copyValue(target, *found);
        } else {
            target.type = Type::Undefined;
        }
    }

    // For a value whose new owner has been counted.
    OIW_INLINE void write(Table& table, Key key, const Value& value) {
        Value* place = heap_.tables.find(table, key);
        if (value.type == Type::Undefined) [[unlikely]]
            return heap_.store(table, key, {});
        if (place == nullptr) return copyValue(heap_.tables.insert(table, key, heap_.budget), value);
        heap_.drop(*place);
        copyValue(*place, value);
    }

    OIW_INLINE Key key(const Value& index) {
        if (index.type == Type::Int && index.index < 1U << 30) [[likely]]
            return index.index;
        steps_ += lookUpSteps;
        return index.type == Type::String ? stringKey(index.index) : keyOf(heap_, index);
    }

    OIW_INLINE uint32_t open(Value& place) {
        if (!heap_.isOpen(place)) [[unlikely]]
            place = heap_.open(place);
        return place.index;
    }

    OIW_INLINE void getIndex(const Instruction& now) {
        const Value& container = at(now.b);
        if (container.type == Type::Array) [[likely]] {
            read(at(now.a), heap_.arrays[container.index].table, key(at(now.c)));
        } else {
            copyValue(at(now.a), elementOf(heap_, container, at(now.c)));
        }
    }

    OIW_INLINE void setIndex(const Instruction& now) {
        // A copy, because in `a[0] = a` opening changes the value's register.
        Value value;
        copyValue(value, at(now.a));
        const Key index = key(at(now.c));
        if (now.e == 0) heap_.hold(value);
        const uint32_t array = open(at(now.b));
        write(heap_.arrays[array].table, index, value);
    }

    OIW_INLINE void openIndex(const Instruction& now) {
        const Key index = key(at(now.c));
        const uint32_t array = open(at(now.b));
        const Value* found = heap_.tables.find(heap_.arrays[array].table, index);
        setArray(at(now.a), found != nullptr && heap_.isOpen(*found) ? found->index
                                                                     : heap_.openElement(array, index).index);
    }

    OIW_INLINE uint32_t ownerOfField(const Instruction& now) {
        if (at(now.b).type != Type::Object) [[unlikely]]
            failField(heap_, now, at(now.b));
        steps_ += lookUpSteps;
        return at(now.b).index;
    }

    OIW_INLINE bool asksHost(const Instruction& now, uint32_t object) const {
        return now.c != 0 && heap_.objects[object].binding.kind != 0;
    }

    OIW_INLINE void getField(const Instruction& now) {
        const uint32_t object = ownerOfField(now);
        if (asksHost(now, object)) {
            const std::optional<Value> value = getHostField(context_, heap_.objects[object].binding, now);
            if (value) return copyValue(at(now.a), *value);
        }
        read(at(now.a), heap_.objects[object].fields, now.d);
    }

    // False to pause: the host may have ended this thread.
    OIW_INLINE bool setField(const Instruction& now) {
        const uint32_t object = ownerOfField(now);
        if (!asksHost(now, object) || !setHostField(context_, at(now.b), now, at(now.a))) {
            if (now.e == 0) heap_.hold(at(now.a));
            write(heap_.objects[object].fields, now.d, at(now.a));
        }
        return !mustPause();
    }

    OIW_INLINE void openField(const Instruction& now) {
        const uint32_t object = ownerOfField(now);
        if (asksHost(now, object) && getHostField(context_, heap_.objects[object].binding, now)) {
            base::fail("a built-in field's elements cannot be set");
        }
        const Value* found = heap_.tables.find(heap_.objects[object].fields, now.d);
        setArray(at(now.a), found != nullptr && heap_.isOpen(*found) ? found->index
                                                                     : heap_.openField(object, now.d).index);
    }

    OIW_INLINE bool call(const Instruction& now, const Instruction& header) {
        // One place is kept for the callee's own.
        if (stack_.callCount + 1 >= maxCallDepth) [[unlikely]]
            base::fail("calls are nested too deeply");
        if (now.a + header.b > stack_.registers.data() + stack_.registers.size() - registers_) [[unlikely]] {
            const auto base = static_cast<size_t>(registers_ - stack_.registers.data());
            stack_.needRegisters(base + now.a + header.b);
            registers_ = &stack_.registers[base];
        }
        if (now.c == 0) {
            copyValue(at(now.a), at(0));
        } else if (at(now.a).type != Type::Object) {
            checkSelf(heap_, at(now.a));
        }
        stack_.calls[stack_.callCount++] = static_cast<uint32_t>(next_ - code_);
        registers_ += now.a;
        prepareRegisters(heap_, header, registers_, now.b);
        next_ = &header + 1;
        steps_ += header.b;
        return !mustPause();
    }

    // False where the thread ends with it, or watches must.
    OIW_INLINE bool leave(const Instruction& now) {
        for (size_t index = 0; index < now.b; ++index) heap_.drop(at(index));
        if (stack_.callCount <= watchedCall_) [[unlikely]]
            return false;
        copyValue(at(0), at(now.a));
        next_ = code_ + stack_.calls[--stack_.callCount];
        registers_ -= next_[-1].a;
        return true;
    }

    const Context& context_;
    Heap& heap_;
    RunStack& stack_;
    const Instruction* const code_;
    const Instruction* next_;
    Value* registers_;
    const uint32_t watchedCall_;
    int64_t steps_ = 0;
};

const Instruction* Interpreter::run() {
    for (bool goesOn = true; goesOn;) {
        const Instruction& now = *next_++;
        ++steps_;
        switch (now.op) {
        case Op::LoadConstant: at(now.a) = heap_.code->constants[now.d]; break;
        case Op::LoadInt: setNumber(at(now.a), now.d); break;
        case Op::LoadGame: at(now.a) = context_.state.game; break;
        case Op::NewArray: copyValue(at(now.a), heap_.newArray()); break;
        case Op::MakeVector: copyValue(at(now.a), makeVector(heap_, at(now.b), at(now.c), at(now.d))); break;
        case Op::Move: copyValue(at(now.a), at(now.b)); break;
        case Op::Assign: assign(at(now.a), at(now.b)); break;
        case Op::Hold: heap_.hold(at(now.a)); break;
        case Op::Drop: heap_.drop(at(now.a)); break;

        case Op::Add: arithmetic<Op::Add>(now); break;
        case Op::Subtract: arithmetic<Op::Subtract>(now); break;
        case Op::Multiply: arithmetic<Op::Multiply>(now); break;
        case Op::Divide: divide(now); break;
        case Op::Modulo: generic(now, Op::Modulo, at(now.c)); break;
        case Op::BitAnd: bitwise<Op::BitAnd>(now); break;
        case Op::BitOr: bitwise<Op::BitOr>(now); break;
        case Op::BitXor: bitwise<Op::BitXor>(now); break;
        case Op::ShiftLeft: bitwise<Op::ShiftLeft>(now); break;
        case Op::ShiftRight: bitwise<Op::ShiftRight>(now); break;
        case Op::AddInt: arithmeticWithInt<Op::Add>(now); break;
        case Op::SubtractInt: arithmeticWithInt<Op::Subtract>(now); break;
        case Op::MultiplyInt: arithmeticWithInt<Op::Multiply>(now); break;
        case Op::ModuloInt: moduloInt(now); break;
        case Op::Increment: arithmeticWithInt<Op::Add>(now, Op::Increment); break;
        case Op::Complement: copyValue(at(now.a), complement(heap_, at(now.b))); break;

        case Op::Jump: goesOn = jumpIf(now, now.c != 0); break;
        case Op::JumpTrue: goesOn = jumpIf(now, truth(at(now.a))); break;
        case Op::JumpDefined: goesOn = jumpIf(now, heap_.isDefined(at(now.a))); break;
        case Op::JumpEqual: goesOn = jumpIf(now, equal(at(now.a), at(now.b))); break;
        case Op::JumpLess: goesOn = jumpIf(now, less(at(now.a), at(now.b))); break;
        case Op::JumpEqualInt:
            goesOn = jumpIf(now, compareWithInt<Op::JumpEqualInt>(at(now.a), now.d));
            break;
        case Op::JumpLessInt: goesOn = jumpIf(now, compareWithInt<Op::JumpLessInt>(at(now.a), now.d)); break;
        case Op::JumpGreaterInt:
            goesOn = jumpIf(now, compareWithInt<Op::JumpGreaterInt>(at(now.a), now.d));
            break;
        case Op::Switch: next_ += chooseCase(heap_, now, at(now.a)); break;

        case Op::IncrementThenLess: goesOn = incrementThen<Op::JumpLess>(now); break;
        case Op::IncrementThenLessInt: goesOn = incrementThen<Op::JumpLessInt>(now); break;

        case Op::Size: setNumber(at(now.a), size(at(now.b))); break;
        case Op::GetIndex: getIndex(now); break;
        case Op::SetIndex: setIndex(now); break;
        case Op::OpenIndex: openIndex(now); break;
        case Op::GetField: getField(now); break;
        case Op::SetField: goesOn = setField(now); break;
        case Op::OpenField: openField(now); break;
        case Op::SetGame: setGame(context_.state, at(now.a)); break;
        case Op::OpenGame: setArray(at(now.a), open(context_.state.game)); break;

        case Op::Call: goesOn = call(now, code_[now.d]); break;
        case Op::CallPointer: goesOn = call(now, calleeOf(heap_, now, registers_)); break;
        case Op::CallCore:
        case Op::CallHost:
            copyValue(at(now.a), callBuiltIn(context_, now, &at(now.a)));
            goesOn = !mustPause();
            break;
        case Op::Return:
            if (!leave(now)) return next_ - 1;
            break;
        default: return next_ - 1;
        }
    }
    return nullptr;
}

}  // namespace

const Instruction* interpret(const Context& context) {
    return Interpreter{context}.run();
}

const Instruction& calleeOf(const Heap& heap, const Instruction& call, const Value* registers) {
    const Code& code = *heap.code;
    if (call.op == Op::Call || call.op == Op::Start) return code.instructions[call.d];
    const Value& pointer = registers[call.d];
    if (pointer.type != Type::Function) base::fail("cannot call {}", describe(heap, pointer));
    return code.instructions[code.functions[pointer.index].header];
}

void checkSelf(const Heap& heap, const Value& self) {
    // The original takes an array for an object here, and some scripts rely on it.
    if (self.type != Type::Object && self.type != Type::Array) {
        base::fail("cannot call a function on {}", describe(heap, self));
    }
}

}  // namespace oiw::script
