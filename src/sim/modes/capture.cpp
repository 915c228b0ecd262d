#include "sim/modes/capture.h"

namespace oiw::sim {

std::optional<Team> advanceCapture(World& world, size_t site, int takingMs, Notice done, Events& events) {
    constexpr int capturePoints = 15;
    Objective& objective = world.match.sites[site];
    const auto isThere = [&](const PlayerState& state) {
        return state.alive && state.carriage != Carriage::Downed &&
               isInside(objective, state.origin, hullOf(state.stance), *world.level);
    };
    std::array<Slot, 2> first{nobody, nobody};
    for (Slot slot = maxPlayers; slot-- > 0;) {
        if (isThere(world.players[slot].state)) first[indexOf(world.players[slot].team)] = slot;
    }
    objective.takingMs = takingMs;
    objective.contested = first[0] != nobody && first[1] != nobody;
    if (objective.taker && first[indexOf(*objective.taker)] == nobody) {
        objective.taker.reset();
        objective.takenMs = 0;
    }
    const Team present = first[0] != nobody ? Team::Allies : Team::Axis;
    const Slot leader = first[indexOf(present)];
    objective.takenMs = std::min(objective.takenMs, takingMs);
    if (objective.contested || leader == nobody || objective.owner == present) return std::nullopt;

    if (!objective.taker) events.push_back(notice(Notice::Taking, leader, site));
    objective.taker = present;
    objective.takenMs += tickMs;
    if (objective.takenMs < takingMs) return std::nullopt;
    objective.taker.reset();
    objective.takenMs = 0;
    events.push_back(notice(done, leader, site));
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (!isThere(world.players[slot].state)) continue;
        events.push_back(notice(Notice::Secured, slot, site));
        award(world, slot, capturePoints, events);
    }
    return present;
}

}  // namespace oiw::sim
