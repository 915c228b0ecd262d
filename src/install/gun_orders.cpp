#include "install/gun_orders.h"

#include <algorithm>
#include <map>

#include "assets/bomb_case_names.h"
#include "assets/weapon_fields.h"
#include "assets/weapon_fitting.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/gun_tables.h"
#include "install/other_guns.h"

namespace oiw::install {
namespace {

// All of a game's shared zones that the rules need.
struct Stocklist {
    std::vector<assets::Bundle> zones;  // with their weapons and tables alone
    std::optional<assets::GunCatalogue> catalogue;
    std::string fault;
};

// One at a time, so that a server never holds more. The localized zones have neither.
Stocklist readStocklist(const Game& game, const FileSystem& files, std::span<const base::Path> zones) {
    Stocklist list;
    try {
        for (const base::Path& zone : zones) {
            assets::Bundle whole =
                formats::readAnyZone(zone, {.onFault = [](const formats::ZoneError&) {}}).bundle;
            assets::Bundle& kept = list.zones.emplace_back();
            kept.weapons = std::move(whole.weapons);
            kept.stringTables = std::move(whole.stringTables);
        }
    } catch (const base::Error& error) {
        return {.fault = error.what()};
    }
    try {
        list.catalogue = readGunTables(game, list.zones, files);
    } catch (const base::Error& error) {
        base::logInfo("{}; other players can ask for none of its guns", error.what());
    }
    return list;
}

// Each map has content of its own, so this is kept for the run, or until a zone changes.
std::shared_ptr<const Stocklist> stocklistOf(const OtherGames& games, const Game& game) {
    static std::mutex mutex;
    static std::map<std::string_view, std::pair<std::string, std::shared_ptr<const Stocklist>>> kept;
    const OtherInstall& install = games.install(game);
    std::vector<base::Path> zones;
    std::string stamp = install.root.string();
    for (const std::string_view name : sharedZones) {
        const std::optional<base::Path> zone = install.findZone(name);
        if (!zone) continue;
        std::error_code ignored;
        stamp += fmt::format("|{}|{}", std::filesystem::file_size(*zone, ignored),
                             std::filesystem::last_write_time(*zone, ignored).time_since_epoch().count());
        zones.push_back(*zone);
    }
    const std::lock_guard lock{mutex};
    auto& [readAt, list] = kept[game.id];
    if (std::exchange(readAt, stamp) != stamp)
        list = std::make_shared<Stocklist>(readStocklist(game, games.files(game), zones));
    if (!list->fault.empty()) base::fail("{}", list->fault);
    return list;
}

// The words between a stem and "_mp". Nothing for a name that is not of that stem.
std::optional<std::vector<std::string_view>> wordsAfterStem(std::string_view name, std::string_view stem) {
    constexpr std::string_view ending = "_mp";
    if (!name.ends_with(ending)) return std::nullopt;
    name.remove_suffix(ending.size());
    if (name == stem) return std::vector<std::string_view>{};
    if (!name.starts_with(stem) || name[stem.size()] != '_') return std::nullopt;
    return base::split(name.substr(stem.size() + 1), '_');
}

// Attachments stand in the order of the alphabet, so that a gun has one name.
std::optional<assets::Weapon> findFittedGun(const std::string& name, const FileSystem& files,
                                            std::span<const assets::Bundle> zones) {
    if (auto whole = findOtherGun(name, files, zones)) return whole;
    for (size_t end = name.find('_'); end != std::string::npos; end = name.find('_', end + 1)) {
        const std::string stem = name.substr(0, end);
        const auto words = wordsAfterStem(name, stem);
        if (!words || words->size() < 2 ||
            std::ranges::adjacent_find(*words, std::greater_equal{}) != words->end())
            continue;
        const std::optional<assets::Weapon> plain = findOtherGun(stem + "_mp", files, zones);
        std::vector<assets::Weapon> singles;
        for (size_t index = 0; plain && index == singles.size() && index < words->size(); ++index) {
            if (auto single = findOtherGun(fmt::format("{}_{}_mp", stem, (*words)[index]), files, zones))
                singles.push_back(std::move(*single));
        }
        if (singles.size() != words->size()) continue;
        std::vector<const assets::Weapon*> fitted;
        fitted.reserve(singles.size());
        for (const assets::Weapon& single : singles) fitted.push_back(&single);
        return assets::fitAttachments(*plain, fitted, name);
    }
    return std::nullopt;
}

bool isFittingOf(const assets::GunCatalogue& catalogue, const assets::CatalogueWeapon& weapon,
                 std::string_view name) {
    if (name == weapon.reference + "_mp") return true;
    const auto isSingly = [&](const std::string& word) {
        return name == fmt::format("{}_{}_mp", weapon.reference, word);
    };
    if (std::ranges::any_of(weapon.attachments, isSingly)) return true;
    const auto words = wordsAfterStem(name, weapon.reference);
    if (!words || words->size() > catalogue.mostAttachments) return false;
    return std::ranges::all_of(*words, [&](std::string_view word) {
        const auto found =
            std::ranges::find(catalogue.attachments, word, &assets::CatalogueAttachment::reference);
        return std::ranges::count(weapon.attachments, word) != 0 && found != catalogue.attachments.end() &&
               std::ranges::find_first_of(found->clashes, *words) == found->clashes.end();
    });
}

// What the game's _gameobjects.gsc puts in the hand. Black Ops' puts nothing there.
std::string_view bombInHandOf(const Game& game) {
    if (game.id == "waw") return "weapon_explosives";
    return game.id == "mw2" ? "prop_suitcase_bomb" : "";
}

}  // namespace

std::vector<assets::Weapon> findGunFigures(const OtherGames& games, const OtherName& gun) {
    const FileSystem& files = games.files(*gun.game);
    const auto find = [&](const std::string& name) {
        const std::optional<assets::Weapon> found = findFittedGun(name, files, {});
        return found ? found : findFittedGun(name, files, stocklistOf(games, *gun.game)->zones);
    };
    std::optional<assets::Weapon> asked = find(gun.name);
    if (!asked) return {};
    assets::Bundle guns;
    guns.weapons.push_back(*asked);
    for (const std::string& name : assets::companionsOf(*asked)) {
        if (auto companion = find(base::toLower(name))) guns.weapons.push_back(std::move(*companion));
    }
    moveIntoNamespace(namespaceOf(*gun.game), guns);
    return std::move(guns.weapons);
}

bool isOfferedGun(const OtherGames& games, const OtherName& gun) {
    const std::shared_ptr<const Stocklist> list = stocklistOf(games, *gun.game);
    const std::string name = fmt::format("{}:{}", namespaceOf(*gun.game), gun.name);
    return list->catalogue &&
           std::ranges::any_of(list->catalogue->weapons, [&](const assets::CatalogueWeapon& weapon) {
               return isFittingOf(*list->catalogue, weapon, name);
           });
}

assets::Bundle readGunLooks(const OtherGames& games, const Game& game, std::span<const std::string> names) {
    base::Jobs jobs{1};
    std::vector<assets::Bundle> zones = readArmoury(games.install(game), jobs);
    std::vector<assets::Weapon> guns;
    for (const std::string& name : names) {
        if (auto gun = findFittedGun(name, games.files(game), zones)) guns.push_back(std::move(*gun));
    }
    // A case is never thrown, so the bomb comes along as its missile.
    for (assets::Weapon& gun : guns) {
        if (gun.name == assets::bombCases[0]) gun.projectile.model = bombInHandOf(game);
    }
    return takeGuns(game, std::move(guns), zones);
}

}  // namespace oiw::install
