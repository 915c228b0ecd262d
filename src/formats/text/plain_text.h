// What the readers of the game's text files have in common.
#pragma once

#include <string>
#include <string_view>

namespace oiw::formats {

inline constexpr size_t maxTextFileSize = size_t{4} << 20;

// The text up to the first zero byte, without a byte order mark. UTF-16 becomes UTF-8, and other bytes stay
// as they are, since names must match those in zones. Throws past maxTextFileSize.
std::string plainText(std::string_view file, std::string_view sourceName);

// As the original does, takes the number that the text begins with. Throws if there is none.
double leadingNumber(std::string_view text, std::string_view key, std::string_view sourceName);

}  // namespace oiw::formats
