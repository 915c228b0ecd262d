#include "server/allowed_games.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"

namespace oiw::server {

std::vector<const install::Game*> parseAllowedGames(std::string_view text) {
    std::string lower = base::toLower(text);
    std::ranges::replace(lower, ',', ' ');
    std::vector<std::string_view> words = base::words(lower);
    const bool allowsAll = std::erase(words, "all") != 0;
    std::erase(words, "none");
    std::vector<const install::Game*> games;
    for (const install::Game& game : install::knownGames) {
        const bool isNamed = std::erase(words, game.id) != 0;
        if (game != install::cod4 && (isNamed || allowsAll)) games.push_back(&game);
    }
    for (const std::string_view word : words)
        base::logWarning("sv_otherGames: '{}' is none of all, none, waw, blackops and mw2", word);
    return games;
}

std::string spellGames(const std::vector<const install::Game*>& games) {
    std::string text;
    for (const install::Game* game : games) text.append(text.empty() ? "" : " ").append(game->id);
    return text.empty() ? "none" : text;
}

}  // namespace oiw::server
