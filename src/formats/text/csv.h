// Comma-separated tables: string tables and sound alias sources.
#pragma once

#include <string_view>

#include "assets/text_assets.h"

namespace oiw::formats {

inline constexpr size_t maxTableCells = size_t{1} << 20;

// Blank lines are rows, and short rows are filled up with empty cells. Quotes are as in RFC 4180.
assets::StringTable readCsv(std::string_view file, std::string name);

// A cell that a spreadsheet would run as a formula gets an apostrophe in front. "@KEY" and "-1" do not.
std::string writeCsv(const assets::StringTable& table);

}  // namespace oiw::formats
