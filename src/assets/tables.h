// Reading string tables and localized strings, with the base pack's beneath the game's.
#pragma once

#include "assets/library.h"
#include "assets/text_assets.h"

namespace oiw::assets {

// A cell of the last row that has `key` in `keyColumn`, in any letter case. Empty where there is none.
std::string_view lookUp(const StringTable& table, size_t keyColumn, std::string_view key, size_t column);

// The same in the game's table of that name or, if that has no such row, in the base pack's.
std::string_view lookUp(const Library& library, std::string_view table, size_t keyColumn,
                        std::string_view key, size_t column);

// The key itself, where no layer has it.
std::string_view localized(const Library& library, std::string_view key);

// The name itself, for a map that the table of maps lacks.
std::string_view titleOfMap(const Library& library, std::string_view map);

}  // namespace oiw::assets
