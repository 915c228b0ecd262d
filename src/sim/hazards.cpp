#include "sim/hazards.h"

#include <algorithm>

#include "sim/blasts.h"

namespace oiw::sim {

bool isInHazard(const Level& level, Vec3 feet) {
    return std::ranges::any_of(level.hazards, [&](const Hazard& hazard) {
        return isInside(hazard.zone, feet, hullOf(Stance::Crouch), level);
    });
}

void sufferHazards(World& world, Slot slot, Events& events) {
    Player& player = world.players[slot];
    const PlayerState& state = player.state;
    const bool mined = std::ranges::any_of(world.level->hazards, [&](const Hazard& hazard) {
        return hazard.mined && isInside(hazard.zone, state.origin, hullOf(state.stance), *world.level);
    });

    // A mine clicks, and goes off within a second under whoever is still among them.
    if (player.minedMs == 0) {
        if (!mined || !state.alive) return;
        player.minedMs = static_cast<int>(world.random.between(500, 1000));
        events.push_back(notice(Notice::MineClicked, slot));
    }
    player.minedMs = std::max(player.minedMs - tickMs, 0);
    if (player.minedMs == 0 && mined)
        blastEveryone(world, state.origin, {.radius = 300, .innerDamage = 2000, .outerDamage = 50}, events);
}

}  // namespace oiw::sim
