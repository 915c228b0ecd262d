#include "menu/value.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "base/text.h"

namespace oiw::menu {
namespace {

double toDouble(const Value& value) {
    double number = 0;
    if (const auto* whole = std::get_if<int>(&value)) number = *whole;
    if (const auto* real = std::get_if<float>(&value)) number = *real;
    if (const auto* text = std::get_if<std::string>(&value)) {
        const std::string_view digits = base::trim(*text);
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
    }
    using Limits = std::numeric_limits<int>;
    return std::isfinite(number) ? std::clamp<double>(number, Limits::min(), Limits::max()) : 0;
}

}  // namespace

int toInt(const Value& value) {
    return static_cast<int>(toDouble(value));
}

float toFloat(const Value& value) {
    return static_cast<float>(toDouble(value));
}

std::string toText(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    if (const auto* whole = std::get_if<int>(&value)) return std::to_string(*whole);
    return fmt::format("{:f}", toFloat(value));
}

bool isTrue(const Value& value) {
    return toDouble(value) != 0;
}

std::string shortNumber(float number) {
    return fmt::format("{:g}", number);
}

}  // namespace oiw::menu
