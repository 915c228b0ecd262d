// Sums that are worked out while compiling. They group as C's do, unlike those that a menu works out itself.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "formats/menu/tokens.h"

namespace oiw::formats::menu {
namespace {

constexpr int deepestSum = 64;
constexpr double largestConstant = 4294967295.0;

struct Infix {
    std::string_view sign;
    int binding;
    double (*apply)(double, double);
};

constexpr double truthOf(bool condition) {
    return condition ? 1 : 0;
}

constexpr int64_t bitsOf(double number) {
    return static_cast<int64_t>(number);
}

constexpr auto infixes = std::to_array<Infix>({
    {"||", 1, [](double a, double b) { return truthOf(a != 0 || b != 0); }},
    {"&&", 2, [](double a, double b) { return truthOf(a != 0 && b != 0); }},
    {"|", 3, [](double a, double b) { return static_cast<double>(bitsOf(a) | bitsOf(b)); }},
    {"&", 4, [](double a, double b) { return static_cast<double>(bitsOf(a) & bitsOf(b)); }},
    {"==", 5, [](double a, double b) { return truthOf(a == b); }},
    {"!=", 5, [](double a, double b) { return truthOf(a != b); }},
    {"<", 6, [](double a, double b) { return truthOf(a < b); }},
    {"<=", 6, [](double a, double b) { return truthOf(a <= b); }},
    {">", 6, [](double a, double b) { return truthOf(a > b); }},
    {">=", 6, [](double a, double b) { return truthOf(a >= b); }},
    {"<<", 7, [](double a, double b) { return a * std::exp2(b); }},
    {">>", 7, [](double a, double b) { return std::floor(a / std::exp2(b)); }},
    {"+", 8, [](double a, double b) { return a + b; }},
    {"-", 8, [](double a, double b) { return a - b; }},
    {"*", 9, [](double a, double b) { return a * b; }},
    {"/", 9, [](double a, double b) { return a / b; }},
    {"%", 9, [](double a, double b) { return std::fmod(a, b); }},
});

double withinRange(double number, const Token& place) {
    if (!(std::abs(number) <= largestConstant)) place.fail("this divides by zero, or is too large");
    return number;
}

double literalValue(const Token& token) {
    const std::string text = base::toLower(token.text);
    const char* end = text.data() + text.size();
    uint32_t whole = 0;
    if (text.starts_with("0x") && std::from_chars(text.data() + 2, end, whole, 16).ptr == end) return whole;
    double number = 0;
    if (std::from_chars(text.data(), end, number).ptr != end)
        token.fail(fmt::format("'{}' is not a number", token.text));
    return withinRange(number, token);
}

struct ConstantReader {
    std::span<const Token>& rest;
    const Token& place;
    bool namesAreZero = false;

    const Token& take() const {
        if (rest.empty()) place.fail("this sum ends too soon");
        return std::exchange(rest, rest.subspan(1)).front();
    }

    double operand(int depth) const {
        const Token& token = take();
        if (depth > deepestSum) token.fail(fmt::format("a sum is nested more than {} deep", deepestSum));
        if (token.kind == Token::Kind::Number) return literalValue(token);
        if (token.kind == Token::Kind::Name && namesAreZero) return 0;
        if (token.is("-")) return -operand(depth + 1);
        if (token.is("!")) return truthOf(operand(depth + 1) == 0);
        if (!token.is("(")) token.fail(fmt::format("expected a number, not '{}'", token.text));
        const double inner = sum(0, depth + 1);
        if (const Token& end = take(); !end.is(")"))
            end.fail(fmt::format("expected ')', not '{}'", end.text));
        return inner;
    }

    double sum(int outerBinding, int depth) const {
        double left = operand(depth);
        while (!rest.empty()) {
            const auto* infix =
                std::ranges::find_if(infixes, [&](const Infix& each) { return rest[0].is(each.sign); });
            if (infix == infixes.end() || infix->binding <= outerBinding) break;
            const Token& sign = take();
            left = withinRange(infix->apply(left, sum(infix->binding, depth + 1)), sign);
        }
        return left;
    }
};

}  // namespace

double takeConstant(std::span<const Token>& tokens) {
    return ConstantReader{tokens, tokens.front()}.operand(0);
}

bool conditionHolds(std::span<const Token> tokens, const Token& place) {
    const double value = ConstantReader{tokens, place, true}.sum(0, 0);
    if (!tokens.empty()) place.fail(fmt::format("'{}' follows the condition", tokens[0].text));
    return value != 0;
}

}  // namespace oiw::formats::menu
