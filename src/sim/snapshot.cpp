#include "sim/snapshot.h"

#include <algorithm>

namespace oiw::sim {
namespace {

template <typename View>
const View* findSlot(const std::vector<View>& views, Slot slot) {
    const auto found =
        std::find_if(views.begin(), views.end(), [&](const View& view) { return view.slot == slot; });
    return found != views.end() ? &*found : nullptr;
}

}  // namespace

void showState(const PlayerState& state, PlayerView& view) {
    view.epoch = state.epoch;
    view.alive = state.alive;
    view.origin = state.origin;
    view.velocity = state.velocity;
    view.view = state.view;
    view.stance = state.stance;
    view.onGround = state.onGround;
    view.sprinting = state.sprinting;
    view.weapon = state.weapon.weapon;
    view.weaponPhase = state.weapon.phase;
    view.aim = state.weapon.aim;
    view.shots = state.weapon.shots;
}

const PlayerView* Snapshot::player(Slot slot) const {
    return findSlot(players, slot);
}

const OwnView* Snapshot::ownView(Slot slot) const {
    return findSlot(own, slot);
}

Snapshot cutFor(const Snapshot& full, std::span<const Slot> viewers) {
    Snapshot cut{.tick = full.tick, .match = full.match, .players = full.players};
    for (const Slot slot : viewers) {
        if (const OwnView* own = full.ownView(slot)) cut.own.push_back(*own);
    }
    for (const Event& event : full.events) {
        // Damage would tell others how hurt a player is.
        const bool involved = cut.ownView(event.actor) != nullptr || cut.ownView(event.target) != nullptr;
        if (event.kind != EventKind::Damage || involved) cut.events.push_back(event);
    }
    return cut;
}

}  // namespace oiw::sim
