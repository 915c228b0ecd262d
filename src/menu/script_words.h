// A script as a zone holds it: words, most of them in quotes, and signs.
#pragma once

#include <string>
#include <string_view>

namespace oiw::menu {

class ScriptWords {
public:
    explicit ScriptWords(std::string_view script) : rest_{script} {}

    bool atEnd();
    // Takes the sign if it is next, and not in quotes.
    bool skip(char sign);
    // Empty at the end.
    std::string take();
    // The same, but it stops at the end of a command.
    std::string argument();
    // One of a bracketed list, whose brackets and commas mean nothing.
    std::string listed();
    // Up to the next `;`.
    void skipCommand();

private:
    std::string_view rest_;
};

}  // namespace oiw::menu
