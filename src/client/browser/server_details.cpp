#include "client/browser/server_details.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "client/browser/join_game_look.h"
#include "client/ink.h"
#include "install/games.h"
#include "menu/lettering.h"

namespace oiw::client {
namespace {

using DetailsAlign = menu::Easel::Align;

// Returns where the next line goes.
float paintWrapped(const menu::Easel& easel, std::string_view text, float y, Vec4 colour, int mostLines) {
    constexpr float margin = 8;
    constexpr float linePitch = 13;
    const float room = easel.size().x - 2 * margin;
    std::string line;
    for (const std::string_view word : base::words(text)) {
        const std::string longer = line.empty() ? std::string{word} : fmt::format("{} {}", line, word);
        if (line.empty() || mostLines == 1 || easel.width(longer, table::small) <= room) {
            line = longer;
            continue;
        }
        easel.text({margin, y}, std::exchange(line, word), table::small, colour, DetailsAlign::Left, room);
        y += linePitch;
        --mostLines;
    }
    easel.text({margin, y}, line, table::small, colour, DetailsAlign::Left, room);
    return y + (line.empty() ? 0 : linePitch);
}

std::string rulesOfServer(const ServerRow& row) {
    const net::InfoString& info = row.server.info;
    std::vector<std::string> rules;
    if (info.number("hc") != 0) rules.emplace_back("Hardcore");
    if (info.number("ff") != 0) rules.emplace_back("Friendly fire");
    if (row.isLocked) rules.emplace_back("Password");
    if (!info.get("game").empty()) rules.emplace_back(info.get("game"));
    const std::string games{row.server.status ? row.server.status->settings.get("otherGuns") : ""};
    for (const install::Game& game : install::knownGames) {
        if (std::ranges::count(base::words(games), game.id) != 0)
            rules.push_back(fmt::format("{} guns", game.title));
    }
    return fmt::format("{}", fmt::join(rules, ", "));
}

void paintServerPlayers(const menu::Easel& easel, std::vector<net::StatusPlayer> players, float y) {
    constexpr float linePitch = 13;
    const float right = easel.size().x - 8;
    std::ranges::stable_sort(players, std::greater{}, [](const net::StatusPlayer& player) {
        return std::pair{player.ping > 0, player.score};
    });
    if (players.empty()) easel.text({8, y}, "Nobody is playing.", table::small, ink::faint);
    for (size_t index = 0; index < players.size(); ++index, y += linePitch) {
        if (y + linePitch > easel.size().y - 6 && index + 1 < players.size()) {
            easel.text({8, y}, fmt::format("and {} more", players.size() - index), table::small, ink::faint);
            return;
        }
        const net::StatusPlayer& player = players[index];
        const float wide = easel.text({right, y}, std::to_string(player.score), table::small, ink::quiet,
                                      DetailsAlign::Right);
        easel.text({8, y}, menu::withoutColourCodes(player.name), table::small,
                   player.ping > 0 ? ink::plain : ink::faint, DetailsAlign::Left, right - wide - 14);
    }
}

}  // namespace

void paintServerDetails(const menu::Easel& easel, const ServerRow& row) {
    const Vec2 picture{easel.size().x, easel.size().x / 2};
    const std::string map = base::toLower(row.server.info.get("mapname"));
    easel.fill({0, 0}, picture, {1, 1, 1, 0.04F});
    easel.text(picture / 2.0F, row.hasAnswered() ? row.map : row.mark(), table::small, ink::faint,
               DetailsAlign::Centre, picture.x - 16);
    if (!map.empty()) easel.picture("loadscreen_" + map, {0, 0}, picture);
    float y = paintWrapped(easel, row.name, picture.y + 12, ink::plain, 2);
    if (const std::string address = row.server.endpoint.text(); address != row.name)
        y = paintWrapped(easel, address, y, ink::quiet, 1);
    if (row.hasAnswered())
        y = paintWrapped(easel, fmt::format("{} on {}", row.mode, row.map), y, ink::quiet, 2);
    y = paintWrapped(easel, rulesOfServer(row), y, ink::accent, 3);
    y = paintWrapped(easel, row.whyNotJoinable(), y, ink::bad, 4);
    if (!row.server.status) return;
    easel.fill({8, y - 2}, {picture.x - 16, 0.6F}, {1, 1, 1, 0.18F});
    paintServerPlayers(easel, row.server.status->players, y + 8);
}

}  // namespace oiw::client
