#include "install/map_search.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.h"
#include "install/disk.h"

namespace oiw::install {
namespace {

constexpr std::array<std::string_view, 3> mapExtensions{".ff", ".d3dbsp", ".map"};  // the best first

bool mayBeMap(const base::Path& file) {
    const std::string name = base::toLower(file.filename().string());
    return !name.ends_with("_load.ff") && name != "mod.ff" && !name.starts_with("localized_") && isFile(file);
}

bool hasMapExtension(const base::Path& file) {
    return std::ranges::any_of(mapExtensions,
                               [&](std::string_view extension) { return hasExtension(file, extension); });
}

std::optional<base::Path> findWithMapExtension(const base::Path& stem) {
    for (const std::string_view extension : mapExtensions) {
        auto file = findIgnoringCase(base::Path{stem} += extension);
        if (file && isFile(*file)) return file;
    }
    return std::nullopt;
}

// The file named after the folder if that is compiled, or else the only one of the best form.
base::Path findMapInFolder(const base::Path& folder) {
    std::error_code error;
    const base::Path ownName =
        (std::filesystem::absolute(folder, error) / "").lexically_normal().parent_path().filename();
    auto namesake = findWithMapExtension(folder / ownName);
    if (namesake && !hasExtension(*namesake, ".map")) return std::move(*namesake);

    const auto entries = listFolder(folder);
    for (const std::string_view extension : mapExtensions) {
        std::vector<base::Path> maps;
        for (const base::Path& entry : entries) {
            if (hasExtension(entry, extension) && mayBeMap(entry)) maps.push_back(entry);
        }
        if (maps.empty()) continue;
        if (extension == ".map") return namesake.value_or(maps.front());  // sources come with their prefabs
        if (maps.size() == 1) return maps.front();
        base::fail("{}: holds several maps ({}, {}{}); name one of the files", folder.string(),
                   maps[0].filename().string(), maps[1].filename().string(),
                   maps.size() > 2 ? " and more" : "");
    }
    base::fail("{}: this folder holds no map (.ff, .d3dbsp or .map)", folder.string());
}

// For players who have no install, or keep it untouched.
base::Path ownMapsFolder() {
    return base::settingsFolder() / "usermaps";
}

// As in the original, a stock map wins over a user's of the same name.
std::optional<MapFile> findMapInGames(std::string_view name, std::span<const GameFolder> games) {
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        if (const auto zone = game->findZone(name))
            return MapFile{.path = *zone, .family = game->family, .isStock = true};
        if (const auto folder = findIgnoringCase(game->root / "usermaps" / name); folder && isFolder(*folder))
            return MapFile{.path = findMapInFolder(*folder), .family = game->family};
    }
    const auto own = findIgnoringCase(ownMapsFolder() / name);
    return own && isFolder(*own) ? std::optional{MapFile{.path = findMapInFolder(*own)}} : std::nullopt;
}

MapFile findAnyMapForm(std::string_view wanted, std::span<const GameFolder> games,
                       const std::optional<base::Path>& mod) {
    if (wanted.empty()) base::fail("no map was named");
    const base::Path path{wanted};
    const bool isName = !path.has_parent_path() && !wanted.starts_with('.');
    if (isName) {
        if (const auto zone = mod ? findIgnoringCase(*mod / path += ".ff") : std::nullopt)
            return {.path = *zone};
        if (auto map = findMapInGames(wanted, games)) return std::move(*map);
    }
    if (const auto found = findIgnoringCase(path))
        return {.path = isFolder(*found) ? findMapInFolder(*found) : *found};
    if (const auto file = findWithMapExtension(path)) return {.path = *file};
    base::fail(
        "{}: no such map{}", wanted,
        isName ? ": it is not installed, and no file or folder here has that name" : " file or folder");
}

}  // namespace

std::vector<std::string> listMaps(std::span<const GameFolder> games, const std::optional<base::Path>& mod,
                                  MapForms forms) {
    const auto entriesOf = [](const base::Path& folder) {
        const auto found = findIgnoringCase(folder);
        return found ? listFolder(*found) : std::vector<base::Path>{};
    };
    const auto isZone = [](const base::Path& file) { return hasExtension(file, ".ff") && mayBeMap(file); };
    const auto isMap = [&](const base::Path& file) {
        return hasMapExtension(file) && mayBeMap(file) &&
               (forms == MapForms::Any || !hasExtension(file, ".map"));
    };
    std::set<std::string> names;
    std::vector<base::Path> zoneFolders;
    if (mod) zoneFolders.push_back(*mod);
    std::vector userFolders{ownMapsFolder()};
    for (const GameFolder& game : games) {
        zoneFolders.push_back(game.root / "zone" / game.language);
        userFolders.push_back(game.root / "usermaps");
    }
    for (const base::Path& usermaps : userFolders) {
        for (const base::Path& folder : entriesOf(usermaps)) {
            if (isFolder(folder) && std::ranges::any_of(listFolder(folder), isMap))
                names.insert(base::toLower(folder.filename().string()));
        }
    }
    for (const base::Path& folder : zoneFolders) {
        for (const base::Path& file : entriesOf(folder)) {
            const std::string name = base::toLower(file.stem().string());
            if (name.starts_with("mp_") && isZone(file)) names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

MapFile findMap(std::string_view wanted, std::span<const GameFolder> games,
                const std::optional<base::Path>& mod) {
    MapFile map = findAnyMapForm(wanted, games, mod);
    if (!hasMapExtension(map.path))
        base::fail("{}: not a map: expected a .ff, a .d3dbsp, a .map or their folder", map.path.string());
    return map;
}

}  // namespace oiw::install
