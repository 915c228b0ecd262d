#include "sim/residues.h"

#include <algorithm>

#include "sim/flames.h"
#include "sim/flight.h"

namespace oiw::sim {
namespace {

// One who was clear-headed until now counts as hit.
void dazeFor(int forMs, int PlayerState::*timer, const Thing& source, Slot slot, World& world,
             Events& events) {
    PlayerState& state = world.players[slot].state;
    if (forMs <= state.*timer) return;
    if (state.*timer == 0) {
        events.push_back({.kind = EventKind::Damage,
                          .actor = source.owner,
                          .target = slot,
                          .weapon = source.weapon,
                          .from = source.origin,
                          .cause = DamageCause::Blast,
                          .thing = source.id});
    }
    state.*timer = forMs;
    ++state.nudges;
}

void touchWithResidue(World& world, const Thing& source, Slot slot, Events& events) {
    constexpr int gassedMs = 4000;
    constexpr float dazzledMs = 2600;  // right beside a flare
    constexpr float flameHeight = 40;
    const assets::Residue kind = world.level->weapons[source.weapon].projectile.residue;
    const PlayerState& state = world.players[slot].state;
    const Vec3 centre = source.origin + Vec3{0, 0, 8};
    const float nearness = 1 - glm::distance(source.origin, state.origin) / reachOf(kind);
    if (nearness <= 0 || world.space().blocks(centre, state.eye(), assets::contents::solid)) return;
    if (kind == assets::Residue::Fire && glm::abs(state.origin.z - source.origin.z) < flameHeight)
        setAlight(world, slot, source.owner, source.weapon);
    if (kind == assets::Residue::Gas) dazeFor(gassedMs, &PlayerState::stunnedMs, source, slot, world, events);
    if (kind == assets::Residue::Flare && glm::dot(centre - state.eye(), toAxes(state.view).forward) > 0)
        dazeFor(static_cast<int>(dazzledMs * nearness), &PlayerState::flashedMs, source, slot, world, events);
}

}  // namespace

float reachOf(assets::Residue residue) {
    return residue == assets::Residue::Flare ? 400 : residue == assets::Residue::Gas ? 150 : 80;
}

void advanceResidue(World& world, LiveThing& residue, Events& events) {
    constexpr int touchesEveryMs = 12 * tickMs;
    const bool burns = world.level->weapons[residue.weapon].projectile.residue == assets::Residue::Fire;
    if (!residue.resting) fly(world, residue, events);
    residue.present = residue.present && residue.ageMs < (burns ? groundFireMs : gasAndFlareMs);
    if (!residue.present || residue.ageMs % touchesEveryMs != 0) return;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        const Player& player = world.players[slot];
        if (player.present && player.state.alive && canHurt(world, residue.owner, slot))
            touchWithResidue(world, residue, slot, events);
    }
}

}  // namespace oiw::sim
