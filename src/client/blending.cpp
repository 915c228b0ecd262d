#include "client/blending.h"

#include <algorithm>

namespace oiw::client {
namespace {

Angles turned(Angles from, Angles to, float share) {
    const auto along = [&](float a, float b) { return wrapDegrees(a + wrapDegrees(b - a) * share); };
    return {along(from.pitch, to.pitch), along(from.yaw, to.yaw), along(from.roll, to.roll)};
}

int counted(int from, int to, float share) {
    return from + static_cast<int>(static_cast<float>(to - from) * share);
}

}  // namespace

sim::PlayerState blend(const sim::PlayerState& from, const sim::PlayerState& to, float share) {
    sim::PlayerState state = from;
    if (from.epoch != to.epoch) return state;
    state.origin = glm::mix(from.origin, to.origin, share);
    state.velocity = glm::mix(from.velocity, to.velocity, share);
    state.view = turned(from.view, to.view, share);
    state.eyeHeight = glm::mix(from.eyeHeight, to.eyeHeight, share);
    state.eyeShift = glm::mix(from.eyeShift, to.eyeShift, share);
    state.lean = glm::mix(from.lean, to.lean, share);
    state.gait = sim::between(sim::bodyOf(from), sim::bodyOf(to), share).gait;

    sim::WeaponState& gun = state.weapon;
    gun.aim = glm::mix(gun.aim, to.weapon.aim, share);
    gun.spread = glm::mix(gun.spread, to.weapon.spread, share);
    gun.kick = glm::mix(gun.kick, to.weapon.kick, share);
    gun.sway = glm::mix(gun.sway, to.weapon.sway, share);
    gun.tuck = glm::mix(gun.tuck, to.weapon.tuck, share);
    if (gun.phase == to.weapon.phase && gun.phaseLeftMs > to.weapon.phaseLeftMs)
        gun.phaseLeftMs = counted(gun.phaseLeftMs, to.weapon.phaseLeftMs, share);
    if (gun.inspectedMs < to.weapon.inspectedMs)
        gun.inspectedMs = counted(gun.inspectedMs, to.weapon.inspectedMs, share);
    return state;
}

void blendObjects(const sim::Snapshot& after, float share, sim::Snapshot& shown) {
    for (sim::Thing& thing : shown.things) {
        const auto next = std::ranges::find(after.things, thing.id, &sim::Thing::id);
        if (next == after.things.end()) continue;
        thing.origin = glm::mix(thing.origin, next->origin, share);
        thing.angles = turned(thing.angles, next->angles, share);
    }
    std::optional<sim::Helicopter>& craft = shown.match.helicopter;
    const std::optional<sim::Helicopter>& later = after.match.helicopter;
    if (craft && later && craft->owner == later->owner) {
        craft->origin = glm::mix(craft->origin, later->origin, share);
        craft->angles = turned(craft->angles, later->angles, share);
        craft->aim = turned(craft->aim, later->aim, share);
    }
}

void blend(const sim::Snapshot& before, const sim::Snapshot& after, float share, sim::Snapshot& shown) {
    shown = before;
    shown.events.clear();
    // The later one knows of the moves that began between the two.
    if (after.staging.startMs == before.staging.startMs) shown.staging = after.staging;
    shown.staging.nowMs = before.staging.nowMs +
                          static_cast<int64_t>(static_cast<float>(after.timeMs() - before.timeMs()) * share);
    for (sim::PlayerView& player : shown.players) {
        const sim::PlayerView* to = after.player(player.slot);
        if (to != nullptr && to->epoch == player.epoch)
            static_cast<sim::Body&>(player) = sim::between(player, *to, share);
    }
    for (sim::OwnView& own : shown.own) {
        const sim::OwnView* to = after.ownView(own.slot);
        if (to == nullptr) continue;
        own.state = blend(own.state, to->state, share);
        if (to->workDone > own.workDone) own.workDone = glm::mix(own.workDone, to->workDone, share);
    }
    blendObjects(after, share, shown);
}

}  // namespace oiw::client
