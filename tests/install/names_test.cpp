#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/text.h"
#include "common/asked_names.h"
#include "text_files.h"

namespace oiw::install {
namespace {

// OPENIW3_RETAIL_NAMES is a folder of lists, with a "kind,name" line for each asset of a retail boot zone.
TEST(AskedNames, AreRetailsOrDeclaredAsOurOwn) {
    const base::Path lists =
        base::environment("OPENIW3_RETAIL_NAMES").value_or(OPENIW3_SOURCE "/../shared/retail-names");
    if (!std::filesystem::is_directory(lists)) GTEST_SKIP() << "no lists of names in " << lists;
    std::set<std::string> retail;
    std::set<std::string, std::less<>> kinds;
    for (const auto& list : std::filesystem::directory_iterator{lists}) {
        const std::string text = base::toLower(contentsOf(list));
        for (const std::string_view line : base::split(text, '\n')) {
            retail.emplace(base::trim(line));
            kinds.emplace(line.substr(0, line.find(',')));
        }
    }
    size_t found = 0;
    for (const auto& [kind, name, home] : apps::askedNames()) {
        const std::string_view listedKind = kind == "techniqueset"  ? "techset"
                                            : kind == "soundcurve"  ? "sndcurve"
                                            : kind == "loadedsound" ? "loaded_sound"
                                                                    : kind;
        if (!kinds.contains(listedKind)) continue;
        const bool isRetails = retail.contains(
            base::toLower(fmt::format("{},{}{}", listedKind, kind == "weapon" ? "mp/" : "", name)));
        EXPECT_EQ(isRetails, home == assets::Home::BootZones) << kind << ',' << name;
        found += isRetails ? 1 : 0;
    }
    EXPECT_GT(found, 10U);
}

}  // namespace
}  // namespace oiw::install
