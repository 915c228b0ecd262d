#include "formats/zone/tokens.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <string>

#include "base/letters.h"

namespace oiw::formats::zone {
namespace {

bool isDoubleSign(std::string_view pair) {
    return pair == "==" || pair == "!=" || pair == "<=" || pair == ">=" || pair == "&&" || pair == "||";
}

}  // namespace

Tokens::Tokens(std::string_view text) : text_{text} {
    next();
}

void Tokens::skipBlanks() {
    while (position_ < text_.size()) {
        const char letter = text_[position_];
        if (letter == '#') {
            position_ = std::min(text_.find('\n', position_), text_.size());
        } else if (letter == ' ' || letter == '\r' || (letter == '\n' && openBrackets_ > 0)) {
            ++position_;
        } else {
            return;
        }
    }
}

std::string_view Tokens::next() {
    const std::string_view taken = current_;
    skipBlanks();
    const std::string_view rest = text_.substr(position_);
    size_t length = 0;
    while (length < rest.size() && base::isNameLetter(rest[length])) {
        ++length;
    }
    if (length == 0) {
        length = isDoubleSign(rest.substr(0, 2)) ? 2 : 1;
    }
    current_ = rest.substr(0, length);
    position_ += current_.size();
    if (current_ == "(" || current_ == "[") {
        ++openBrackets_;
    } else if (current_ == ")" || current_ == "]") {
        --openBrackets_;
    } else if (current_ == "\n") {
        current_ = ";";
    }
    return taken;
}

bool Tokens::accept(std::string_view token) {
    if (current_ != token) {
        return false;
    }
    next();
    return true;
}

void Tokens::expect(std::string_view token) {
    if (!accept(token)) {
        fail("expected " + std::string{token});
    }
}

void Tokens::skipBreaks() {
    while (current_ == ";") {
        next();
    }
}

bool Tokens::atNumber() const {
    return !current_.empty() && base::isDigit(current_.front());
}

uint32_t Tokens::number() {
    uint32_t value = 0;
    const char* end = current_.data() + current_.size();
    if (!atNumber() || std::from_chars(current_.data(), end, value).ptr != end) {
        fail("expected a number");
    }
    next();
    return value;
}

std::string_view Tokens::word() {
    if (current_.empty() || atNumber() || !base::isNameLetter(current_.front())) {
        fail("expected a name");
    }
    return next();
}

void Tokens::fail(std::string_view problem) const {
    const std::string_view before = text_.substr(0, position_);
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    throw std::logic_error("zone layout, line " + std::to_string(line) + ", at '" + std::string{current_} +
                           "': " + std::string{problem});
}

}  // namespace oiw::formats::zone
