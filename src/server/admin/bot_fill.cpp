#include "server/admin/bot_fill.h"

#include <algorithm>

#include "sim/rules.h"

namespace oiw::server {

int BotFill::wanted(int people, int mostPeople) const {
    constexpr int largestParty = 4;
    const int room = std::min(mostPeople, static_cast<int>(sim::maxPlayers) - largestParty) - people;
    return std::max(std::min(std::max(bots, players - people), room), 0);
}

void keepBots(Server& server, int wanted, base::Jobs& jobs) {
    const sim::Snapshot& full = server.snapshot();
    std::array<int, 2> sizes{};
    int bots = 0;
    for (const sim::PlayerView& player : full.players) {
        sizes[sim::indexOf(player.team)] += player.spectator ? 0 : 1;
        bots += player.bot ? 1 : 0;
    }
    if (bots < wanted) return server.addBot(jobs);

    // From the larger side, and one that is missed least: dead, or at least without the bomb.
    const auto worth = [&](const sim::PlayerView& player) {
        return std::tuple{-sizes[sim::indexOf(player.team)], player.alive,
                          full.match.bomb.carrier == player.slot, -player.slot};
    };
    const sim::PlayerView* spare = nullptr;
    for (const sim::PlayerView& player : full.players) {
        if (player.bot && (spare == nullptr || worth(player) < worth(*spare))) spare = &player;
    }
    if (spare == nullptr) return;
    // Its stand-in then joins the smaller side.
    const bool tipsBalance =
        sim::rulesOf(full.match.mode).facts().hasTeams &&
        sizes[sim::indexOf(spare->team)] > sizes[sim::indexOf(opposing(spare->team))] + 1;
    if (bots > wanted || tipsBalance) server.removeBot(spare->slot);
}

}  // namespace oiw::server
