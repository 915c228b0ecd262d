#include "install/games.h"

#include "base/text.h"
#include "install/disk.h"
#include "install/game_folder.h"

namespace oiw::install {
namespace {

// Signed or not, a fastfile starts with eight letters and the version.
uint32_t versionOfZone(const base::Path& zone, std::string_view shownName) {
    constexpr size_t magicSize = 8;
    uint32_t version = 0;
    std::vector<uint8_t> header;
    try {
        header = base::readFileStart(zone, magicSize + sizeof version);
    } catch (const base::Error&) {
        base::fail("{} cannot be read", shownName);
    }
    if (header.size() < magicSize + sizeof version || !base::asText(header).starts_with("IWff"))
        throw DamagedGame{fmt::format("{} is damaged: it is not a fastfile", shownName)};
    std::memcpy(&version, &header[magicSize], sizeof version);
    return version;
}

}  // namespace

const Game& gameWithId(std::string_view id) {
    for (const Game& game : knownGames) {
        if (base::equalsIgnoringCase(game.id, id)) return game;
    }
    base::fail("there is no game '{}'; expected cod4, waw, blackops or mw2", id);
}

const Game& identifyGame(const base::Path& folder) {
    if (!isFolder(folder)) base::fail("there is no such folder");
    std::error_code error;
    if (const std::filesystem::directory_iterator entries{folder, error}; error)
        base::fail("it cannot be read: {}", error.message());
    if (!findIgnoringCase(folder / "zone")) base::fail("it has no zone folder");

    const GameFolder opened = openGameFolder(folder, assets::Family::Game);
    const auto zone = opened.findZone("common_mp");
    if (!zone) base::fail("its multiplayer is not installed: no folder in zone has common_mp.ff");
    const std::string shownName = fmt::format("zone/{}/common_mp.ff", opened.language);
    const uint32_t version = versionOfZone(*zone, shownName);
    for (const Game& game : knownGames) {
        if (game.zoneVersion == version) return game;
    }
    base::fail("{} is of another game or platform: version {}", shownName, version);
}

base::Path meantFolder(std::string_view typed) {
    typed = base::trim(typed);
    // Windows' shells turn "C:\Games\" into C:\Games", so the quotes need not be paired.
    if (typed.starts_with('"')) typed.remove_prefix(1);
    if (typed.ends_with('"')) typed.remove_suffix(1);
    base::Path path = pathOfText(typed);
    if (const auto home = base::homeFolder(); home && typed.starts_with("~/"))
        path = *home / pathOfText(typed.substr(2));

    std::error_code error;
    path = std::filesystem::absolute(path, error).lexically_normal();
    path = findIgnoringCase(path).value_or(path);
    if (!path.has_filename() || isFile(path)) path = path.parent_path();
    const std::string name = base::toLower(path.filename().string());
    const bool isInside = (name == "main" || name == "zone") && !findIgnoringCase(path / "zone");
    return isInside ? path.parent_path() : path;
}

}  // namespace oiw::install
