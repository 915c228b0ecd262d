#include "script/parser.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "script/limits.h"

namespace oiw::script {

void parse(FileSyntax& file, CompileOptions options) {
    Parser{file, options}.parseFile();
}

Parser::Nested::Nested(Parser& parser) : parser_{parser} {
    if (++parser.nesting_ > maxNesting)
        throw SyntaxError{parser.peek().position, "this is nested too deeply"};
}

const Token& Parser::peek(size_t ahead) const {
    return file_.tokens[std::min(at_ + ahead, file_.tokens.size() - 1)];
}

const Token& Parser::take() {
    const Token& token = peek();
    ++at_;
    return token;
}

bool Parser::isAt(std::string_view text, size_t ahead) const {
    const Token& token = peek(ahead);
    return (token.kind == Token::Kind::Symbol || token.kind == Token::Kind::Keyword) && token.text == text;
}

bool Parser::accept(std::string_view text) {
    if (!isAt(text)) return false;
    ++at_;
    return true;
}

void Parser::expect(std::string_view text) {
    if (!accept(text)) failExpecting(fmt::format("'{}'", text));
}

const Token& Parser::expect(Token::Kind kind, std::string_view what) {
    if (peek().kind != kind) failExpecting(what);
    return take();
}

void Parser::failExpecting(std::string_view what) const {
    const Token& token = peek();
    std::string found = fmt::format("'{:.40}'", token.text);
    if (token.kind == Token::Kind::End) found = "the end of the file";
    if (token.kind == Token::Kind::String || token.kind == Token::Kind::LocalizedString) found = "a string";
    throw SyntaxError{token.position, fmt::format("expected {}, found {}", what, found)};
}

Node* Parser::add(Kind kind, Position position, std::vector<const Node*> children, Op op) {
    return &file_.nodes.emplace_back(
        Node{.kind = kind, .op = op, .position = position, .children = std::move(children)});
}

Parser::Variable& Parser::variable(const Token& name) {
    const auto [entry, isNew] = variablesByName_.try_emplace(name.text, variables_.size());
    if (isNew) {
        if (variables_.size() == maxLocals) throw SyntaxError{name.position, "too many variables"};
        variables_.push_back({name.text, static_cast<uint32_t>(variables_.size() + 1)});
    }
    return variables_[entry->second];
}

void Parser::parseFile() {
    while (peek().kind != Token::Kind::End) {
        if (accept("#include")) {
            const Token& path =
                peek().kind == Token::Kind::Name ? take() : expect(Token::Kind::Path, "a path");
            if (file_.includes.size() == maxIncludes) throw SyntaxError{path.position, "too many includes"};
            if (!isSkipping()) file_.includes.push_back(&path);
            expect(";");
        } else if (accept("#using_animtree")) {
            expect("(");
            animTree_ = expect(Token::Kind::String, "a string").text;
            hasAnimTree_ = true;
            expect(")");
            expect(";");
        } else if (accept(isInDeveloperBlock_ ? "#/" : "/#")) {
            isInDeveloperBlock_ = !isInDeveloperBlock_;
        } else {
            function();
        }
    }
    if (isInDeveloperBlock_) failExpecting("'#/'");

    std::set<std::string_view> names;
    for (const FunctionSyntax& function : file_.functions) {
        if (!names.insert(function.name).second) {
            throw SyntaxError{function.position, fmt::format("'{}' is defined twice", function.name)};
        }
    }
}

void Parser::function() {
    const Token& name = expect(Token::Kind::Name, "a function");
    variables_.clear();
    variablesByName_.clear();
    expect("(");
    while (!accept(")")) {
        if (!variables_.empty()) expect(",");
        const Token& parameter = expect(Token::Kind::Name, "a parameter");
        // Of two with one name the later counts, but the earlier still takes its argument.
        variablesByName_.erase(parameter.text);
        variable(parameter).isSet = true;
    }
    const auto parameterCount = static_cast<uint16_t>(variables_.size());
    expect("{");
    const Node* body = block("}");
    if (isSkipping()) return;

    for (const Variable& named : variables_) {
        if (named.firstUse && !named.isSet) {
            throw SyntaxError{*named.firstUse, fmt::format("the variable '{}' is never set", named.name)};
        }
    }
    file_.functions.push_back(
        {name.text, name.position, parameterCount, static_cast<uint16_t>(variables_.size() + 1), body});
}

const Node* Parser::statement() {
    const Nested nested{*this};
    const Position position = peek().position;
    if (accept("{")) return block("}");
    if (isAt("/#")) return developerBlock();
    if (isAt("if")) return ifStatement();
    if (isAt("while") || isAt("for")) return loop();
    if (isAt("switch")) return switchStatement();
    const Node* node = isAt(";") ? add(Kind::Block, position) : simpleStatement();
    expect(";");
    return node;
}

const Node* Parser::block(std::string_view closer) {
    Node* node = add(Kind::Block, peek().position);
    while (!accept(closer)) {
        if (peek().kind == Token::Kind::End) failExpecting(fmt::format("'{}'", closer));
        node->children.push_back(statement());
    }
    return node;
}

const Node* Parser::developerBlock() {
    const Position position = take().position;
    const bool wasInside = std::exchange(isInDeveloperBlock_, true);
    const Node* node = block("#/");
    isInDeveloperBlock_ = wasInside;
    return options_.developer ? node : add(Kind::Block, position);
}

const Node* Parser::condition() {
    expect("(");
    const Node* node = expression();
    expect(")");
    return node;
}

// A chain of `else if` is one node, so its length does not count as nesting.
const Node* Parser::ifStatement() {
    Node* node = add(Kind::If, peek().position);
    while (accept("if")) {
        node->children.push_back(condition());
        node->children.push_back(statement());
        if (!accept("else")) return node;
    }
    node->children.push_back(statement());
    return node;
}

const Node* Parser::loop() {
    Node* node = add(Kind::Loop, peek().position, {nullptr, nullptr, nullptr, nullptr});
    if (accept("while")) {
        node->children[1] = condition();
    } else {
        take();
        expect("(");
        if (!isAt(";")) node->children[0] = simpleStatement();
        expect(";");
        if (!isAt(";")) node->children[1] = expression();
        expect(";");
        if (!isAt(")")) node->children[2] = simpleStatement();
        expect(")");
    }
    const bool couldBreak = std::exchange(canBreak_, true);
    const bool couldContinue = std::exchange(canContinue_, true);
    node->children[3] = statement();
    canBreak_ = couldBreak;
    canContinue_ = couldContinue;
    return node;
}

const Node* Parser::switchStatement() {
    Node* node = add(Kind::Switch, take().position);
    node->children.push_back(condition());
    expect("{");
    const bool couldBreak = std::exchange(canBreak_, true);
    std::set<std::string> labels;
    while (!accept("}")) {
        const Position position = peek().position;
        const Node* label = nullptr;
        std::string spelling;
        if (accept("case")) {
            label = unary();
            if (label->kind == Kind::Text && label->value.type == Type::String) {
                spelling = fmt::format("\"{}", label->text);
            } else if (label->kind == Kind::Constant && label->value.type == Type::Int) {
                spelling = std::to_string(label->value.integer);
            } else {
                throw SyntaxError{position, "a case must be an integer or a string"};
            }
        } else if (!accept("default")) {
            if (labels.empty()) failExpecting("'case'");
            node->children.push_back(statement());
            continue;
        }
        expect(":");
        if (!labels.insert(spelling).second) throw SyntaxError{position, "the switch has this case already"};
        node->children.push_back(add(Kind::Case, position, {label}));
    }
    canBreak_ = couldBreak;
    return node;
}

const Node* Parser::simpleStatement() {
    const Position position = peek().position;
    if (accept("return")) return add(Kind::Return, position, {isAt(";") ? nullptr : expression()});
    if (accept("wait")) return add(Kind::Schedule, position, {expression()}, Op::Wait);
    if (accept("waittillframeend")) return add(Kind::Schedule, position, {}, Op::WaitFrameEnd);
    if (accept("break")) {
        if (!canBreak_) throw SyntaxError{position, "'break' is outside a loop or switch"};
        return add(Kind::Break, position);
    }
    if (accept("continue")) {
        if (!canContinue_) throw SyntaxError{position, "'continue' is outside a loop"};
        return add(Kind::Continue, position);
    }
    // These three served the original's debugger and profiler.
    if (accept("breakpoint")) return add(Kind::Block, position);
    if (accept("prof_begin") || accept("prof_end")) {
        expect("(");
        expect(Token::Kind::String, "a string");
        expect(")");
        return add(Kind::Block, position);
    }

    const Node* node = postfix();
    if (isAt("waittill")) return event(node, Op::WaitTill);
    if (isAt("waittillmatch")) return event(node, Op::WaitTillMatch);
    if (isAt("notify")) return event(node, Op::Notify);
    if (isAt("endon")) return event(node, Op::EndOn);
    if (node->kind == Kind::Call || node->kind == Kind::CallPointer) return node;
    return assignment(node);
}

const Node* Parser::event(const Node* object, Op op) {
    const Token& keyword = take();
    Node* node = add(Kind::Schedule, keyword.position, {object}, op);
    arguments(node->children);
    if (node->children.size() < 2 || (op == Op::EndOn && node->children.size() > 2)) {
        throw SyntaxError{keyword.position, fmt::format("'{}' takes one name", keyword.text)};
    }
    for (size_t index = 2; op == Op::WaitTill && index < node->children.size(); ++index) {
        const Node& target = *node->children[index];
        if (target.kind != Kind::Variable || target.value.index == 0) {
            throw SyntaxError{target.position, "'waittill' can only set variables"};
        }
        variables_[target.value.index - 1].isSet = true;
    }
    return node;
}

}  // namespace oiw::script
