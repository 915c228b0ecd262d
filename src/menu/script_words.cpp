#include "menu/script_words.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::menu {

bool ScriptWords::atEnd() {
    rest_ = base::trim(rest_);
    return rest_.empty();
}

bool ScriptWords::skip(char sign) {
    if (atEnd() || rest_[0] != sign) return false;
    rest_.remove_prefix(1);
    return true;
}

std::string ScriptWords::take() {
    // The linker parts a negative number from its sign.
    std::string word = skip('-') ? "-" : "";
    if (!skip('"')) {
        const size_t length = std::max<size_t>(rest_.find_first_of(" \t\r\n\";,()"), 1);
        word += rest_.substr(0, length);
        rest_.remove_prefix(std::min(length, rest_.size()));
        return word;
    }
    for (; !rest_.empty() && rest_[0] != '"'; rest_.remove_prefix(1)) {
        if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) rest_.remove_prefix(1);
        word += rest_[0];
    }
    skip('"');
    return word;
}

std::string ScriptWords::argument() {
    return atEnd() || rest_[0] == ';' ? "" : take();
}

std::string ScriptWords::listed() {
    while (skip('(') || skip(',')) {
    }
    std::string word = argument();
    while (skip(')')) {
    }
    return word;
}

void ScriptWords::skipCommand() {
    while (!atEnd() && !skip(';')) take();
}

}  // namespace oiw::menu
