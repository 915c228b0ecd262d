#include "install/catalogues.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/log.h"
#include "base/text.h"
#include "formats/zone/any_zone.h"
#include "install/gun_tables.h"
#include "install/other_guns.h"

namespace oiw::install {
namespace {

// Pictures may lie with the menus.
std::vector<base::Path> zonesOfCatalogue(const OtherInstall& install) {
    std::vector<base::Path> zones = findArmoury(install);
    if (const auto menus = install.findZone("ui_mp")) zones.push_back(*menus);
    return zones;
}

assets::Bundle readCataloguedPart(const base::Path& zone) {
    constexpr auto kinds =
        std::to_array<std::string_view>({"image", "material", "xmodel", "weapon", "stringtable", "localize"});
    const auto leaveOut = [](const formats::ZoneError& fault) { base::logDebug("{}", fault.what()); };
    return formats::readKinds(zone, kinds, {.onFault = leaveOut}).bundle;
}

std::vector<assets::Material> findPictures(const assets::GunCatalogue& catalogue,
                                           std::span<const assets::Bundle> zones) {
    std::set<std::string> wanted;
    const auto want = [&](const auto& entries) {
        for (const assets::CatalogueEntry& entry : entries) wanted.insert(entry.picture);
    };
    want(catalogue.weapons);
    want(catalogue.attachments);
    want(catalogue.camos);
    std::vector<assets::Material> pictures;
    for (const assets::Bundle& zone : zones) {
        for (const assets::Material& material : zone.materials) {
            if (wanted.erase(fmt::format("{}:{}", catalogue.space, base::toLower(material.name))) != 0)
                pictures.push_back(material);
        }
    }
    return pictures;
}

std::vector<assets::Weapon> findListedWeapons(const assets::GunCatalogue& catalogue, const FileSystem& files,
                                              std::span<const assets::Bundle> zones) {
    std::vector<assets::Weapon> weapons;
    const FileSystem noFiles;
    const auto add = [&](const std::string& name, const FileSystem& from) {
        try {
            if (auto weapon = findOtherGun(name + "_mp", from, zones)) weapons.push_back(std::move(*weapon));
        } catch (const base::Error& error) {
            base::logInfo("{}; going on without it", error.what());
        }
    };
    for (const assets::CatalogueWeapon& listed : catalogue.weapons) {
        const std::string name = listed.reference.substr(catalogue.space.size() + 1);
        add(name, files);
        for (const std::string& one : listed.attachments) {
            add(fmt::format("{}_{}", name, one), files);
            for (const std::string& other : listed.attachments) {
                if (one < other) add(fmt::format("{}_{}_{}", name, one, other), noFiles);
            }
        }
    }
    return weapons;
}

}  // namespace

ShownCatalogue readCatalogue(const OtherGames& games, const Game& game, const std::atomic<bool>& isUnwanted) {
    const OtherInstall& install = games.install(game);
    std::vector<assets::Bundle> zones;
    for (const base::Path& zone : zonesOfCatalogue(install)) {
        if (isUnwanted) base::fail("{} is no longer wanted", game.title);
        zones.push_back(readCataloguedPart(zone));
    }
    ShownCatalogue read;
    try {
        read.catalogue = readGunTables(game, zones, games.files(game));
    } catch (const base::Error& error) {
        base::fail("{}: {}", install.root.string(), error.what());
    }
    read.catalogue.language = install.language;
    read.art = takeGuns(game, findListedWeapons(read.catalogue, games.files(game), zones), zones,
                        {.materials = findPictures(read.catalogue, zones)});
    read.weapons = std::exchange(read.art.weapons, {});
    return read;
}

void Catalogues::invite() {
    if (std::exchange(hasLooked_, true)) return;
    for (const Game& game : knownGames) {
        if (game != cod4 && games_.has(game)) entries_.push_back({&game});
    }
    readNext();
}

const Game* Catalogues::busyWith() const {
    const auto found = std::ranges::find(entries_, State::Reading, &Entry::state);
    return found != entries_.end() ? found->game : nullptr;
}

void Catalogues::readNext() {
    if (const Game* game = busyWith()) {
        reading_ = std::async(std::launch::async,
                              [this, game] { return readCatalogue(games_, *game, isUnwanted_); });
    }
}

std::optional<ShownCatalogue> Catalogues::take(bool waits) {
    std::optional<ShownCatalogue> read;
    while (!read && reading_.valid() &&
           (waits || reading_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)) {
        Entry& entry = *std::ranges::find(entries_, State::Reading, &Entry::state);
        try {
            read = reading_.get();
        } catch (const base::Error& error) {
            games_.complain(*entry.game, error.what());
        }
        entry.state = read ? State::Read : State::Damaged;
        readNext();
    }
    return read;
}

}  // namespace oiw::install
