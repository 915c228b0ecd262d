#include "install/game_folder.h"

#include <algorithm>

#include "base/text.h"
#include "install/disk.h"

namespace oiw::install {
namespace {

// The first word of localization.txt. It becomes part of a path, so it may hold only letters.
std::optional<std::string> statedLanguage(const base::Path& root) {
    const auto file = findIgnoringCase(root / "localization.txt");
    if (!file || !isFile(*file)) return std::nullopt;
    const base::Bytes bytes = base::readFile(*file, size_t{1} << 20);
    const auto words = base::words(base::withoutByteOrderMark(base::asText(bytes.bytes())));
    if (words.empty()) return std::nullopt;
    std::string language = base::toLower(words.front());
    const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (!std::all_of(language.begin(), language.end(), isLetter)) return std::nullopt;
    return language;
}

}  // namespace

std::optional<base::Path> GameFolder::findZone(std::string_view name) const {
    return findIgnoringCase(root / "zone" / language / (std::string{name} + ".ff"));
}

GameFolder openGameFolder(const base::Path& root, assets::Family family) {
    GameFolder game{.root = root, .family = family};
    if (const auto language = statedLanguage(root)) game.language = *language;
    if (game.findZone("common_mp")) return game;

    for (const base::Path& folder : listFolder(findIgnoringCase(root / "zone").value_or(root / "zone"))) {
        if (!findIgnoringCase(folder / "common_mp.ff")) continue;
        game.language = base::toLower(folder.filename().string());
        break;
    }
    return game;
}

}  // namespace oiw::install
