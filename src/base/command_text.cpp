#include "base/command_text.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::base {
namespace {

bool endsLine(char letter) {
    return letter == '\n' || letter == '\r';
}

bool separatesWords(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ';';
}

// A lone CR ends a line too, but the CR of a CRLF does not count twice.
int countLineEnds(std::string_view text, size_t length) {
    int count = 0;
    for (size_t at = 0; at < length; ++at)
        count += endsLine(text[at]) && !text.substr(at).starts_with("\r\n") ? 1 : 0;
    return count;
}

size_t lengthOfLine(std::string_view text) {
    return std::min(text.find_first_of("\r\n"), text.size());
}

size_t lengthOfWord(std::string_view text) {
    size_t length = 1;
    while (length < text.size() && !separatesWords(text[length]) && text[length] != '"') ++length;
    return length;
}

}  // namespace

std::vector<Command> parseCommands(std::string_view text) {
    std::vector<Command> commands;
    int line = 1;
    bool inCommand = false;
    const auto addWord = [&](std::string_view word) {
        if (!inCommand) commands.push_back({.line = line});
        commands.back().words.emplace_back(word);
        inCommand = true;
    };

    for (text = withoutByteOrderMark(text); !text.empty();) {
        size_t length = 1;
        if (text.starts_with("//")) {
            length = lengthOfLine(text);
        } else if (text.starts_with("/*")) {
            length = std::min(text.find("*/", 2), text.size() - 2) + 2;
        } else if (text[0] == '"') {
            length = std::min(text.find_first_of("\"\r\n", 1), text.size());
            addWord(text.substr(1, length - 1));
            if (text.substr(length).starts_with('"')) ++length;
        } else if (!separatesWords(text[0])) {
            length = lengthOfWord(text);
            addWord(text.substr(0, length));
        } else if (endsLine(text[0]) || text[0] == ';') {
            inCommand = false;
        }
        line += countLineEnds(text, length);
        text.remove_prefix(length);
    }
    return commands;
}

}  // namespace oiw::base
