// The words of a menu source, before the preprocessor has seen them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::formats::menu {

struct Token {
    enum class Kind : uint8_t { Name, Number, String, Sign };

    Kind kind = Kind::Sign;
    std::string text;       // a string's is without its quotes and escapes
    std::string_view file;  // for errors
    int line = 0;
    bool startsLine = false;
    bool followsSpace = false;

    bool is(std::string_view sign) const { return kind == Kind::Sign && text == sign; }
    // Throws an Error that names its file and line.
    [[noreturn]] void fail(std::string_view cause) const;
};

using Tokens = std::vector<Token>;

// Comments are C++'s, and a backslash at the end of a line continues it. `file` must outlive the tokens.
Tokens tokenise(std::string_view text, std::string_view file);

// Takes a number, or a sum in brackets, from the front of `tokens`, which is not empty.
double takeConstant(std::span<const Token>& tokens);

// All of `tokens` as a condition of `#if`. `place` is blamed where they end too soon.
bool conditionHolds(std::span<const Token> tokens, const Token& place);

}  // namespace oiw::formats::menu
