#include "formats/menu/tokens.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/letters.h"

namespace oiw::formats::menu {
namespace {

constexpr std::array<std::string_view, 9> doubleSigns{"##", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>"};

class MenuScanner {
public:
    MenuScanner(std::string_view text, std::string_view file) : rest_{text}, file_{file} {}

    Tokens scan() {
        Tokens tokens;
        for (;;) {
            Token token{.file = file_, .startsLine = tokens.empty()};
            skipSpace(token);
            if (rest_.empty()) return tokens;
            token.line = line_;
            read(token);
            tokens.push_back(std::move(token));
        }
    }

private:
    std::string_view take(size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        return taken;
    }

    // The length of a backslash with the line's end after it, or 0. Editors leave blanks between the two.
    size_t continuation() const {
        if (!rest_.starts_with('\\')) return 0;
        const size_t end = rest_.find_first_not_of(" \t\r", 1);
        return end == std::string_view::npos ? rest_.size() : rest_[end] == '\n' ? end + 1 : 0;
    }

    void skipSpace(Token& next) {
        for (; !rest_.empty(); next.followsSpace = true) {
            if (rest_.starts_with("//")) {
                take(rest_.find('\n'));
            } else if (rest_.starts_with("/*")) {
                const size_t end = rest_.find("*/", 2);
                if (end == std::string_view::npos) base::fail("{}:{}: this comment never ends", file_, line_);
                take(end + 2);
            } else if (const size_t length = continuation()) {
                take(length);
            } else if (static_cast<uint8_t>(rest_[0]) <= ' ') {
                next.startsLine = take(1) == "\n" || next.startsLine;
            } else {
                return;
            }
        }
    }

    void readString(Token& token) {
        take(1);
        while (!rest_.starts_with('"')) {
            if (rest_.empty() || rest_[0] == '\n') token.fail("this string never ends");
            const bool escape = rest_.starts_with("\\\"") || rest_.starts_with("\\\\");
            if (rest_.starts_with("\\n")) {
                take(2);
                token.text += '\n';
            } else {
                token.text += take(escape ? 2 : 1).back();
            }
        }
        take(1);
    }

    void read(Token& token) {
        const char first = rest_[0];
        const bool number =
            base::isDigit(first) || (first == '.' && rest_.size() > 1 && base::isDigit(rest_[1]));
        if (first == '"') {
            token.kind = Token::Kind::String;
            readString(token);
        } else if (number || base::isNameLetter(first)) {
            token.kind = number ? Token::Kind::Number : Token::Kind::Name;
            size_t length = 1;
            while (length < rest_.size() &&
                   (base::isNameLetter(rest_[length]) || (number && rest_[length] == '.')))
                ++length;
            token.text = take(length);
        } else {
            token.text = take(std::ranges::count(doubleSigns, rest_.substr(0, 2)) != 0 ? 2 : 1);
        }
    }

    std::string_view rest_;
    std::string_view file_;
    int line_ = 1;
};

}  // namespace

void Token::fail(std::string_view cause) const {
    base::fail("{}:{}: {}", file, line, cause);
}

Tokens tokenise(std::string_view text, std::string_view file) {
    return MenuScanner{text, file}.scan();
}

}  // namespace oiw::formats::menu
