#include "script/lexer.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/letters.h"
#include "base/text.h"
#include "script/limits.h"

namespace oiw::script {
namespace {

constexpr std::string_view keywords[] = {"anim",       "break",         "breakpoint",
                                         "case",       "continue",      "default",
                                         "else",       "endon",         "false",
                                         "for",        "game",          "if",
                                         "level",      "notify",        "prof_end",
                                         "prof_begin", "return",        "self",
                                         "switch",     "thread",        "true",
                                         "wait",       "undefined",     "waittill",
                                         "while",      "waittillmatch", "waittillframeend"};

// The longer before those that begin them.
constexpr std::string_view symbols[] = {
    "(",        ")",  ";",  ",",  "[",  "]",  "{",  "}",  ".",  "<<=", ">>=",      "==",
    "!=",       "<=", ">=", "&&", "||", "<<", ">>", "++", "--", "+=",  "-=",       "*=",
    "/=",       "%=", "&=", "|=", "^=", "::", "/#", "#/", "=",  "+",   "-",        "*",
    "/",        "%",  "&",  "|",  "^",  "~",  "!",  "<",  ">",  ":",   "#include", "#using_animtree",
    "#animtree"};

class Lexer {
public:
    explicit Lexer(std::string_view text) : text_{text} {}

    Token next() {
        skipSpaceAndComments();
        start_ = position_;
        if (at_ == text_.size()) return token(Token::Kind::End, "");
        if (base::isDigit(peek()) || (peek() == '.' && base::isDigit(peek(1)))) return number();
        if (base::isNameLetter(peek())) return word();
        if (!base::isNameLetter(peek(5)) && accept(".size")) return token(Token::Kind::Symbol, ".size");
        if (accept("\"")) return string(Token::Kind::String);
        if (accept("&\"")) return string(Token::Kind::LocalizedString);
        for (const std::string_view symbol : symbols) {
            if (accept(symbol)) return token(Token::Kind::Symbol, std::string{symbol});
        }
        const auto byte = static_cast<uint8_t>(peek());
        throw SyntaxError{start_, byte > ' ' && byte < 0x7F ? fmt::format("unexpected '{}'", peek())
                                                            : fmt::format("unexpected byte 0x{:02X}", byte)};
    }

private:
    char peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    bool isAtLineEnd() const { return at_ == text_.size() || peek() == '\n'; }
    Token token(Token::Kind kind, std::string text) const { return {kind, start_, std::move(text)}; }

    char take() {
        const char letter = text_[at_++];
        if (letter == '\n') {
            position_ = {position_.line + 1, 1};
        } else if (!base::continuesCharacter(letter)) {
            ++position_.column;
        }
        return letter;
    }

    bool accept(std::string_view letters) {
        if (peek() != letters.front() || !text_.substr(at_).starts_with(letters)) return false;
        at_ += letters.size();
        position_.column += static_cast<int>(letters.size());
        return true;
    }

    void skipSpaceAndComments() {
        while (at_ < text_.size()) {
            if (peek() == ' ' || (peek() >= '\t' && peek() <= '\r')) {
                take();
            } else if (accept("//")) {
                while (!isAtLineEnd()) take();
            } else if (accept("/*")) {
                // The original lets the file's end close a comment.
                while (at_ < text_.size() && !accept("*/")) take();
            } else {
                return;
            }
        }
    }

    void skipDigits() {
        while (base::isDigit(peek())) take();
    }

    Token number() {
        const size_t first = at_;
        skipDigits();
        bool isFloat = accept(".");
        skipDigits();
        const size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if (base::toLower(peek()) == 'e' && base::isDigit(peek(1 + sign))) {
            isFloat = true;
            take();
            take();
            skipDigits();
        }
        return token(isFloat ? Token::Kind::Float : Token::Kind::Int,
                     std::string{text_.substr(first, at_ - first)});
    }

    Token word() {
        const size_t first = at_;
        std::string text;
        while (base::isNameLetter(peek()) || (peek() == '\\' && base::isNameLetter(peek(1)))) {
            const char letter = take();
            text += letter == '\\' ? '/' : base::toLower(letter);
        }
        if (text.size() > maxNameBytes) throw SyntaxError{start_, "this name is too long"};
        if (text.find('/') != std::string::npos) return token(Token::Kind::Path, std::move(text));
        // Names ignore case but keywords do not, so `Level` is a variable.
        const bool isKeyword =
            std::ranges::find(keywords, text_.substr(first, at_ - first)) != std::end(keywords);
        return token(isKeyword ? Token::Kind::Keyword : Token::Kind::Name, std::move(text));
    }

    Token string(Token::Kind kind) {
        std::string text;
        while (!accept("\"")) {
            const bool isEscaped = accept("\\");
            if (isAtLineEnd()) throw SyntaxError{start_, "this string is not closed on its line"};
            const char letter = take();
            const size_t control = isEscaped ? std::string_view{"nrt"}.find(letter) : std::string_view::npos;
            text += control == std::string_view::npos ? letter : "\n\r\t"[control];
        }
        if (text.size() > maxStringBytes) throw SyntaxError{start_, "this string is too long"};
        return token(kind, std::move(text));
    }

    std::string_view text_;
    size_t at_ = 0;
    Position position_;
    Position start_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
    Lexer lexer{text};
    std::vector<Token> tokens;
    do {
        tokens.push_back(lexer.next());
        if (tokens.size() > maxFileTokens) throw SyntaxError{tokens.back().position, "the file is too long"};
    } while (tokens.back().kind != Token::Kind::End);
    return tokens;
}

}  // namespace oiw::script
