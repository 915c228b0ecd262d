#include "install/gun_tables.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/log.h"
#include "base/text.h"
#include "install/camouflage.h"
#include "install/other_guns.h"
#include "install/zone_tables.h"

namespace oiw::install {
namespace {

using CatalogueUse = assets::CatalogueWeapon::Use;

constexpr std::string_view gunsTable = "mp/statstable.csv";
constexpr std::string_view attachmentsTable = "mp/attachmenttable.csv";
constexpr std::string_view combinationsTable = "mp/attachmentcombos.csv";
constexpr std::string_view camosTable = "mp/camotable.csv";

// Where a table has the parts of an entry.
struct EntryColumns {
    size_t reference;
    size_t title;
    size_t description;
    size_t picture;
};
constexpr EntryColumns usualColumns{4, 3, 7, 6};
constexpr EntryColumns camoTableColumns{1, 2, 3, 4};
constexpr size_t slotColumn = 1;
constexpr size_t groupColumn = 2;
constexpr size_t attachmentsColumn = 8;
// Modern Warfare 2 has a column for each.
constexpr size_t firstAttachmentColumn = 11;
constexpr size_t lastAttachmentColumn = 21;

struct ListedGroup {
    std::string_view game;
    std::string_view inTable;
    std::string_view reference;  // CoD4's, where that has one
    std::string_view key;
    std::string_view title;  // where the game lacks that string
};

// In the order of each game's menus.
constexpr auto listedGroups = std::to_array<ListedGroup>({
    {"waw", "weapon_sniper", "weapon_sniper", "MPUI_BOLT_ACTION_RIFLES", "Bolt Action Rifles"},
    {"waw", "weapon_assault", "weapon_assault", "MPUI_RIFLES", "Rifles"},
    {"waw", "weapon_smg", "weapon_smg", "MPUI_SUB_MACHINE_GUNS", "Submachine Guns"},
    {"waw", "weapon_shotgun", "weapon_shotgun", "MPUI_SHOTGUNS", "Shotguns"},
    {"waw", "weapon_lmg", "weapon_lmg", "MPUI_LIGHT_MACHINE_GUNS", "Machine Guns"},
    {"waw", "weapon_hmg", "weapon_lmg", "", ""},
    {"waw", "weapon_pistol", "weapon_pistol", "MPUI_PISTOLS", "Pistols"},

    {"blackops", "weapon_assault", "weapon_assault", "", "Assault Rifles"},
    {"blackops", "weapon_smg", "weapon_smg", "", "Submachine Guns"},
    {"blackops", "weapon_lmg", "weapon_lmg", "", "Light Machine Guns"},
    {"blackops", "weapon_cqb", "weapon_shotgun", "", "Shotguns"},
    {"blackops", "weapon_sniper", "weapon_sniper", "", "Sniper Rifles"},
    {"blackops", "weapon_pistol", "weapon_pistol", "", "Pistols"},

    {"mw2", "weapon_assault", "weapon_assault", "MPUI_ASSAULT_RIFLES", "Assault Rifles"},
    {"mw2", "weapon_smg", "weapon_smg", "MPUI_SUB_MACHINE_GUNS", "Submachine Guns"},
    {"mw2", "weapon_lmg", "weapon_lmg", "MPUI_LIGHT_MACHINE_GUNS", "Light Machine Guns"},
    {"mw2", "weapon_sniper", "weapon_sniper", "MPUI_SNIPER_RIFLES", "Sniper Rifles"},
    {"mw2", "weapon_machine_pistol", "weapon_machine_pistol", "MPUI_MACHINE_PISTOLS", "Machine Pistols"},
    {"mw2", "weapon_shotgun", "weapon_shotgun", "MPUI_SHOTGUNS", "Shotguns"},
    {"mw2", "weapon_pistol", "weapon_pistol", "MPUI_HANDGUNS", "Handguns"},
    {"mw2", "weapon_projectile", "weapon_projectile", "", "Launchers"},
});

// It goes into weapons' names, and into the keys of a profile.
bool isReference(std::string_view text, bool mayHaveParts) {
    constexpr size_t longest = 32;
    constexpr std::string_view letters = "_abcdefghijklmnopqrstuvwxyz0123456789";
    return !text.empty() && text.size() <= longest &&
           text.find_first_not_of(letters.substr(mayHaveParts ? 0 : 1)) == std::string_view::npos;
}

template <typename Entry>
bool listsReference(const std::vector<Entry>& entries, std::string_view reference) {
    return std::ranges::count(entries, reference, &Entry::reference) != 0;
}

class GunTableReader {
public:
    GunTableReader(const Game& game, std::span<const assets::Bundle> zones, const FileSystem& files,
                   const LeftOutListener& onLeftOut)
        : game_{game}, zones_{zones}, files_{files}, onLeftOut_{onLeftOut} {
        for (const assets::Bundle& zone : zones) {
            for (const auto& each : zone.localizedStrings)
                strings_.emplace(base::toLower(each.name), each.text);
            for (const auto& each : zone.weapons) weapons_.insert(base::toLower(each.name));
            for (const auto& each : zone.materials) materials_.insert(base::toLower(each.name));
        }
    }

    assets::GunCatalogue read() {
        catalogue_.space = namespaceOf(game_);
        catalogue_.title = game_.title;
        catalogue_.mostAttachments = isBlackOps() ? 4 : isWorldAtWar() ? 1 : 2;
        readAttachments();
        readCamos();
        for (const ListedGroup& group : listedGroups) {
            if (group.game == game_.id) readGroup(group);
        }
        if (catalogue_.weapons.empty()) base::fail("{} is missing, or lists no gun that is there", gunsTable);
        if (isWorldAtWar()) readEquipment();
        return std::move(catalogue_);
    }

private:
    bool isBlackOps() const { return game_.id == "blackops"; }
    bool isWorldAtWar() const { return game_.id == "waw"; }
    std::string inSpace(std::string_view name) const { return fmt::format("{}:{}", catalogue_.space, name); }

    std::string text(std::string_view key, std::string_view otherwise = {}) const {
        const auto found = strings_.find(base::toLower(key));
        return std::string{found != strings_.end() && !found->second.empty() ? found->second : otherwise};
    }

    // World at War's table of attachments leaves the start off its descriptions' keys.
    assets::CatalogueEntry entryOf(const TableRow& row, const EntryColumns& columns = usualColumns) const {
        const std::string reference = base::toLower(cellOfRow(row, columns.reference));
        const std::string picture = base::toLower(cellOfRow(row, columns.picture));
        const std::string_view about = cellOfRow(row, columns.description);
        assets::CatalogueEntry entry{reference, text(cellOfRow(row, columns.title), reference),
                                     text(about, text(fmt::format("PERKS_{}", about))),
                                     materials_.contains(picture) ? inSpace(picture) : ""};
        if (entry.description == entry.title) entry.description.clear();
        return entry;
    }

    bool hasWeapon(const std::string& reference) const {
        const auto path = VirtualPath::parse(fmt::format("weapons/mp/{}_mp", reference));
        return weapons_.contains(reference + "_mp") || (path && files_.contains(*path));
    }

    // One that is damaged is left out.
    std::optional<assets::Weapon> findWeapon(const std::string& reference) const {
        try {
            return findOtherGun(reference + "_mp", files_, zones_);
        } catch (const base::Error& error) {
            base::logInfo("{}; going on without it", error.what());
            if (onLeftOut_) onLeftOut_(reference);
            return std::nullopt;
        }
    }

    void readAttachments() {
        std::vector<std::string_view> slots;
        for (const TableRow& row : rowsOfTable(zones_, attachmentsTable)) {
            const assets::CatalogueEntry entry = entryOf(row);
            const bool isOfKind = game_.id == "mw2" || cellOfRow(row, groupColumn).starts_with("attachment");
            if (!isOfKind || !base::parseInt(cellOfRow(row, 0)) || !isReference(entry.reference, false) ||
                entry.reference == "none" || entry.reference == "done" ||
                listsReference(catalogue_.attachments, entry.reference))
                continue;
            catalogue_.attachments.push_back({entry});
            slots.push_back(cellOfRow(row, slotColumn));
        }
        auto& all = catalogue_.attachments;
        for (size_t one = 0; one < all.size(); ++one) {
            for (size_t other = 0; other < all.size(); ++other) {
                if (one != other &&
                    (isBlackOps() ? slots[one] == slots[other]
                                  : isForbidden(all[one].reference, all[other].reference) ||
                                        isForbidden(all[other].reference, all[one].reference)))
                    all[one].clashes.push_back(all[other].reference);
            }
        }
    }

    // A grid, whose first row and column name the attachments.
    bool isForbidden(std::string_view one, std::string_view other) const {
        const std::span<const TableRow> grid = rowsOfTable(zones_, combinationsTable);
        return std::ranges::any_of(grid, [&](const TableRow& row) {
            const auto column = static_cast<size_t>(std::ranges::find(grid[0], other) - grid[0].begin());
            return cellOfRow(row, 0) == one && cellOfRow(row, column) == "no";
        });
    }

    // World at War's table still has CoD4's rows of camouflage, but the game has none.
    void readCamos() {
        constexpr int most = std::tuple_size_v<decltype(assets::Weapon::camouflagedGunModels)>;
        if (isWorldAtWar()) return;
        for (const TableRow& row : rowsOfTable(zones_, isBlackOps() ? attachmentsTable : camosTable)) {
            const int number = base::parseInt(cellOfRow(row, 0)).value_or(0);
            if ((isBlackOps() && cellOfRow(row, slotColumn) != "camo") || number < 1 || number > most ||
                std::ranges::count(catalogue_.camos, number, &assets::CatalogueCamo::number) != 0)
                continue;
            catalogue_.camos.push_back(
                {entryOf(row, isBlackOps() ? usualColumns : camoTableColumns), number});
        }
    }

    std::vector<std::string> attachmentsOf(const TableRow& row, const std::string& gun) const {
        std::string listed{cellOfRow(row, attachmentsColumn)};
        for (size_t column = firstAttachmentColumn; column <= lastAttachmentColumn && game_.id == "mw2";
             ++column)
            listed += fmt::format(" {}", cellOfRow(row, column));
        listed = base::toLower(listed);
        std::vector<std::string> words;
        for (const std::string_view word : base::words(listed)) {
            if (listsReference(catalogue_.attachments, word) && std::ranges::count(words, word) == 0 &&
                hasWeapon(fmt::format("{}_{}", gun, word)))
                words.emplace_back(word);
        }
        return words;
    }

    // A pair of Black Ops' guns has a row of its own, such as "pythondw". So has Modern Warfare 2's
    // launcher for under a barrel.
    void readGroup(const ListedGroup& group) {
        for (const TableRow& row : rowsOfTable(zones_, gunsTable)) {
            assets::CatalogueWeapon gun{entryOf(row)};
            const std::string name = std::exchange(gun.reference, inSpace(gun.reference));
            if (cellOfRow(row, groupColumn) != group.inTable || !isReference(name, false) ||
                (isBlackOps() && name.ends_with("dw")) || listsReference(catalogue_.weapons, gun.reference))
                continue;
            const std::optional<assets::Weapon> weapon = findWeapon(name);
            if (onLeftOut_ && !hasWeapon(name)) onLeftOut_(name);
            if (!weapon || weapon->inventory == assets::InventoryType::AltMode) continue;
            if (weapon->weaponClass == assets::WeaponClass::Pistol || weapon->sidearm)
                gun.use = CatalogueUse::Sidearm;
            gun.group = group.reference;
            gun.attachments = attachmentsOf(row, name);
            for (const assets::CatalogueCamo& camo : catalogue_.camos) {
                if (isBlackOps() ? takesCamouflage(zones_, name)
                                 : !weapon->camouflagedGunModels.at(camo.number - 1).empty())
                    gun.camos.push_back(camo.number);
            }
            if (!listsReference(catalogue_.groups, gun.group))
                catalogue_.groups.push_back({gun.group, text(group.key, group.title)});
            catalogue_.weapons.push_back(std::move(gun));
        }
    }

    // What takes the first perk's place has a row among the perks, under its weapon's whole name.
    void readEquipment() {
        for (const TableRow& row : rowsOfTable(zones_, gunsTable)) {
            const bool isPerk = cellOfRow(row, groupColumn) == "inventory";
            assets::CatalogueWeapon item{entryOf(row), CatalogueUse::Equipment};
            if (isPerk && item.reference.ends_with("_mp")) item.reference.resize(item.reference.size() - 3);
            const std::string name = std::exchange(item.reference, inSpace(item.reference));
            if ((!isPerk && cellOfRow(row, groupColumn) != "weapon_grenade") || !isReference(name, true) ||
                listsReference(catalogue_.weapons, item.reference))
                continue;
            const std::optional<assets::Weapon> weapon = findWeapon(name);
            if (!weapon || (!isPerk && weapon->offhandClass == assets::OffhandClass::None)) continue;
            if (!isPerk)
                item.use = weapon->offhandClass == assets::OffhandClass::Frag ? CatalogueUse::Grenade
                                                                              : CatalogueUse::SpecialGrenade;
            catalogue_.weapons.push_back(std::move(item));
        }
    }

    const Game& game_;
    std::span<const assets::Bundle> zones_;
    const FileSystem& files_;
    const LeftOutListener& onLeftOut_;
    std::map<std::string, std::string_view> strings_;
    std::set<std::string> weapons_;
    std::set<std::string> materials_;
    assets::GunCatalogue catalogue_;
};

}  // namespace

assets::GunCatalogue readGunTables(const Game& game, std::span<const assets::Bundle> zones,
                                   const FileSystem& files, const LeftOutListener& onLeftOut) {
    return GunTableReader{game, zones, files, onLeftOut}.read();
}

}  // namespace oiw::install
