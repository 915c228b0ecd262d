#include "install/other_games.h"

#include <algorithm>
#include <set>

#include "base/log.h"
#include "base/text.h"
#include "install/disk.h"
#include "install/game_folder.h"
#include "install/game_search.h"

namespace oiw::install {
namespace {

std::optional<OtherName> splitAtNamespace(std::string_view text, size_t separator) {
    if (separator == std::string_view::npos || separator == 0) return std::nullopt;
    for (const Game& game : knownGames) {
        if (base::equalsIgnoringCase(text.substr(0, separator), namespaceOf(game)))
            return OtherName{&game, base::toLower(text.substr(separator + 1))};
    }
    return std::nullopt;
}

bool isNameOfMap(std::string_view lowerName) {
    return lowerName.starts_with("mp_") && !lowerName.ends_with("_load") && !lowerName.ends_with("_patch") &&
           lowerName.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

// Each match has content of its own, and so searches again.
void warnOncePerRun(const std::string& subject, std::string_view text) {
    static std::mutex mutex;
    static std::set<std::string> given;
    const std::lock_guard lock{mutex};
    if (given.insert(subject).second) base::logWarning("{}; going on without it", text);
}

}  // namespace

std::string_view namespaceOf(const Game& game) {
    if (game.id == "waw") return "t4";
    if (game.id == "blackops") return "t5";
    return game.id == "mw2" ? "iw4" : "";
}

std::optional<base::Path> OtherInstall::findZone(std::string_view name) const {
    for (const base::Path& folder : zoneFolders) {
        if (auto zone = findIgnoringCase(folder / (std::string{name} + ".ff"))) return zone;
    }
    return std::nullopt;
}

Mount OtherInstall::archives() const {
    return {.folder = root / "main", .language = language};
}

// Black Ops has most zones in zone/common, and Modern Warfare 2 its map packs in zone/dlc or in zone itself.
OtherInstall openOtherInstall(const Game& game, const base::Path& root) {
    OtherInstall install{&game, root, openGameFolder(root, assets::Family::Game).language};
    const base::Path zones = findIgnoringCase(root / "zone").value_or(root / "zone");
    for (const base::Path& folder : listFolder(zones)) {
        if (install.language == "common" && isFolder(folder))
            install.language = base::toLower(folder.filename().string());
    }
    for (const base::Path& folder : {zones / install.language, zones / "common", zones / "dlc", zones})
        addDistinctFolder(install.zoneFolders, folder);
    return install;
}

std::optional<OtherName> OtherName::ofAsset(std::string_view text) {
    return splitAtNamespace(text, text.find(':'));
}

std::optional<OtherName> OtherName::ofMap(std::string_view text) {
    auto map = splitAtNamespace(text, text.find_first_of(":-"));
    return map && isNameOfMap(map->name) ? map : std::nullopt;
}

std::string OtherName::mapName() const {
    return fmt::format("{}-{}", namespaceOf(*game), name);
}

OtherGames::Entry& OtherGames::entryOf(const Game& game) const {
    Entry& entry = entries_.at(std::ranges::find(knownGames, game) - knownGames.begin());
    std::call_once(entry.searched, [&] {
        const Sighting sighting = GameSearch{}.find(game);
        if (sighting.found) entry.install = openOtherInstall(game, sighting.found->folder);
        // A copy without its multiplayer is no fault, unless the player pointed at it.
        const auto faulty = std::ranges::find_if(sighting.passedOver, [](const Candidate& each) {
            return each.isDamaged || each.source == "environment" || each.source == "chosen";
        });
        if (!sighting.found && faulty != sighting.passedOver.end())
            entry.fault =
                fmt::format("not using {} as {}: {}", faulty->folder.string(), game.title, faulty->reason);
    });
    return entry;
}

const OtherInstall& OtherGames::install(const Game& game) const {
    const Entry& entry = entryOf(game);
    if (entry.install) return *entry.install;
    if (!entry.fault.empty()) base::fail("{}", entry.fault);
    base::fail("{} was not found; `openiw3-tool games` says where it was looked for", game.title);
}

bool OtherGames::has(const Game& game) const {
    const Entry& entry = entryOf(game);
    if (!entry.fault.empty()) complain(game, entry.fault);
    return entry.install.has_value();
}

void OtherGames::complain(const Game& game, std::string_view fault) const {
    const Entry& entry = entryOf(game);
    warnOncePerRun(entry.install ? entry.install->root.string() : entry.fault, fault);
}

const FileSystem& OtherGames::files(const Game& game) const {
    Entry& entry = entryOf(game);
    std::call_once(entry.mounted, [&] {
        if (entry.install) entry.files.mount(entry.install->archives());
    });
    return entry.files;
}

std::vector<std::string> OtherGames::maps() const {
    std::vector<std::string> names;
    for (const Game& game : knownGames) {
        if (game == cod4 || !has(game)) continue;
        for (const base::Path& folder : install(game).zoneFolders) {
            for (const base::Path& file : listFolder(folder)) {
                const OtherName map{&game, base::toLower(file.stem().string())};
                if (hasExtension(file, ".ff") && isNameOfMap(map.name)) names.push_back(map.mapName());
            }
        }
    }
    return names;
}

}  // namespace oiw::install
