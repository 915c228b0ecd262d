// The tables that the menus' own code reads. A menu names all else that it needs.
#pragma once

#include <string_view>

namespace oiw::menu::names {

inline constexpr std::string_view statsTable = "mp/statsTable.csv";
inline constexpr std::string_view attachmentTable = "mp/attachmentTable.csv";

}  // namespace oiw::menu::names
