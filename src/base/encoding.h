// Text files as editors really save them.
#pragma once

#include <string>
#include <string_view>

namespace oiw::base {

// UTF-8 without a byte order mark, from UTF-8, from UTF-16 with a mark, or else from Windows-1252.
std::string toUtf8(std::string_view bytes);

}  // namespace oiw::base
