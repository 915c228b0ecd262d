#include "server/killcam_feed.h"

#include <algorithm>

namespace oiw::server {
namespace {

// Each frame goes twice, this far apart, so that a burst of loss takes only one of them.
constexpr sim::Tick repeatTicks = 42;
// What a final killcam leaves of the pause for the scoreboard.
constexpr int leastScoreboardMs = 1500;

// How far back the killer was in this round, up to `mostMs`.
int leadTicksOf(const sim::Event& kill, int mostMs, const History& history) {
    constexpr sim::Tick step = net::ticksPerKillcamFrame;
    sim::Tick first = kill.tick;
    for (sim::Tick tick = (kill.tick - 1) / step * step; (kill.tick - tick) * sim::tickMs <= mostMs;
         tick -= step) {
        const sim::Snapshot* frame = history.frameAt(tick);
        const sim::PlayerView* killer = frame != nullptr ? frame->player(kill.actor) : nullptr;
        if (killer == nullptr || killer->spectator || net::isDecided(frame->match)) break;
        first = tick;
    }
    return static_cast<int>(kill.tick - first);
}

void copyNameOf(const sim::Snapshot& full, sim::Slot slot, std::string& name) {
    const sim::PlayerView* player = full.player(slot);
    name = player != nullptr ? std::string_view{player->name} : "";
}

}  // namespace

KillcamFeed::KillcamFeed(sim::Slot slot) : slot_{slot} {
    killcam_.killer.reserve(sim::maxNameBytes);
    killcam_.victim.reserve(sim::maxNameBytes);
}

void KillcamFeed::start(const sim::Event& kill, bool final, const sim::Snapshot& full,
                        const History& history) {
    const int roomMs = full.match.restartInMs - sim::killcamDelayMs - sim::killcamTailMs - leastScoreboardMs;
    killcam_.kill = kill;
    killcam_.final = final;
    killcam_.leadTicks =
        leadTicksOf(kill, final ? std::min<int>(roomMs, sim::killcamLeadMs) : sim::killcamLeadMs, history);
    copyNameOf(full, kill.actor, killcam_.killer);
    copyNameOf(full, kill.target, killcam_.victim);
    running_ = killcam_.leadTicks > 0;
}

void KillcamFeed::choose(const sim::Snapshot& full, const History& history) {
    const sim::OwnView* own = full.ownView(slot_);
    if (own == nullptr) return;
    for (const sim::Event& event : full.events) {
        const bool fell = event.kind == sim::EventKind::Kill && event.target == slot_;
        if (fell && own->killer != sim::nobody) start(event, false, full, history);
    }
    if (history.finalKill() != nullptr && sim::allowsKillcam(full.match.tuning))
        start(*history.finalKill(), true, full, history);

    if (killcam_.final != net::isDecided(full.match) || (!killcam_.final && own->state.alive))
        running_ = false;
}

void KillcamFeed::send(const sim::Snapshot& full, const History& history, Line& line) {
    choose(full, history);
    if (!running_) return;
    const sim::Tick due = full.tick - killcam_.leadTicks;
    for (const sim::Tick tick : {due, due - repeatTicks}) {
        const sim::Snapshot* past = history.frameAt(tick);
        if (past == nullptr || tick < killcam_.firstTick() || tick > killcam_.lastTick()) continue;
        if (past->ownView(killcam_.kill.actor) != nullptr) line.replay(slot_, killcam_, *past, tick != due);
    }
    running_ = due - repeatTicks < killcam_.lastTick();
}

}  // namespace oiw::server
