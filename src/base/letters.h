// Characters: ASCII's classes and capitals whatever the locale, and the bytes of UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace oiw::base {

constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Of a name in a language like C.
constexpr bool isNameLetter(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

constexpr char toUpper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

inline std::string toUpper(std::string_view text) {
    std::string capitals{text};
    for (char& letter : capitals) letter = toUpper(letter);
    return capitals;
}

// Text may be cut before any other byte.
constexpr bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

struct Utf8Character {
    char32_t code = 0;
    size_t bytes = 0;
};

// Nothing unless `text` starts with a whole character in its shortest form, and no surrogate.
constexpr std::optional<Utf8Character> firstCharacter(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const auto lead = static_cast<uint8_t>(text[0]);
    if (lead < 0x80) return Utf8Character{lead, 1};
    const size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return std::nullopt;
    char32_t code = lead & (0x7FU >> bytes);
    for (const char byte : text.substr(1, bytes - 1)) {
        if (!continuesCharacter(byte)) return std::nullopt;
        code = code << 6 | (byte & 0x3F);
    }
    const char32_t least = bytes == 2 ? 0x80 : bytes == 3 ? 0x800 : 0x10000;
    if (code < least || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
    return Utf8Character{code, bytes};
}

}  // namespace oiw::base
