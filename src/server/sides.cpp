#include "server/sides.h"

#include <algorithm>

namespace oiw::server {
namespace {

struct Placing {
    std::optional<sim::Team> team;  // none for a spectator or a free slot
    bool bot = false;
};

sim::Team sideInNeed(std::span<const Placing> placings, bool forBot) {
    std::array<std::pair<int, int>, 2> counts{};
    for (const Placing& placing : placings) {
        if (!placing.team) continue;
        auto& [people, players] = counts[sim::indexOf(*placing.team)];
        people += placing.bot || forBot ? 0 : 1;
        ++players;
    }
    return counts[1] < counts[0] ? sim::Team::Axis : sim::Team::Allies;
}

}  // namespace

void spreadPeople(const sim::World& world, sim::TickInput& input) {
    if (input.joins.empty() && input.teamChoices.empty()) return;
    std::array<Placing, sim::maxPlayers> placings;
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        const sim::Player& player = world.players[slot];
        if (player.plays() && std::ranges::count(input.leaves, slot) == 0)
            placings[slot] = {player.team, player.bot};
    }
    for (sim::Join& join : input.joins) {
        if (join.slot >= sim::maxPlayers || join.spectator) continue;
        if (!join.team) join.team = sideInNeed(placings, join.bot);
        placings[join.slot] = {join.team, join.bot};
    }
    for (sim::TeamChoice& choice : input.teamChoices) {
        if (choice.slot >= sim::maxPlayers) continue;
        Placing& placing = placings[choice.slot];
        placing.team.reset();
        if (choice.team == sim::Allegiance::Any)
            choice.team = static_cast<sim::Allegiance>(sideInNeed(placings, placing.bot));
        if (choice.team != sim::Allegiance::Spectator) placing.team = static_cast<sim::Team>(choice.team);
    }
}

}  // namespace oiw::server
