// The C preprocessor of menu sources: #include, #define, #undef and conditions.
#pragma once

#include <map>
#include <set>

#include "formats/menu/menu_source.h"
#include "formats/menu/tokens.h"

namespace oiw::formats::menu {

class Preprocessor {
public:
    explicit Preprocessor(MenuFileReader read) : read_{std::move(read)} {}

    // Strings that touch each other become one. The tokens last as long as the preprocessor does.
    Tokens run(std::string_view path);

private:
    struct Macro {
        std::optional<std::vector<std::string>> parameters;
        Tokens body;
        bool expanding = false;
    };
    struct Branch {
        Token start;
        bool taken = false;
        bool anyTaken = false;
    };
    using Span = std::span<const Token>;

    void include(const std::string& path, const Token* from, int depth, Tokens& output);
    bool branch(Span line, std::vector<Branch>& branches);
    bool holds(Span line);
    void obey(Span line, int depth, Tokens& output);
    void define(Span line);
    void expand(Span tokens, int depth, Tokens& output);
    Tokens substitute(const Macro& macro, const std::vector<Span>& arguments, const Token& use, int depth);
    void spend(size_t tokens, const Token& place);

    MenuFileReader read_;
    std::set<std::string> paths_;  // that tokens refer to
    std::map<std::string, Macro> macros_;
    size_t spent_ = 0;
};

}  // namespace oiw::formats::menu
