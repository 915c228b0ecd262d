#include "server/statistics.h"

namespace oiw::server {
namespace {

// The slowest honest movement, crawling backward while aiming, covers this in half a second.
constexpr float somewhere = 3;
constexpr int shortestSpellMs = 63 * sim::tickMs;

}  // namespace

void Statistics::follow(Track& track, const sim::PlayerState& state) {
    const bool active = track.epoch == state.epoch && state.alive && !state.frozen && !state.working &&
                        state.carriage != sim::Carriage::Downed;
    if (active) track.travel.distance += glm::length(Vec2{state.origin - track.origin});
    track.epoch = state.epoch;
    track.origin = state.origin;

    if (!active || !track.trying || glm::distance(state.origin, track.anchor) > somewhere) {
        track.anchor = state.origin;
        track.strugglingMs = 0;
    } else if (track.strugglingMs == shortestSpellMs) {
        track.travel.stuckMs += sim::tickMs;
    } else {
        track.strugglingMs += sim::tickMs;
        if (track.strugglingMs == shortestSpellMs) track.travel.stuckMs += shortestSpellMs;
    }
}

void Statistics::observe(const sim::TickInput& input, const sim::Snapshot& full, double tickMicroseconds) {
    tickMicroseconds_.add(tickMicroseconds);
    for (const sim::Slot slot : input.leaves) {
        if (slot < sim::maxPlayers) tracks_[slot] = {};
    }
    for (const auto& [slot, command] : input.commands) {
        if (slot < sim::maxPlayers) tracks_[slot].trying = command.forward != 0 || command.right != 0;
    }
    for (const sim::OwnView& own : full.own) follow(tracks_[own.slot], own.state);
    for (const sim::Event& event : full.events) {
        kills_ += event.kind == sim::EventKind::Kill ? 1 : 0;
        if (event.kind != sim::EventKind::Notice) continue;
        ++notices_[static_cast<size_t>(event.notice)];
        if (event.notice == sim::Notice::StreakCalled) ++calls_[static_cast<size_t>(event.streak)];
    }
}

}  // namespace oiw::server
