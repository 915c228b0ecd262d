#include "formats/menu/source_reader.h"

#include <algorithm>

#include "assets/menu_operators.h"
#include "base/error.h"
#include "base/text.h"

namespace oiw::formats::menu {
namespace {

int wrappedToInt(double number) {
    return static_cast<int>(static_cast<int64_t>(number));
}

std::optional<assets::MenuOperator> operatorCalled(std::string_view name) {
    const auto* found = std::ranges::find(assets::menuOperatorNames, base::toLower(name));
    if (found == assets::menuOperatorNames.end()) return std::nullopt;
    return static_cast<assets::MenuOperator>(found - assets::menuOperatorNames.begin());
}

}  // namespace

const Token& SourceReader::peek() const {
    if (rest_.empty()) all_.back().fail("the file ends too soon");
    return rest_[0];
}

const Token& SourceReader::take() {
    const Token& token = peek();
    rest_ = rest_.subspan(1);
    return token;
}

bool SourceReader::accept(std::string_view text) {
    if (atEnd() || peek().kind == Token::Kind::String || !base::equalsIgnoringCase(peek().text, text))
        return false;
    take();
    return true;
}

void SourceReader::expect(std::string_view sign) {
    if (!accept(sign)) peek().fail(fmt::format("expected '{}', not '{}'", sign, peek().text));
}

bool SourceReader::numberFollows() const {
    return !atEnd() && (peek().kind == Token::Kind::Number || peek().is("(") || peek().is("-"));
}

std::string SourceReader::text() {
    const std::string sign = accept("-") ? "-" : "";
    const Token& token = take();
    if (token.kind == Token::Kind::Sign) token.fail(fmt::format("expected a word, not '{}'", token.text));
    return sign + token.text;
}

float SourceReader::number() {
    peek();
    return static_cast<float>(takeConstant(rest_));
}

int SourceReader::integer() {
    peek();
    return wrappedToInt(takeConstant(rest_));
}

Vec4 SourceReader::colour() {
    Vec4 colour{0, 0, 0, 1};
    for (int part = 0; part < 4 && (part < 3 || numberFollows()); ++part) colour[part] = number();
    return colour;
}

assets::MenuRectangle SourceReader::rectangle() {
    assets::MenuRectangle rectangle{{number(), number()}, {number(), number()}};
    if (numberFollows()) rectangle.horizontalAlign = integer();
    if (numberFollows()) rectangle.verticalAlign = integer();
    return rectangle;
}

std::string SourceReader::script() {
    expect("{");
    std::string script;
    while (!accept("}")) {
        if (peek().is("{")) peek().fail("a script holds no '{'; is a '}' missing before it?");
        if (peek().kind == Token::Kind::Sign && !peek().is("-")) {
            script += take().text + ' ';
            continue;
        }
        script += '"';
        for (const char letter : text())
            script += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        script += "\" ";
    }
    return script;
}

assets::MenuExpression SourceReader::expression() {
    using assets::MenuOperator;
    expect("(");
    assets::MenuExpression expression{MenuOperator::OpenBracket};
    for (int open = 1; open > 0;) {
        const Token& token = peek();
        if (token.kind == Token::Kind::Number) {
            const bool real = token.text.find('.') != std::string::npos;
            real ? expression.emplace_back(number()) : expression.emplace_back(integer());
            continue;
        }
        take();
        const bool calls = token.kind == Token::Kind::Name && accept("(");
        if (token.kind != Token::Kind::Sign && !calls) {
            expression.emplace_back(token.text);
            continue;
        }
        const auto code = operatorCalled(token.text);
        if (!code && calls) token.fail(fmt::format("there is no function '{}'", token.text));
        if (!code) token.fail(fmt::format("expected ')' before '{}'", token.text));
        open += calls || token.is("(") ? 1 : token.is(")") ? -1 : 0;
        expression.emplace_back(*code);
    }
    return expression;
}

}  // namespace oiw::formats::menu
