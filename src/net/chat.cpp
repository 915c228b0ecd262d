#include "net/chat.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/letters.h"
#include "base/text.h"

namespace oiw::net {
namespace {

// Control characters, the separators of lines and paragraphs, and the marks that set a direction.
bool disturbsLine(std::string_view letter) {
    const auto within = [&](std::string_view low, std::string_view high) {
        return letter >= low && letter <= high;
    };
    return letter < " " || within("\x7F", "\xC2\x9F") || within("\xE2\x80\xA8", "\xE2\x80\xAE") ||
           within("\xE2\x81\xA6", "\xE2\x81\xA9");
}

}  // namespace

std::string cleanLine(std::string_view text, size_t maxBytes) {
    // The space keeps a start that looks like a byte order mark from counting as one.
    const std::string whole = base::toUtf8(std::string{" "}.append(text));
    std::string line;
    for (std::string_view left = base::trim(whole); !left.empty();) {
        size_t size = 1;
        while (size < left.size() && base::continuesCharacter(left[size])) ++size;
        const std::string_view letter = disturbsLine(left.substr(0, size)) ? " " : left.substr(0, size);
        if (line.size() + letter.size() > maxBytes) break;
        line += letter;
        left.remove_prefix(size);
    }
    return std::string{base::trim(line)};
}

}  // namespace oiw::net
