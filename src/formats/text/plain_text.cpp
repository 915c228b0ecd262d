#include "formats/text/plain_text.h"

#include <charconv>
#include <cmath>
#include <limits>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"

namespace oiw::formats {

std::string plainText(std::string_view file, std::string_view sourceName) {
    if (file.size() > maxTextFileSize)
        base::fail("{}: too large: {} bytes, limit {}", sourceName, file.size(), maxTextFileSize);
    const bool isUtf16 = file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF");
    const std::string text = isUtf16 ? base::toUtf8(file) : std::string{base::withoutByteOrderMark(file)};
    return text.substr(0, text.find('\0'));
}

double leadingNumber(std::string_view text, std::string_view key, std::string_view sourceName) {
    text = base::trim(text);
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const std::errc error = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec;
    if (error != std::errc{} || !(std::abs(number) <= std::numeric_limits<float>::max()))
        base::fail("{}: {} must be a number, not '{:.40}'", sourceName, key, text);
    return number;
}

}  // namespace oiw::formats
