#include "base/encoding.h"

#include <bit>
#include <cstdint>

#include "base/text.h"

namespace oiw::base {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tails = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80 >> tails) | (code >> (6 * tails)));
    for (int tail = tails - 1; tail >= 0; --tail)
        text += static_cast<char>(0x80 | ((code >> (6 * tail)) & 0x3F));
}

bool looksLikeUtf8(std::string_view text) {
    int tails = 0;
    for (const char letter : text) {
        const int ones = std::countl_one(static_cast<uint8_t>(letter));
        if ((ones == 1) != (tails > 0) || ones > 4) return false;
        tails = ones == 1 ? tails - 1 : ones - (ones > 0 ? 1 : 0);
    }
    return tails == 0;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](size_t at) -> char32_t {
        if (at + 2 > bytes.size()) return replacementCharacter;
        const auto first = static_cast<uint8_t>(bytes[at]);
        const auto second = static_cast<uint8_t>(bytes[at + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if (code >> 10 == 0x36 && unitAt(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        }
        appendUtf8(text, code >> 11 == 0x1B ? replacementCharacter : code);
    }
    return text;
}

std::string fromWindows1252(std::string_view bytes) {
    // Bytes 0x80 to 0x9F. All others are their own code.
    constexpr std::u16string_view signs = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(signs.size() == 32);
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<uint8_t>(letter);
        appendUtf8(text, byte >> 5 == 4 ? signs[byte & 31] : char32_t{byte});
    }
    return text;
}

}  // namespace

std::string toUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    bytes = withoutByteOrderMark(bytes);
    return looksLikeUtf8(bytes) ? std::string{bytes} : fromWindows1252(bytes);
}

}  // namespace oiw::base
