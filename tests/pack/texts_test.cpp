#include "pack/texts.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "assets/tables.h"
#include "base/text.h"
#include "built_pack.h"
#include "formats/text/info_string.h"
#include "formats/zone/zone.h"
#include "support/corpus.h"

namespace oiw::pack {
namespace {

using test::packed;

TEST(TextSource, FillsUpShortRowsAndNamesTheLineOfAMistake) {
    const Texts texts = compileTexts(parseSource("table t { row a; row b \"c d\"; string K v }", "test.txt"));
    EXPECT_EQ(texts.tables.at(0).rows, (std::vector<std::vector<std::string>>{{"a", ""}, {"b", "c d"}}));
    EXPECT_EQ(texts.strings.at(0).text, "v");
    for (const std::string mistake : {"string k other", "string L", "row a", "table t { cell a }",
                                      "info i H { key }", "string M caf\xC3\xA9"}) {
        try {
            compileTexts(parseSource("string K v\n" + mistake, "test.txt"));
            ADD_FAILURE() << mistake;
        } catch (const base::Error& error) {
            EXPECT_TRUE(std::string_view{error.what()}.starts_with("test.txt:2:")) << error.what();
        }
    }
}

TEST(Tables, HaveAStringForEachKeyInThem) {
    int keys = 0;
    const auto expectString = [&](const std::string& key, std::string_view user) {
        EXPECT_NE(test::builtPack().find<assets::LocalizedString>(key), nullptr) << user << ": " << key;
        ++keys;
    };
    for (const std::string& name : test::builtPack().names<assets::StringTable>()) {
        for (const auto& row : packed<assets::StringTable>(name).rows) {
            for (const std::string& cell : row) {
                const auto startsIt = [&](const char* start) { return cell.starts_with(start); };
                if (std::ranges::any_of(std::array{"OIW_", "WEAPON_", "PERKS_", "MPUI_", "RANK_"}, startsIt))
                    expectString(cell, name);
            }
        }
    }
    for (const std::string& name : test::builtPack().names<assets::Weapon>()) {
        if (const std::string& key = packed<assets::Weapon>(name).displayName; !key.empty())
            expectString(key, name);
    }
    EXPECT_GT(keys, 500);
}

TEST(Tables, NameOnlyGunsAttachmentsAndPicturesThatThePackHas) {
    int guns = 0;
    for (const auto& row : packed<assets::StringTable>("mp/statsTable.csv").rows) {
        if (!row[2].starts_with("weapon_") || row[4] == "gl") continue;
        ++guns;
        EXPECT_NO_THROW(packed<assets::Weapon>(row[4] + "_mp")) << row[4];
        EXPECT_NO_THROW(packed<assets::Material>(row[6])) << row[6];
        for (const std::string_view attachment : base::words(row[8]))
            EXPECT_NO_THROW(packed<assets::Weapon>(fmt::format("{}_{}_mp", row[4], attachment))) << row[4];
    }
    EXPECT_EQ(guns, 34);
    for (const auto& row : packed<assets::StringTable>("mp/attachmentTable.csv").rows) {
        if (row[0] == "id" || row[6].empty()) continue;
        EXPECT_NO_THROW(packed<assets::Material>(row[6])) << row[6];
    }
}

TEST(Tables, GiveEachClassPerksThatHaveARowAndAPicture) {
    const auto& classes = packed<assets::StringTable>("mp/classTable.csv");
    for (const int first : {200, 210, 220, 230, 240}) {
        for (const int perk : {5, 6, 7}) {
            const std::string stat = std::to_string(first + perk);
            const std::string_view reference = lookUp(classes, 1, stat, 4);
            EXPECT_EQ(lookUp(test::builtPack(), "mp/statsTable.csv", 1, lookUp(classes, 1, stat, 5), 6),
                      reference);
            EXPECT_NO_THROW(packed<assets::Material>(reference)) << reference;
        }
    }
}

TEST(Tables, GiveAPenetrationDepthForEverySurface) {
    const auto& file = packed<assets::RawFile>("info/bullet_penetration_mp");
    const auto depths =
        formats::readInfoString(base::asText(file.content.bytes()), "BULLET_PEN_TABLE", file.name);
    for (const std::string_view surface : std::span{assets::surfaceTypeNames}.subspan(1)) {
        for (const char* size : {"small", "medium", "large"})
            EXPECT_TRUE(depths.contains(fmt::format("{}_{}", size, surface))) << size << ' ' << surface;
    }
    EXPECT_EQ(depths.at("medium_wood"), "16");
}

TEST(Tables, AgreeWithARealModsCopies) {
    SKIP_WITHOUT_CORPUS();
    const auto real = formats::readZone(test::corpusFolder() / "mods/leetmod/mod.ff").bundle.stringTables;
    const auto expectAlike = [&](std::string_view name, size_t keyColumn,
                                 const std::vector<size_t>& columns) {
        const auto theirs = std::ranges::find_if(
            real, [&](const auto& table) { return base::equalsIgnoringCase(table.name, name); });
        for (const auto& row : std::span{packed<assets::StringTable>(name).rows}.subspan(1)) {
            if (row[keyColumn] == "specialty_null") continue;
            for (const size_t column : columns)
                EXPECT_EQ(row[column], lookUp(*theirs, keyColumn, row[keyColumn], column))
                    << name << ' ' << row[keyColumn];
        }
    };
    expectAlike("mp/statsTable.csv", 4, {0, 1, 2});
    expectAlike("mp/rankTable.csv", 0, {1, 2, 3, 4, 5, 6, 7, 14});
    expectAlike("mp/rankIconTable.csv", 0, {1});
}

TEST(Tables, TheGamesRowWinsAndThePacksFillsIn) {
    assets::Library library;
    library.add({.stringTables = {{"t", {{"a", "pack"}, {"b", "pack"}}}}}, {assets::Family::BasePack});
    library.add({.stringTables = {{"T", {{"a", "first"}, {"A", "last"}}}}}, {assets::Family::Game});
    EXPECT_EQ(lookUp(library, "t", 0, "a", 1), "last");
    EXPECT_EQ(lookUp(library, "t", 0, "B", 1), "pack");
    EXPECT_EQ(lookUp(library, "t", 0, "c", 1), "");
    EXPECT_EQ(lookUp(library, "t", 7, "a", 9), "");
}

}  // namespace
}  // namespace oiw::pack
