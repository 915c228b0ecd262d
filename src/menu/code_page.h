// A zone's text and fonts use the Windows code page of the install's language. The menus work in UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace oiw::menu {

enum class CodePage : uint8_t { Western, CentralEuropean, Cyrillic };

// `language` is the name of a zone folder, such as "russian".
CodePage codePageOf(std::string_view language);

// Text that is UTF-8 already stays as it is.
std::string decode(std::string_view text, CodePage page);

std::optional<uint8_t> byteFor(char32_t character, CodePage page);

}  // namespace oiw::menu
