// Splits a layout description into words, numbers and signs. `#` starts a comment. Outside
// brackets, a line break reads as `;`.
#pragma once

#include <cstdint>
#include <string_view>

namespace oiw::formats::zone {

class Tokens {
public:
    explicit Tokens(std::string_view text);

    // Empty at the end of the text.
    std::string_view peek() const { return current_; }
    std::string_view next();
    bool accept(std::string_view token);
    void expect(std::string_view token);
    void skipBreaks();
    bool atNumber() const;
    uint32_t number();
    std::string_view word();

    // Throws std::logic_error with the line's number.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    void skipBlanks();

    std::string_view text_;
    std::string_view current_;
    size_t position_ = 0;
    int openBrackets_ = 0;
};

}  // namespace oiw::formats::zone
