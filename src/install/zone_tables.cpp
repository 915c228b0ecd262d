#include "install/zone_tables.h"

#include "base/text.h"

namespace oiw::install {

std::span<const TableRow> rowsOfTable(std::span<const assets::Bundle> zones, std::string_view table) {
    for (const assets::Bundle& zone : zones) {
        for (const assets::StringTable& each : zone.stringTables) {
            if (base::equalsIgnoringCase(each.name, table)) return each.rows;
        }
    }
    return {};
}

std::string_view cellOfRow(const TableRow& row, size_t column) {
    return column < row.size() ? base::trim(row[column]) : "";
}

}  // namespace oiw::install
