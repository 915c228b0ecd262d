#include "sim/heartbeat.h"

#include "sim/turn.h"

namespace oiw::sim {

void senseHeartbeats(const World& world, Slot slot, Events& events) {
    constexpr float reach = 1600;
    const PlayerState& state = world.players[slot].state;
    if (world.tick % (heartbeatMs / tickMs) != 0 || !state.alive ||
        !world.level->weapons[state.weapon.weapon].heartbeatSensor)
        return;
    for (Slot other = 0; other < maxPlayers; ++other) {
        const PlayerState& found = world.players[other].state;
        const Vec3 offset = found.origin - state.origin;
        if (!found.alive || !world.areEnemies(slot, other) || found.perks.has(Perk::UavJammer) ||
            glm::length(offset) > reach || glm::dot(offset, flatForward(state.view.yaw)) < 0)
            continue;
        events.push_back(notice(Notice::Heartbeat, slot));
        events.back().target = other;
        events.back().from = found.origin;
    }
}

}  // namespace oiw::sim
