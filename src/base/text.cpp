#include "base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace oiw::base {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

}  // namespace

std::string toLower(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) letter = toLower(letter);
    return lower;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return toLower(x) == toLower(y); });
}

std::string_view trim(std::string_view text) {
    const size_t first = text.find_first_not_of(whiteSpace);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(whiteSpace) - first + 1);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (size_t start = text.find_first_not_of(whiteSpace); start != std::string_view::npos;) {
        const size_t end = text.find_first_of(whiteSpace, start);
        found.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(whiteSpace, end);
    }
    return found;
}

std::optional<float> parseFloat(std::string_view text) {
    const auto value = parseNumber<float>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parseInt(std::string_view text) {
    return parseNumber<int>(text);
}

std::string printable(std::string_view text) {
    std::string clean{text};
    for (char& letter : clean) {
        if (static_cast<unsigned char>(letter) < 0x20 || letter == 0x7F) letter = '?';
    }
    return clean;
}

}  // namespace oiw::base
