// Info strings: `\key\value\key\value`. In a file, a word such as WEAPONFILE may come first.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace oiw::formats {

// By lower-case key.
using InfoString = std::map<std::string, std::string, std::less<>>;

// `heading` is the word that must come first, or empty for none. Of two equal keys the first counts, as in
// the original.
InfoString readInfoString(std::string_view file, std::string_view heading, std::string_view sourceName);

// Throws if the key or the value holds a backslash.
void appendInfo(std::string& text, std::string_view key, std::string_view value);

}  // namespace oiw::formats
