#include "install/mods.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "formats/text/weapon_file.h"
#include "install/disk.h"
#include "install/virtual_path.h"

namespace oiw::install {
namespace {

std::optional<base::Path> findModInGames(std::string_view wanted, std::span<const GameFolder> games) {
    const auto path = VirtualPath::parse(wanted);
    if (!path || wanted.starts_with('.') || wanted.starts_with('/')) return std::nullopt;
    const std::string name = path->text().starts_with("mods/") ? path->text() : "mods/" + path->text();
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        if (auto folder = findIgnoringCase(game->root / name); folder && isFolder(*folder)) return folder;
    }
    return std::nullopt;
}

bool isPartOfMod(const base::Path& entry) {
    constexpr std::array folders{"images", "maps", "sound", "weapons"};
    const bool isContent =
        std::find(folders.begin(), folders.end(), base::toLower(entry.filename().string())) != folders.end();
    return (isContent && isFolder(entry)) || hasExtension(entry, ".iwd") ||
           base::equalsIgnoringCase(entry.filename().string(), "mod.ff");
}

}  // namespace

base::Path findMod(std::string_view wanted, std::span<const GameFolder> games) {
    auto folder = findModInGames(wanted, games);
    if (!folder) folder = findIgnoringCase(pathOfText(wanted));
    if (!folder)
        base::fail("{}: no such mod: it is not in the game's mods folder, and no folder has that name",
                   wanted);
    if (isFile(*folder) && isPartOfMod(*folder))
        folder = folder->has_parent_path() ? folder->parent_path() : ".";
    const auto entries = listFolder(*folder);
    if (std::none_of(entries.begin(), entries.end(), isPartOfMod))
        base::fail("{}: not a mod: expected a folder with a mod.ff or .iwd archives", folder->string());
    return *folder;
}

std::vector<assets::Weapon> readWeaponFiles(const FileSystem& files) {
    const VirtualPath folder = VirtualPath::parse("weapons/mp").value();
    std::vector<assets::Weapon> weapons;
    for (const VirtualPath& path : files.list(folder)) {
        try {
            if (const auto file = files.read(path))
                weapons.push_back(formats::readWeaponFile(base::asText(file->bytes.bytes()),
                                                          path.text().substr(folder.text().size() + 1),
                                                          file->sourceName));
        } catch (const base::Error& error) {
            base::logWarning("{}; going on without it", error.what());
        }
    }
    return weapons;
}

}  // namespace oiw::install
