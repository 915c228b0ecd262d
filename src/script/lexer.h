// Source text to tokens.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::script {

struct Position {
    int line = 1;
    int column = 1;
};

// Makes its whole file invalid.
struct SyntaxError {
    Position position;
    std::string message;
};

struct Token {
    enum class Kind : uint8_t { End, Keyword, Symbol, Name, Path, Int, Float, String, LocalizedString };

    Kind kind = Kind::End;
    Position position;
    std::string text;  // a name in lower case, a path with slashes too, a string without its escapes
};

// The last token is an End. Throws a SyntaxError.
std::vector<Token> tokenize(std::string_view text);

}  // namespace oiw::script
