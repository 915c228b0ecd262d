#include "assets/stand_in_table.h"

#include <algorithm>

#include "assets/library.h"
#include "assets/text_assets.h"
#include "base/text.h"

namespace oiw::assets {
namespace {

bool termHolds(std::string_view term, std::string_view name, const std::vector<std::string_view>& tags) {
    const bool reversed = term.starts_with('!');
    term.remove_prefix(reversed ? 1 : 0);
    const bool present = term.starts_with('@') ? term == "@any" || std::find(tags.begin(), tags.end(),
                                                                             term.substr(1)) != tags.end()
                                               : name.find(term) != std::string_view::npos;
    return present != reversed;
}

}  // namespace

std::string searchableName(std::string_view name) {
    std::string searchable = "_";
    for (const char letter : base::toLower(name) + '_') {
        if (letter >= 'a' && letter <= 'z') {
            searchable += letter;
        } else if (searchable.back() != '_') {
            searchable += '_';
        }
    }
    return searchable;
}

StandInRule findStandInRule(const Library& library, const StandInQuery& query) {
    const auto* table = library.find<StringTable>(standInTableName);
    if (table == nullptr) return {};
    const std::string name = searchableName(query.name);
    for (const std::vector<std::string>& row : table->rows) {
        if (row.size() < 4 || row[0] != query.kind) continue;
        const auto terms = base::split(row[1], '+');
        if (std::all_of(terms.begin(), terms.end(),
                        [&](auto term) { return termHolds(term, name, query.tags); })) {
            return {.found = true,
                    .choices = base::words(row[2]),
                    .inches = std::max(base::parseFloat(row[3]).value_or(0), 0.0F)};
        }
    }
    return {};
}

}  // namespace oiw::assets
