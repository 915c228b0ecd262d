// The columns are those that CoD4's scripts and menus look up; docs/base-pack.md lists them.
#include <algorithm>

#include <fmt/core.h>

#include "assets/tables.h"
#include "base/text.h"
#include "profile/tables.h"

namespace oiw::profile {
namespace {

constexpr std::string_view goldCamo = "camo_gold";
constexpr size_t mostRanks = 256;
// These are open from the first match, whatever a table says.
constexpr std::array ungatedFeatures{"feature_challenges", "feature_clantag", "feature_hardcore",
                                     "feature_oldschool"};

bool isStatIndex(int index) {
    return index > 0 && index < statCount;
}

class TableRow {
public:
    TableRow(const std::vector<std::string>& cells, const assets::Library& library)
        : cells_{&cells}, library_{&library} {}

    // Mods' copies hold a semicolon in a cell that is meant to be empty.
    std::string_view text(size_t column) const {
        const std::string_view cell = column < cells_->size() ? base::trim((*cells_)[column]) : "";
        return cell.find_first_not_of(';') == std::string_view::npos ? "" : cell;
    }
    std::string word(size_t column) const { return base::toLower(text(column)); }
    int number(size_t column, int otherwise = 0) const {
        return base::parseInt(text(column)).value_or(otherwise);
    }
    std::string localized(size_t column) const {
        return std::string{assets::localized(*library_, text(column))};
    }

    // Nothing where the key has no string.
    std::string localizedOrNothing(size_t column) const {
        return library_->find<assets::LocalizedString>(text(column)) != nullptr ? localized(column) : "";
    }

private:
    const std::vector<std::string>* cells_;
    const assets::Library* library_;
};

class TableReader {
public:
    explicit TableReader(const assets::Library& library) : library_{library} {}

    Tables read() && {
        readItems();
        readFittings();
        readRanks();
        readChallenges();
        readStatNumbers();
        return std::move(tables_);
    }

private:
    std::vector<TableRow> rowsOf(std::string_view name) const {
        std::vector<TableRow> rows;
        if (const auto* table = library_.find<assets::StringTable>(name)) {
            for (const std::vector<std::string>& cells : table->rows) rows.emplace_back(cells, library_);
        }
        return rows;
    }

    static std::optional<ItemKind> kindOf(const TableRow& row) {
        constexpr std::array primaries{"weapon_assault", "weapon_smg", "weapon_lmg", "weapon_shotgun",
                                       "weapon_sniper"};
        const std::string group = row.word(2);
        if (std::ranges::count(primaries, group) != 0) return ItemKind::Primary;
        if (group == "weapon_pistol") return ItemKind::Sidearm;
        if (group == "weapon_grenade") return ItemKind::Grenade;
        if (group.starts_with("weapon_")) return ItemKind::OtherWeapon;
        if (row.word(4).starts_with("feature_")) return ItemKind::Feature;
        if (row.word(8).starts_with("perk") && row.word(4) != "specialty_null") return ItemKind::Perk;
        return std::nullopt;
    }

    void readItems() {
        for (const TableRow& row : rowsOf("mp/statsTable.csv")) {
            const auto kind = kindOf(row);
            const int number = row.number(0, -1);
            if (!kind || row.text(4).empty() || number < 0 || number > UINT8_MAX ||
                !isStatIndex(row.number(1)))
                continue;
            Item item{.reference = row.word(4),
                      .kind = *kind,
                      .number = number,
                      .stat = row.number(1),
                      .group = row.word(kind == ItemKind::Perk ? 8 : 2),
                      .title = row.localized(3),
                      .description = row.localizedOrNothing(7),
                      .icon = std::string{row.text(6)}};
            for (const std::string_view word : base::words(item.isGun() ? row.text(8) : ""))
                item.attachments.push_back(base::toLower(word));
            // The last row wins, as in a look-up.
            std::erase_if(tables_.items,
                          [&](const Item& other) { return other.reference == item.reference; });
            tables_.items.push_back(std::move(item));
        }
    }

    void readFittings() {
        constexpr int highestBit = 1 << 14;  // so that it can be shifted to mean "new"
        for (const TableRow& row : rowsOf("mp/attachmentTable.csv")) {
            const bool camo = row.word(4).starts_with("camo_");
            const int number = row.number(camo ? 11 : 9);
            const int bit = row.number(10);
            if (row.text(4).empty() || number < 1 || number > sim::maxCamo || bit < 2 || bit > highestBit)
                continue;
            tables_.fittings.push_back({row.word(4), camo, number, bit, row.localized(3),
                                        row.localizedOrNothing(7), std::string{row.text(6)}});
        }
    }

    // "m21", "feature_cac feature_sniper" or "m4 camo_brockhaurd;m4 gl".
    void addUnlocks(std::string_view cell, std::vector<Unlock>& unlocks) const {
        for (const std::string_view piece : base::split(cell, ';')) {
            const std::vector<std::string_view> words = base::words(piece);
            if (words.size() == 2 && tables_.fitting(words[1]) != nullptr) {
                if (tables_.item(words[0]) != nullptr)
                    unlocks.push_back({std::string{words[0]}, std::string{words[1]}});
                continue;
            }
            for (const std::string_view word : words) {
                if (tables_.item(word) != nullptr && std::ranges::count(ungatedFeatures, word) == 0)
                    unlocks.push_back({std::string{word}});
            }
        }
    }

    std::vector<std::string> iconsOf(const TableRow& rank, std::span<const TableRow> iconRows) const {
        constexpr size_t mostIcons = 16;
        std::vector<std::string> icons;
        const auto row = std::ranges::find_if(
            iconRows, [&](const TableRow& other) { return other.text(0) == rank.text(0); });
        while (row != iconRows.end() && icons.size() < mostIcons && !row->text(icons.size() + 1).empty())
            icons.emplace_back(row->text(icons.size() + 1));
        if (icons.empty()) icons.emplace_back(rank.text(6));
        return icons;
    }

    void readRanks() {
        const std::vector<TableRow> rows = rowsOf("mp/rankTable.csv");
        const std::vector<TableRow> iconRows = rowsOf("mp/rankIconTable.csv");
        int last = mostRanks - 1;
        for (const TableRow& row : rows) {
            if (row.word(0) == "maxrank") last = std::min(last, row.number(1, last));
        }
        std::vector<Rank>& ranks = tables_.ranks;
        for (int id = 0; id <= last; ++id) {
            const auto row = std::find_if(rows.rbegin(), rows.rend(),
                                          [&](const TableRow& other) { return other.number(0, -1) == id; });
            if (row == rows.rend() || row->number(2, -1) < (ranks.empty() ? 0 : ranks.back().leastXp)) break;
            if (!ranks.empty()) ranks.back().nextXp = row->number(2);
            Rank& rank = ranks.emplace_back(Rank{.level = row->number(14, id + 1),
                                                 .leastXp = row->number(2),
                                                 .nextXp = std::max(row->number(7), row->number(2)),
                                                 .title = row->localized(5),
                                                 .shortTitle = row->localized(4),
                                                 .icons = iconsOf(*row, iconRows)});
            for (const size_t column : {8, 9, 15, 12, 11}) addUnlocks(row->word(column), rank.unlocks);
        }
        if (ranks.empty()) ranks.push_back({.title = "Recruit", .shortTitle = "RCT", .icons = {""}});
    }

    static std::string withoutStage(std::string reference) {
        const size_t end = reference.find_last_not_of("0123456789");
        if (end != std::string::npos && reference[end] == '_') reference.resize(end);
        return reference;
    }

    void addStage(const TableRow& row, int tier) {
        std::vector<Challenge>& challenges = tables_.challenges;
        const std::string reference = withoutStage(row.word(7));
        if (!reference.starts_with("ch_") || row.number(4) < 1) return;
        if (challenges.empty() || challenges.back().reference != reference) {
            if (!isStatIndex(row.number(2)) || !isStatIndex(row.number(3)) || row.number(3) < firstWideStat)
                return;
            challenges.push_back({.reference = reference,
                                  .tier = tier,
                                  .stateStat = row.number(2),
                                  .progressStat = row.number(3),
                                  .unit = std::max(row.number(15), 1)});
            for (const std::string_view start : {"ch_marksman_", "ch_expert_"}) {
                const Item* gun =
                    reference.starts_with(start) ? tables_.item(reference.substr(start.size())) : nullptr;
                if (gun != nullptr) challenges.back().gun = gun->reference;
            }
        }
        Challenge& challenge = challenges.back();
        if (!challenge.stages.empty() && row.number(4) <= challenge.stages.back().target) return;
        Stage& stage = challenge.stages.emplace_back(
            Stage{row.localized(8), row.localizedOrNothing(9), row.number(4), std::max(row.number(10), 0)});
        if (const size_t mark = stage.description.find("&&1"); mark != std::string::npos)
            stage.description.replace(mark, 3, std::to_string(stage.target / challenge.unit));
        for (const size_t column : {12, 13}) addUnlocks(row.word(column), stage.unlocks);
    }

    void readChallenges() {
        constexpr int tierCount = 10;
        // CoD4's script holds these, and no table does.
        constexpr std::array goldenGuns{"ak47", "uzi", "m60e4", "m1014", "dragunov"};
        for (int index = 0; index < tierCount; ++index) {
            const std::string number = std::to_string(index + 1);
            const std::string_view key = lookUp(library_, "mp/challengeTable.csv", 0, number, 1);
            Tier& tier = tables_.tiers.emplace_back(
                Tier{key.empty() ? "Tier " + number : std::string{assets::localized(library_, key)}});
            if (index < std::ssize(goldenGuns))
                addUnlocks(fmt::format("{} {}", goldenGuns[index], goldCamo), tier.unlocks);
            for (const TableRow& row : rowsOf(fmt::format("mp/challengeTable_tier{}.csv", number)))
                addStage(row, index);
        }
    }

    void readStatNumbers() {
        // clang-format off
        constexpr std::array<std::string_view, namedStatCount> names{
            "RANKXP", "SCORE", "KILLS", "KILL_STREAK", "DEATHS", "DEATH_STREAK", "ASSISTS", "HEADSHOTS", "TEAMKILLS",
            "SUICIDES", "TIME_PLAYED_ALLIES", "TIME_PLAYED_OPFOR", "TIME_PLAYED_OTHER", "TIME_PLAYED_TOTAL",
            "KDRATIO", "WINS", "LOSSES", "TIES", "WIN_STREAK", "CUR_WIN_STREAK", "WLRATIO", "HITS", "MISSES",
            "TOTAL_SHOTS", "ACCURACY", "PLEVEL", "RANK", "MINXP", "MAXXP", "LASTXP"};
        // clang-format on
        constexpr int firstOfRank = static_cast<int>(Stat::Rank);
        for (int index = 0; index < std::ssize(names); ++index) {
            const int usual = index < firstOfRank ? 2301 + index : 2350 + index - firstOfRank;
            const int given =
                base::parseInt(lookUp(library_, "mp/playerStatsTable.csv", 1, names[index], 0)).value_or(0);
            tables_.namedStats[index] = given >= firstWideStat && given < statCount ? given : usual;
        }
        for (size_t index = 0; index < tables_.stockClasses.size(); ++index) {
            const std::string stat = std::to_string(firstClassStat + index);
            tables_.stockClasses[index] =
                base::parseInt(lookUp(library_, "mp/classTable.csv", 1, stat, 5)).value_or(0) & UINT8_MAX;
        }
    }

    const assets::Library& library_;
    Tables tables_;
};

}  // namespace

Tables readTables(const assets::Library& library, bool withCampaign) {
    Tables tables = TableReader{library}.read();
    tables.characters = sim::findCharacters(library);
    if (!withCampaign)
        std::erase_if(tables.characters,
                      [](const sim::Character& one) { return one.campaign && one.game.empty(); });
    return tables;
}

}  // namespace oiw::profile
