#include "formats/text/csv.h"

#include <algorithm>

#include "base/error.h"
#include "formats/text/plain_text.h"

namespace oiw::formats {
namespace {

// Leaves `text` at the comma or line end that follows the cell.
std::string takeCell(std::string_view& text, std::string_view sourceName, size_t row) {
    std::string cell;
    for (bool isFirstRun = true; text.starts_with('"'); isFirstRun = false) {
        const size_t closer = text.find('"', 1);
        if (closer == std::string_view::npos)
            base::fail("{}: row {}: a quote is never closed", sourceName, row);
        if (!isFirstRun) cell += '"';
        cell += text.substr(1, closer - 1);
        text.remove_prefix(closer + 1);
    }
    const size_t length = std::min(text.find_first_of(",\r\n"), text.size());
    cell += text.substr(0, length);
    text.remove_prefix(length);
    return cell;
}

bool isFormula(std::string_view cell) {
    const size_t start = cell.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos) return false;
    const bool mayCall = cell.find_first_of("(|!") != std::string_view::npos;
    return cell[start] == '=' ||
           (mayCall && std::string_view{"+-@"}.find(cell[start]) != std::string_view::npos);
}

void appendCell(std::string& text, std::string_view cell) {
    const bool isQuoted = cell.find_first_of(",\"\r\n") != std::string_view::npos;
    if (isQuoted) text += '"';
    if (isFormula(cell)) text += '\'';
    for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
    if (isQuoted) text += '"';
}

}  // namespace

assets::StringTable readCsv(std::string_view file, std::string name) {
    const std::string whole = plainText(file, name);
    assets::StringTable table{.name = std::move(name)};
    size_t width = 0;
    for (std::string_view text = whole; !text.empty();) {
        std::vector<std::string>& row = table.rows.emplace_back();
        for (bool goesOn = true; goesOn;) {
            row.push_back(takeCell(text, table.name, table.rows.size()));
            width = std::max(width, row.size());
            if (width * table.rows.size() > maxTableCells)
                base::fail("{}: too large: more than {} cells", table.name, maxTableCells);
            goesOn = text.starts_with(',');
            text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
        }
    }
    for (std::vector<std::string>& row : table.rows) row.resize(width);
    return table;
}

std::string writeCsv(const assets::StringTable& table) {
    std::string text;
    for (const std::vector<std::string>& row : table.rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data()) text += ',';
            appendCell(text, cell);
        }
        text += '\n';
    }
    return text;
}

}  // namespace oiw::formats
