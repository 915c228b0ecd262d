#include "assets/tables.h"

#include "assets/asset_names.h"
#include "base/text.h"

namespace oiw::assets {
namespace {

const std::vector<std::string>* findRow(const StringTable& table, size_t keyColumn, std::string_view key) {
    for (auto row = table.rows.rbegin(); row != table.rows.rend(); ++row) {
        if (keyColumn < row->size() && base::equalsIgnoringCase((*row)[keyColumn], key)) return &*row;
    }
    return nullptr;
}

}  // namespace

std::string_view lookUp(const StringTable& table, size_t keyColumn, std::string_view key, size_t column) {
    const auto* row = findRow(table, keyColumn, key);
    return row != nullptr && column < row->size() ? std::string_view{(*row)[column]} : "";
}

std::string_view lookUp(const Library& library, std::string_view table, size_t keyColumn,
                        std::string_view key, size_t column) {
    for (const Family family : {Family::Game, Family::BasePack}) {
        const auto* found = library.find<StringTable>(table, family);
        if (found != nullptr && findRow(*found, keyColumn, key) != nullptr)
            return lookUp(*found, keyColumn, key, column);
    }
    return {};
}

std::string_view localized(const Library& library, std::string_view key) {
    const auto* found = library.find<LocalizedString>(key);
    return found != nullptr ? found->text : key;
}

std::string_view titleOfMap(const Library& library, std::string_view map) {
    constexpr size_t titleColumn = 3;
    const std::string_view key = lookUp(library, names::mapsTable, 0, map, titleColumn);
    return key.empty() ? map : localized(library, key);
}

}  // namespace oiw::assets
