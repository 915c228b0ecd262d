// CoD4's grouping is kept, as its menus were written against it: `&&` and `||` bind alike, and operators that
// bind alike group to the right, unless the same `-`, `/` or `%` repeats. So 9 - 2 + 3 is 4.
#include "menu/expression.h"

#include <compare>

#include "base/text.h"

namespace oiw::menu {
namespace {

using Op = assets::MenuOperator;

constexpr size_t longestText = 4096;

bool opensBracket(Op op) {
    return op == Op::OpenBracket || op >= Op::Sin;
}

// The higher binds the tighter.
int strengthOf(Op op) {
    switch (op) {
    case Op::Not:
    case Op::BitNot: return 9;
    case Op::Multiply:
    case Op::Divide:
    case Op::Remainder: return 8;
    case Op::Add:
    case Op::Subtract: return 7;
    case Op::ShiftLeft:
    case Op::ShiftRight: return 6;
    case Op::Less:
    case Op::AtMost:
    case Op::Greater:
    case Op::AtLeast: return 5;
    case Op::Equal:
    case Op::Unequal: return 4;
    case Op::BitAnd: return 3;
    case Op::BitOr: return 2;
    default: return 1;
    }
}

bool isText(const Value& value) {
    return std::holds_alternative<std::string>(value);
}

bool areWhole(const Value& a, const Value& b) {
    return std::holds_alternative<int>(a) && std::holds_alternative<int>(b);
}

std::partial_ordering compare(const Value& a, const Value& b) {
    if (isText(a) && isText(b)) return base::toLower(toText(a)) <=> base::toLower(toText(b));
    if (areWhole(a, b)) return toInt(a) <=> toInt(b);
    return toFloat(a) <=> toFloat(b);
}

// Whole numbers stay whole, and wrap round.
Value arithmetic(const Value& a, const Value& b, auto apply) {
    if (areWhole(a, b)) return static_cast<int>(apply(int64_t{toInt(a)}, int64_t{toInt(b)}));
    return apply(toFloat(a), toFloat(b));
}

Value combine(Op op, const Value& a, const Value& b) {
    switch (op) {
    case Op::Add:
        if (isText(a) || isText(b)) return (toText(a) + toText(b)).substr(0, longestText);
        return arithmetic(a, b, std::plus{});
    case Op::Subtract: return arithmetic(a, b, std::minus{});
    case Op::Multiply: return arithmetic(a, b, std::multiplies{});
    case Op::Divide: return isTrue(b) ? toFloat(a) / toFloat(b) : 0.0F;
    case Op::Remainder: return toInt(b) != 0 ? static_cast<int>(int64_t{toInt(a)} % toInt(b)) : toInt(a);
    case Op::Less: return int{std::is_lt(compare(a, b))};
    case Op::AtMost: return int{std::is_lteq(compare(a, b))};
    case Op::Greater: return int{std::is_gt(compare(a, b))};
    case Op::AtLeast: return int{std::is_gteq(compare(a, b))};
    case Op::Equal: return int{std::is_eq(compare(a, b))};
    case Op::Unequal: return int{std::is_neq(compare(a, b))};
    case Op::And: return int{isTrue(a) && isTrue(b)};
    case Op::Or: return int{isTrue(a) || isTrue(b)};
    case Op::BitAnd: return toInt(a) & toInt(b);
    case Op::BitOr: return toInt(a) | toInt(b);
    case Op::ShiftLeft: return toInt(a) << (toInt(b) & 31);
    case Op::ShiftRight: return toInt(a) >> (toInt(b) & 31);
    case Op::Not: return int{!isTrue(b)};
    case Op::BitNot: return ~toInt(b);
    default: return b;
    }
}

class Evaluator {
public:
    Evaluator(const Session& session, const Panel& panel) : session_{session}, panel_{panel} {}

    void feed(const Value& operand) {
        values_.push_back(operand);
        wantsOperand_ = false;
    }

    void feed(Op op) {
        if (op == Op::Nothing) return;
        if (op == Op::CloseBracket) {
            closeBracket();
            return;
        }
        if (op == Op::Comma) {
            reduceWhile([](const Pending&) { return true; });
        } else if (opensBracket(op)) {
            pending_.push_back({op, 0, values_.size()});
        } else if (wantsOperand_) {
            // A sign has 0 on its left. One that follows an operator belongs to the next operand alone.
            const bool leads = op == Op::Subtract && (pending_.empty() || opensBracket(pending_.back().op));
            values_.emplace_back(0);
            pending_.push_back({op, strengthOf(leads ? op : Op::Not)});
        } else {
            const bool groupsLeft = op == Op::Subtract || op == Op::Divide || op == Op::Remainder;
            reduceWhile([&](const Pending& last) {
                return last.strength > strengthOf(op) || (groupsLeft && last.op == op);
            });
            pending_.push_back({op, strengthOf(op)});
        }
        wantsOperand_ = true;
    }

    Value finish() {
        while (!pending_.empty()) closeBracket();
        return pop();
    }

private:
    struct Pending {
        Op op = Op::Nothing;
        int strength = 0;
        size_t firstValue = 0;  // of a bracket
    };

    Value pop() {
        if (values_.empty()) return 0;
        Value last = std::move(values_.back());
        values_.pop_back();
        return last;
    }

    void reduceWhile(auto condition) {
        while (!pending_.empty() && !opensBracket(pending_.back().op) && condition(pending_.back())) {
            const Value right = pop();
            const Value left = pop();
            values_.push_back(combine(pending_.back().op, left, right));
            pending_.pop_back();
        }
    }

    void closeBracket() {
        reduceWhile([](const Pending&) { return true; });
        wantsOperand_ = false;
        if (pending_.empty()) return;
        const Pending bracket = pending_.back();
        pending_.pop_back();
        if (bracket.op == Op::OpenBracket) return;
        const size_t first = std::min(bracket.firstValue, values_.size());
        Value result = callFunction(session_, panel_, bracket.op, std::span{values_}.subspan(first));
        values_.resize(first);
        values_.push_back(std::move(result));
    }

    const Session& session_;
    const Panel& panel_;
    std::vector<Value> values_;
    std::vector<Pending> pending_;
    bool wantsOperand_ = true;
};

}  // namespace

Value evaluate(const Session& session, const Panel& panel, const assets::MenuExpression& expression) {
    Evaluator evaluator{session, panel};
    for (const assets::MenuToken& token : expression) {
        if (const auto* text = std::get_if<std::string>(&token)) {
            evaluator.feed(decode(*text, session.options.codePage));
        } else {
            std::visit([&](const auto& held) { evaluator.feed(held); }, token);
        }
    }
    return evaluator.finish();
}

}  // namespace oiw::menu
