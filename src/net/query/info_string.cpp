#include "net/query/info_string.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/letters.h"
#include "base/text.h"

namespace oiw::net {
namespace {

// The bytes of the character with which `text` starts. 0 if that is not UTF-8, or is a control character, or
// separates lines.
size_t plainCharacterBytes(std::string_view text) {
    const auto [code, bytes] = base::firstCharacter(text).value_or(base::Utf8Character{});
    const bool isControl = code < ' ' || (code >= 0x7F && code < 0xA0);
    return isControl || code == 0x2028 || code == 0x2029 ? 0 : bytes;
}

}  // namespace

std::string fieldText(std::string_view text, size_t mostBytes) {
    std::string field;
    while (!text.empty()) {
        const size_t size = plainCharacterBytes(text);
        const std::string_view character = size == 0         ? "?"
                                           : text[0] == '\\' ? "/"
                                           : text[0] == ';'  ? ","
                                           : text[0] == '"'  ? "'"
                                                             : text.substr(0, size);
        if (field.size() + character.size() > mostBytes) break;
        field += character;
        text.remove_prefix(std::max<size_t>(size, 1));
    }
    return field;
}

InfoString InfoString::parse(std::string_view text) {
    if (text.starts_with('\\')) text.remove_prefix(1);
    const std::vector<std::string_view> parts = base::split(text, '\\');
    InfoString info;
    for (size_t index = 0; index + 1 < std::min(parts.size(), 2 * maxPairs); index += 2)
        info.set(parts[index], base::toUtf8(parts[index + 1]));
    return info;
}

void InfoString::set(std::string_view key, std::string_view value) {
    Pair pair{fieldText(key, maxKeyBytes), fieldText(value, maxValueBytes)};
    const auto found = std::ranges::find_if(
        pairs_, [&](const Pair& other) { return base::equalsIgnoringCase(other.first, pair.first); });
    if (found == pairs_.end()) {
        if (!key.empty() && !value.empty() && pairs_.size() < maxPairs) pairs_.push_back(std::move(pair));
    } else if (value.empty()) {
        pairs_.erase(found);
    } else {
        found->second = std::move(pair.second);
    }
}

void InfoString::set(std::string_view key, int value) {
    set(key, std::to_string(value));
}

std::string_view InfoString::get(std::string_view key) const {
    for (const auto& [name, value] : pairs_) {
        if (base::equalsIgnoringCase(name, key)) return value;
    }
    return {};
}

int InfoString::number(std::string_view key) const {
    return base::parseInt(get(key)).value_or(0);
}

std::string InfoString::text() const {
    std::string text;
    for (const auto& [key, value] : pairs_) text.append("\\").append(key).append("\\").append(value);
    return text;
}

}  // namespace oiw::net
