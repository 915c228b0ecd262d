// Reads the values that follow a keyword of a menu source.
#pragma once

#include "assets/menu.h"
#include "formats/menu/tokens.h"

namespace oiw::formats::menu {

// Whatever takes something throws if that is not next.
class SourceReader {
public:
    explicit SourceReader(std::span<const Token> tokens) : all_{tokens}, rest_{tokens} {}

    bool atEnd() const { return rest_.empty(); }
    const Token& peek() const;
    const Token& take();
    // Takes the sign or word, in any letter case, if it is next.
    bool accept(std::string_view text);
    void expect(std::string_view sign);
    bool numberFollows() const;

    std::string text();
    float number();
    int integer();
    Vec4 colour();
    assets::MenuRectangle rectangle();
    // A block, as the text that a zone holds.
    std::string script();
    assets::MenuExpression expression();

private:
    std::span<const Token> all_;
    std::span<const Token> rest_;
};

}  // namespace oiw::formats::menu
