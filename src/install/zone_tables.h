// The string tables of zones that are in no library.
#pragma once

#include <span>

#include "assets/bundle.h"

namespace oiw::install {

using TableRow = std::vector<std::string>;

// Of the first zone that has the table. None where none has.
std::span<const TableRow> rowsOfTable(std::span<const assets::Bundle> zones, std::string_view table);

// Empty beyond the row's end.
std::string_view cellOfRow(const TableRow& row, size_t column);

}  // namespace oiw::install
