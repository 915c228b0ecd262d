#include "sim/teams.h"

#include <algorithm>

#include "sim/combat.h"
#include "sim/missiles.h"
#include "sim/modes/bomb.h"
#include "sim/rules.h"
#include "sim/spawning.h"

namespace oiw::sim {
namespace {

std::array<int, 2> teamSizes(const World& world, Slot apartFrom) {
    std::array<int, 2> sizes{};
    for (Slot slot = 0; slot < maxPlayers; ++slot)
        sizes[indexOf(world.players[slot].team)] += world.players[slot].plays() && slot != apartFrom ? 1 : 0;
    return sizes;
}

}  // namespace

Team smallerTeam(const World& world, Slot apartFrom) {
    const std::array<int, 2> sizes = teamSizes(world, apartFrom);
    return sizes[indexOf(Team::Axis)] < sizes[indexOf(Team::Allies)] ? Team::Axis : Team::Allies;
}

void disown(World& world, Slot slot) {
    removeMissiles(world, slot);
    for (Player& player : world.players) {
        if (player.downing.actor == slot) player.downing.actor = nobody;
        if (player.burn.kindler == slot) player.burn.kindler = nobody;
        if (player.killer == slot) player.killer = nobody;
        player.attackers &= ~(uint64_t{1} << slot);
    }
    MatchState& match = world.match;
    if (world.worker == slot) stopWork(world);
    if (match.bomb.carrier == slot && match.bomb.state == BombState::Carried) dropBomb(world);
    if (match.bomb.carrier == slot) match.bomb.carrier = nobody;
    if (match.helicopter && match.helicopter->owner == slot) match.helicopter->owner = nobody;
    if (world.support.striker == slot) world.support.striker = nobody;
    world.players[slot].uavMs = 0;
}

void changeSide(World& world, Slot slot, Allegiance side) {
    Player& player = world.players[slot];
    const bool watches = side == Allegiance::Spectator;
    const Team team = watches                   ? player.team
                      : side == Allegiance::Any ? smallerTeam(world, slot)
                                                : static_cast<Team>(side);
    if (watches == player.spectator && team == player.team) return;
    // Whoever has not yet fought, as a round opens, starts it over.
    const bool isFresh = player.state.alive && world.match.elapsedMs < openingMs && player.killsInLife == 0 &&
                         player.health == fullHealth(world.match.tuning);
    disown(world, slot);
    if (player.state.alive) retire(world, slot);
    if (player.spectator || isFresh) player.deadMs = maxTimerMs;
    if (isFresh) {
        player.hasSpawned = false;
        world.fielded[indexOf(player.team)] = teamSizes(world, slot)[indexOf(player.team)] > 0;
    }
    player.team = team;
    player.spectator = watches;
    player.killer = nobody;
    player.streak = Streak::None;
}

void balanceTeams(World& world, Events& events) {
    if (world.match.tuning.balancesTeams == 0 || !rulesOf(world.match.mode).facts().hasTeams) return;
    std::array<int, 2> sizes = teamSizes(world, nobody);
    const Team larger = sizes[0] > sizes[1] ? Team::Allies : Team::Axis;
    int excess = std::abs(sizes[0] - sizes[1]);
    const auto isOnLarger = [&](const Player& player) { return player.plays() && player.team == larger; };
    if (excess < 2) return;
    const bool hasBots = std::ranges::any_of(
        world.players, [&](const Player& player) { return isOnLarger(player) && player.bot; });
    // The last to have joined go first.
    for (Slot slot = maxPlayers; slot-- > 0 && excess >= 2;) {
        const Player& player = world.players[slot];
        if (!isOnLarger(player) || player.state.alive || player.bot != hasBots) continue;
        changeSide(world, slot, static_cast<Allegiance>(opposing(larger)));
        if (world.match.elapsedMs > 0) events.push_back(notice(Notice::Balanced, slot));
        excess -= 2;
    }
}

}  // namespace oiw::sim
