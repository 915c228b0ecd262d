#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "script/limits.h"
#include "script/parser.h"

namespace oiw::script {
namespace {

struct BinaryOperator {
    std::string_view symbol;
    int precedence = 0;
    Node::Kind kind = Node::Kind::Arithmetic;
    Op op = Op::Header;
    bool isNegated = false;
};

constexpr BinaryOperator binaryOperators[] = {
    {"||", 1, Node::Kind::Or},
    {"&&", 2, Node::Kind::And},
    {.symbol = "|", .precedence = 3, .op = Op::BitOr},
    {.symbol = "^", .precedence = 4, .op = Op::BitXor},
    {.symbol = "&", .precedence = 5, .op = Op::BitAnd},
    {"==", 6, Node::Kind::Equal},
    {.symbol = "!=", .precedence = 6, .kind = Node::Kind::Equal, .isNegated = true},
    {"<", 7, Node::Kind::Less},
    {">", 7, Node::Kind::Greater},
    {.symbol = "<=", .precedence = 7, .kind = Node::Kind::Greater, .isNegated = true},
    {.symbol = ">=", .precedence = 7, .kind = Node::Kind::Less, .isNegated = true},
    {.symbol = "<<", .precedence = 8, .op = Op::ShiftLeft},
    {.symbol = ">>", .precedence = 8, .op = Op::ShiftRight},
    {.symbol = "+", .precedence = 9, .op = Op::Add},
    {.symbol = "-", .precedence = 9, .op = Op::Subtract},
    {.symbol = "*", .precedence = 10, .op = Op::Multiply},
    {.symbol = "/", .precedence = 10, .op = Op::Divide},
    {.symbol = "%", .precedence = 10, .op = Op::Modulo},
};

const BinaryOperator* findBinaryOperator(std::string_view symbol) {
    const auto* found = std::ranges::find(binaryOperators, symbol, &BinaryOperator::symbol);
    return found == std::end(binaryOperators) ? nullptr : found;
}

}  // namespace

Node* Parser::addExpression(Kind kind, Position position, std::vector<const Node*> children, Op op) {
    Node* node = add(kind, position, std::move(children), op);
    node->hasCall = kind == Kind::Call || kind == Kind::CallPointer;
    for (const Node* child : node->children) {
        if (child == nullptr) continue;
        node->hasCall = node->hasCall || child->hasCall;
        node->weight = std::max(node->weight, child->weight);
    }
    node->weight += 1 + static_cast<int>(node->children.size());
    if (node->weight > maxExpressionWeight) throw SyntaxError{position, "this expression is too long"};
    return node;
}

Node* Parser::addConstant(Position position, Value value) {
    Node* node = add(Kind::Constant, position);
    node->value = value;
    return node;
}

Node* Parser::addText(const Token& token, Type type) {
    Node* node = add(Kind::Text, token.position);
    node->value.type = type;
    node->text = token.text;
    return node;
}

const Node* Parser::expression(int lowestPrecedence) {
    const Node* left = unary();
    while (peek().kind == Token::Kind::Symbol) {
        const BinaryOperator* binary = findBinaryOperator(peek().text);
        if (binary == nullptr || binary->precedence < lowestPrecedence) break;
        const Nested nested{*this};
        const Position position = take().position;
        left = addExpression(binary->kind, position, {left, expression(binary->precedence + 1)}, binary->op);
        if (binary->isNegated) left = addExpression(Kind::Not, position, {left});
    }
    return left;
}

const Node* Parser::assignment(const Node* place) {
    const Token& symbol = peek();
    const Position position = symbol.position;
    const Node* value = nullptr;
    const BinaryOperator* compound = symbol.kind == Token::Kind::Symbol && symbol.text.ends_with('=')
                                         ? findBinaryOperator(symbol.text.substr(0, symbol.text.size() - 1))
                                         : nullptr;
    // The last two evaluate the place twice, as the original does.
    if (accept("=")) {
        value = expression();
    } else if (accept("++") || accept("--")) {
        const Node* step = addConstant(position, Value::of(symbol.text == "++" ? 1 : -1));
        value = addExpression(Kind::Arithmetic, position, {place, step}, Op::Increment);
    } else if (compound != nullptr && compound->kind == Kind::Arithmetic) {
        take();
        value = addExpression(Kind::Arithmetic, position, {place, expression()}, compound->op);
    } else {
        failExpecting("an assignment or a call");
    }

    const Node* root = place;
    while (root->kind == Kind::Index) root = root->children[0];
    if (root->kind == Kind::Variable && root->value.index != 0) {
        variables_[root->value.index - 1].isSet = true;
    } else if (root->kind != Kind::Field && root->kind != Kind::Game) {
        throw SyntaxError{position, "only a variable, field or element can be assigned to"};
    }
    return add(Kind::Assign, position, {place, value});
}

const Node* Parser::unary() {
    const Nested nested{*this};
    const Position position = peek().position;
    if (accept("!")) return addExpression(Kind::Not, position, {unary()});
    if (accept("~")) return addExpression(Kind::Complement, position, {unary()});
    if (!accept("-")) return postfix();
    if (peek().kind == Token::Kind::Int || peek().kind == Token::Kind::Float) return number(true);
    return addExpression(Kind::Arithmetic, position, {addConstant(position, Value::of(0)), unary()},
                         Op::Subtract);
}

const Node* Parser::postfix() {
    const Node* node = primary();
    while (true) {
        const Position position = peek().position;
        if (isAt("thread") || isAtPointerCall() || isAtNamedCall()) {
            node = call(node);
        } else if (accept("[")) {
            node = addExpression(Kind::Index, position, {node, expression()});
            expect("]");
        } else if (accept(".size")) {
            node = addExpression(Kind::Size, position, {node});
        } else if (accept(".")) {
            const Token& name =
                peek().kind == Token::Kind::Keyword ? take() : expect(Token::Kind::Name, "a field");
            Node* field = addExpression(Kind::Field, position, {node});
            field->text = name.text;
            node = field;
        } else {
            return node;
        }
    }
}

const Node* Parser::primary() {
    const Token& token = peek();
    if (isAt("thread") || isAtPointerCall()) return call(nullptr);
    if (token.kind == Token::Kind::Path || isAtNamedCall() || isAt("::")) {
        const size_t length = isAt("::") ? 2 : isAt("::", 1) ? 3 : 1;
        return isAt("(", length) ? call(nullptr) : functionName();
    }
    switch (token.kind) {
    case Token::Kind::Int:
    case Token::Kind::Float: return number(false);
    case Token::Kind::String: return addText(take(), Type::String);
    case Token::Kind::LocalizedString: return addText(take(), Type::LocalizedString);
    case Token::Kind::Keyword: return keywordValue();
    case Token::Kind::Name: {
        Variable& named = variable(take());
        if (!named.firstUse && !isSkipping()) named.firstUse = token.position;
        Node* node = add(Kind::Variable, token.position);
        node->value.index = named.index;
        return node;
    }
    default: break;
    }
    if (isAt("(")) return parenthesized();
    if (accept("[")) {
        expect("]");
        return add(Kind::EmptyArray, token.position);
    }
    if (!isAt("%") && !isAt("#animtree")) failExpecting("a value");
    if (!hasAnimTree_) throw SyntaxError{token.position, "an animation needs #using_animtree before it"};
    if (accept("%")) return addText(expect(Token::Kind::Name, "an animation"), Type::Animation);
    Node* tree = addText(take(), Type::Animation);
    tree->text = animTree_;
    return tree;
}

const Node* Parser::keywordValue() {
    const Position position = peek().position;
    if (accept("self")) return add(Kind::Variable, position);
    if (accept("game")) return add(Kind::Game, position);
    if (accept("level")) return addConstant(position, reference(Type::Object, levelObject));
    if (accept("anim")) return addConstant(position, reference(Type::Object, animObject));
    if (accept("true")) return addConstant(position, Value::of(1));
    if (accept("false")) return addConstant(position, Value::of(0));
    if (accept("undefined")) return addConstant(position, {});
    failExpecting("a value");
}

const Node* Parser::number(bool isNegative) {
    const Token& token = take();
    if (token.kind == Token::Kind::Float) {
        const std::optional<float> real = base::parseFloat(token.text);
        if (!real) throw SyntaxError{token.position, "this number is out of range"};
        return addConstant(token.position, Value::of(isNegative ? -*real : *real));
    }
    // One that is too large wraps around, as in the original.
    uint32_t bits = 0;
    for (const char digit : token.text) bits = bits * 10 + static_cast<uint32_t>(digit - '0');
    return addConstant(token.position, Value::of(static_cast<int32_t>(isNegative ? 0 - bits : bits)));
}

const Node* Parser::parenthesized() {
    const Position position = peek().position;
    std::vector<const Node*> parts;
    arguments(parts);
    if (parts.size() == 1) return parts[0];
    if (parts.size() != 3) throw SyntaxError{position, "a vector has three parts"};
    return addExpression(Kind::Vector, position, std::move(parts));
}

const Node* Parser::functionName() {
    Node* node = add(Kind::Function, peek().position);
    if (peek().kind == Token::Kind::Path || (peek().kind == Token::Kind::Name && isAt("::", 1))) {
        if (!isSkipping()) file_.farFiles.push_back(&peek());
        node->path = take().text;
        expect("::");
    } else {
        accept("::");
    }
    node->text = expect(Token::Kind::Name, "a function's name").text;
    return node;
}

// An odd run of brackets opens an index first, as in `list[[[choose]]()]`.
bool Parser::isAtPointerCall() const {
    size_t count = 0;
    while (count <= 2 * static_cast<size_t>(maxNesting) && isAt("[", count)) ++count;
    return count > 0 && count % 2 == 0;
}

bool Parser::isAtNamedCall() const {
    return peek().kind == Token::Kind::Path ||
           (peek().kind == Token::Kind::Name && (isAt("(", 1) || isAt("::", 1)));
}

const Node* Parser::call(const Node* self) {
    const bool isThread = accept("thread");
    const Position position = peek().position;
    const bool isPointer = accept("[");
    std::vector<const Node*> children;
    if (isPointer) {
        expect("[");
        children = {expression(), self};
        expect("]");
        expect("]");
    } else {
        children = {functionName(), self};
    }
    arguments(children);
    if (isPointer) {
        return addExpression(Kind::CallPointer, position, std::move(children),
                             isThread ? Op::StartPointer : Op::CallPointer);
    }
    return addExpression(Kind::Call, position, std::move(children), isThread ? Op::Start : Op::Call);
}

void Parser::arguments(std::vector<const Node*>& list) {
    expect("(");
    if (accept(")")) return;
    size_t count = 0;
    do {
        if (++count > maxArguments) {
            throw SyntaxError{peek().position, fmt::format("more than {} arguments", maxArguments)};
        }
        list.push_back(expression());
    } while (accept(","));
    expect(")");
}

}  // namespace oiw::script
