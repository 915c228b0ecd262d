#include "sim/snapshot.h"

#include <algorithm>

#include "sim/rules.h"

namespace oiw::sim {
namespace {

template <typename View>
const View* findSlot(const std::vector<View>& views, Slot slot) {
    const auto found =
        std::find_if(views.begin(), views.end(), [&](const View& view) { return view.slot == slot; });
    return found != views.end() ? &*found : nullptr;
}

void cutStaging(const Snapshot& full, std::span<const Slot> viewers, Staging& cut) {
    const Staging& whole = full.staging;
    cut.startMs = whole.startMs;
    cut.nowMs = whole.nowMs;
    cut.fixtures = whole.fixtures;
    cut.past = whole.past;
    cut.atmosphere = whole.atmosphere;
    const auto isForThem = [&](const auto& item) {
        return std::ranges::any_of(viewers, [&](Slot viewer) {
            const PlayerView* player = full.player(viewer);
            return player != nullptr && includes(item.audience, viewer, player->team);
        });
    };
    cut.hud.clear();
    cut.notes.clear();
    std::ranges::copy_if(whole.hud, std::back_inserter(cut.hud), isForThem);
    whole.forEachShelved(viewers, [&](const Note& note) { cut.notes.push_back(note); });
    std::ranges::copy_if(whole.notes, std::back_inserter(cut.notes), isForThem);
}

WeaponId bearerOfHeld(const WeaponState& hands) {
    if (hands.weapon != hands.held().weapon) return noWeapon;
    if (hands.holster == Holster::PrimaryLauncher) return hands[Holster::Primary].weapon;
    return hands.holster == Holster::SecondaryLauncher ? hands[Holster::Secondary].weapon : noWeapon;
}

}  // namespace

Body bodyOf(const PlayerState& state) {
    return {.epoch = state.epoch,
            .alive = state.alive,
            .origin = state.origin,
            .velocity = state.velocity,
            .view = state.view,
            .stance = state.stance,
            .eyeHeight = state.eyeHeight,
            .lean = state.lean,
            .carriage = state.carriage,
            .turret = state.turret,
            .onGround = state.onGround,
            .sprinting = state.sprinting,
            .weapon = state.weapon.weapon,
            .camo = state.weapon.camo(),
            .weaponPhase = state.weapon.phase,
            .aim = state.weapon.aim,
            .shots = state.weapon.shots,
            .gait = state.gait,
            .burning = state.burning,
            .bearer = bearerOfHeld(state.weapon)};
}

void Snapshot::reserve() {
    constexpr size_t manyEvents = 1024;
    players.reserve(maxPlayers);
    own.reserve(maxPlayers);
    things.reserve(maxThings);
    events.reserve(manyEvents);
    staging.reserve();
}

const PlayerView* Snapshot::player(Slot slot) const {
    return findSlot(players, slot);
}

const OwnView* Snapshot::ownView(Slot slot) const {
    return findSlot(own, slot);
}

bool Snapshot::areEnemies(Slot a, Slot b) const {
    const PlayerView* first = player(a);
    const PlayerView* second = player(b);
    return a != b && first != nullptr && second != nullptr && !first->spectator && !second->spectator &&
           rulesOf(match.mode).areEnemies(first->team, second->team);
}

// Damage would tell others how hurt a player is, and a sweep where their friends are.
bool isTold(const Event& event, const Snapshot& full, Slot viewer) {
    switch (event.kind) {
    case EventKind::Damage: return viewer == event.actor || viewer == event.target;
    case EventKind::Sweep: return !full.areEnemies(viewer, event.actor);
    case EventKind::Notice:
        return viewer == event.actor ||
               (event.notice > Notice::MineClicked && event.notice < Notice::Secured &&
                event.notice != Notice::StreakEarned && event.notice != Notice::StreakUnavailable);
    default: {
        const PlayerView* player = full.player(viewer);
        return !event.isCue() || (player != nullptr && includes(event.audience, viewer, player->team));
    }
    }
}

Snapshot cutFor(const Snapshot& full, std::span<const Slot> viewers) {
    Snapshot cut;
    cutFor(full, viewers, cut);
    return cut;
}

void cutFor(const Snapshot& full, std::span<const Slot> viewers, Snapshot& cut) {
    cut.tick = full.tick;
    cut.match = full.match;
    cut.players = full.players;
    cut.things = full.things;
    cutStaging(full, viewers, cut.staging);
    cut.own.clear();
    cut.events.clear();
    for (const Slot slot : viewers) {
        if (const OwnView* own = full.ownView(slot)) cut.own.push_back(*own);
    }
    for (const Event& event : full.events) {
        if (std::ranges::any_of(viewers, [&](Slot viewer) { return isTold(event, full, viewer); }))
            cut.events.push_back(event);
    }
}

}  // namespace oiw::sim
