#include "formats/zone/expression.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "base/error.h"
#include "formats/zone/layout.h"
#include "formats/zone/tokens.h"

namespace oiw::formats::zone {
namespace {

template <typename T>
int64_t loadAs(const uint8_t* bytes) {
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

int64_t checkedProduct(int64_t left, int64_t right) {
    constexpr int64_t largestFactor = int64_t{1} << 30;
    if (std::abs(left) > largestFactor || std::abs(right) > largestFactor) {
        base::fail("a count of {} times {} is out of range", left, right);
    }
    return left * right;
}

}  // namespace

int64_t loadInteger(const Type& type, const uint8_t* bytes) {
    const bool isSigned = type.kind == Type::Kind::Signed;
    switch (type.size) {
    case 1: return isSigned ? loadAs<int8_t>(bytes) : loadAs<uint8_t>(bytes);
    case 2: return isSigned ? loadAs<int16_t>(bytes) : loadAs<uint16_t>(bytes);
    default: return isSigned ? loadAs<int32_t>(bytes) : loadAs<uint32_t>(bytes);
    }
}

Expression Expression::parse(Tokens& tokens) {
    Expression expression;
    expression.parseOperators(tokens, 0);
    return expression;
}

int Expression::add(Term term) {
    terms_.push_back(std::move(term));
    return static_cast<int>(terms_.size()) - 1;
}

int Expression::parseOperators(Tokens& tokens, int lowestPrecedence) {
    struct Operator {
        std::string_view sign;
        Operation operation;
        int precedence;
    };
    static constexpr std::array<Operator, 12> operators{{
        {"||", Operation::Or, 0},
        {"&&", Operation::And, 1},
        {"==", Operation::Equal, 2},
        {"!=", Operation::Unequal, 2},
        {"<", Operation::Less, 3},
        {"<=", Operation::AtMost, 3},
        {">", Operation::Greater, 3},
        {">=", Operation::AtLeast, 3},
        {"+", Operation::Add, 4},
        {"-", Operation::Subtract, 4},
        {"*", Operation::Multiply, 5},
        {"/", Operation::Divide, 5},
    }};
    int left = parseOperand(tokens);
    for (;;) {
        const auto* found = std::find_if(operators.begin(), operators.end(),
                                         [&](const Operator& each) { return each.sign == tokens.peek(); });
        if (found == operators.end() || found->precedence < lowestPrecedence) {
            return left;
        }
        tokens.next();
        Term term;
        term.operation = found->operation;
        term.left = left;
        term.right = parseOperators(tokens, found->precedence + 1);
        left = add(std::move(term));
    }
}

int Expression::parseOperand(Tokens& tokens) {
    if (tokens.accept("(")) {
        const int inner = parseOperators(tokens, 0);
        tokens.expect(")");
        return inner;
    }
    Term term;
    if (tokens.atNumber()) {
        term.constant = tokens.number();
        return add(std::move(term));
    }
    term.operation = Operation::Read;
    term.fieldName = tokens.word();
    if (tokens.accept(".")) {
        term.ownerName = term.fieldName;
        term.fieldName = tokens.word();
    }
    if (tokens.accept("[")) {
        term.left = parseOperators(tokens, 0);
        tokens.expect("]");
    }
    if (tokens.accept("else")) {
        term.right = parseOperand(tokens);
    }
    return add(std::move(term));
}

void Expression::bind(const Layout& layout, const Type& owner) {
    for (Term& term : terms_) {
        if (term.operation != Operation::Read) {
            continue;
        }
        term.owner = term.ownerName.empty() ? &owner : &layout.type(term.ownerName);
        term.field = &term.owner->field(term.fieldName);
        if (term.field->storage != Field::Storage::Value || !term.field->type->isInteger()) {
            throw std::logic_error("zone layout: " + term.fieldName + " is not an integer");
        }
    }
}

int64_t Expression::evaluate(const Scope& scope) const {
    return value(static_cast<int>(terms_.size()) - 1, scope);
}

int64_t Expression::read(const Term& term, const Scope& scope) const {
    const Scope* owner = &scope;
    while (owner != nullptr && owner->type != term.owner) {
        owner = owner->outer;
    }
    if (owner == nullptr && term.right >= 0) {
        return value(term.right, scope);
    }
    if (owner == nullptr) {
        throw std::logic_error("zone layout: no enclosing " + term.owner->name);
    }
    const Field& field = *term.field;
    const int64_t index = term.left < 0 ? 0 : value(term.left, scope);
    if (index < 0 || index >= field.repeat) {
        base::fail("{} has no element {}", field.name, index);
    }
    return loadInteger(*field.type, owner->bytes + field.offset + index * field.stride);
}

int64_t Expression::value(int index, const Scope& scope) const {
    const Term& term = terms_[static_cast<size_t>(index)];
    if (term.operation == Operation::Constant) {
        return term.constant;
    }
    if (term.operation == Operation::Read) {
        return read(term, scope);
    }
    const int64_t left = value(term.left, scope);
    const int64_t right = value(term.right, scope);
    const auto truth = [](bool holds) -> int64_t { return holds ? 1 : 0; };
    switch (term.operation) {
    case Operation::Or: return truth(left != 0 || right != 0);
    case Operation::And: return truth(left != 0 && right != 0);
    case Operation::Equal: return truth(left == right);
    case Operation::Unequal: return truth(left != right);
    case Operation::Less: return truth(left < right);
    case Operation::AtMost: return truth(left <= right);
    case Operation::Greater: return truth(left > right);
    case Operation::AtLeast: return truth(left >= right);
    case Operation::Add: return left + right;
    case Operation::Subtract: return left - right;
    case Operation::Multiply: return checkedProduct(left, right);
    default:
        if (right == 0) {
            base::fail("a count is divided by zero");
        }
        return left / right;
    }
}

}  // namespace oiw::formats::zone
