// A recursive-descent parser, in two files: one for expressions, one for statements and functions.
#pragma once

#include <optional>

#include "script/syntax.h"

namespace oiw::script {

class Parser {
public:
    Parser(FileSyntax& file, CompileOptions options) : file_{file}, options_{options} {}

    void parseFile();

private:
    using Kind = Node::Kind;

    struct Variable {
        std::string_view name;
        uint32_t index = 0;  // of its register
        bool isSet = false;
        std::optional<Position> firstUse;
    };

    // Counts one level of nesting while it lives.
    class Nested {
    public:
        explicit Nested(Parser& parser);
        ~Nested() { --parser_.nesting_; }

    private:
        Parser& parser_;
    };

    const Token& peek(size_t ahead = 0) const;
    const Token& take();
    // For keywords and symbols.
    bool isAt(std::string_view text, size_t ahead = 0) const;
    bool accept(std::string_view text);
    void expect(std::string_view text);
    const Token& expect(Token::Kind kind, std::string_view what);
    [[noreturn]] void failExpecting(std::string_view what) const;

    Node* add(Kind kind, Position position, std::vector<const Node*> children = {}, Op op = Op::Header);
    Node* addExpression(Kind kind, Position position, std::vector<const Node*> children, Op op = Op::Header);
    Node* addConstant(Position position, Value value);
    Node* addText(const Token& token, Type type);
    Variable& variable(const Token& name);
    // Developer blocks are parsed in any case, but leave nothing behind unless they are to run.
    bool isSkipping() const { return isInDeveloperBlock_ && !options_.developer; }

    const Node* expression(int lowestPrecedence = 1);
    const Node* unary();
    const Node* postfix();
    const Node* primary();
    const Node* keywordValue();
    const Node* number(bool isNegative);
    const Node* parenthesized();
    const Node* functionName();
    bool isAtPointerCall() const;
    bool isAtNamedCall() const;
    const Node* call(const Node* self);
    void arguments(std::vector<const Node*>& list);

    void function();
    const Node* statement();
    const Node* block(std::string_view closer);
    const Node* developerBlock();
    const Node* ifStatement();
    const Node* loop();
    const Node* switchStatement();
    const Node* simpleStatement();
    const Node* assignment(const Node* place);
    const Node* event(const Node* object, Op op);
    const Node* condition();

    FileSyntax& file_;
    CompileOptions options_;
    size_t at_ = 0;
    int nesting_ = 0;
    bool isInDeveloperBlock_ = false;
    bool hasAnimTree_ = false;
    std::string_view animTree_;

    std::vector<Variable> variables_;
    std::map<std::string_view, size_t> variablesByName_;
    bool canBreak_ = false;
    bool canContinue_ = false;
};

}  // namespace oiw::script
