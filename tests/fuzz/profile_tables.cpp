// The input is rows of cells between commas. A row of one cell begins the table of that name.
#include "assets/bundle.h"
#include "assets/library.h"
#include "base/error.h"
#include "base/text.h"
#include "career.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    using namespace oiw;
    constexpr size_t columns = 17;
    assets::Bundle bundle;
    for (const std::string_view line : base::split(base::asText({data, size}), '\n')) {
        const std::vector<std::string_view> cells = base::split(line, ',');
        if (cells.size() == 1) {
            bundle.stringTables.push_back({std::string{line}});
        } else if (!bundle.stringTables.empty()) {
            bundle.stringTables.back().rows.emplace_back(cells.begin(), cells.end()).resize(columns);
        }
    }
    assets::Library library;
    library.add(std::move(bundle), {});
    profile::Store store;
    test::liveCareer(store, "Player",
                     std::make_shared<const profile::Tables>(profile::readTables(library, true)));
    return 0;
} catch (const oiw::base::Error&) {
    return 0;
}
