#include "server/history.h"

#include "sim/schema.h"

namespace oiw::server {
namespace {

constexpr size_t historyFrames = (sim::killcamLeadMs + 1000) / sim::tickMs / net::ticksPerKillcamFrame;
// The rules may take this long to see that a kill has decided things.
constexpr sim::Tick verdictTicks = 2;

size_t placeInRing(sim::Tick tick) {
    return static_cast<size_t>(tick / net::ticksPerKillcamFrame) % historyFrames;
}

}  // namespace

void History::add(const sim::Snapshot& full) {
    if (frames_.empty()) {
        frames_.resize(historyFrames);
        for (sim::Snapshot& frame : frames_) frame.reserve();
        nameless_.reserve();
        events_.reserve(sim::schema::maxEventsInSnapshot);
    }
    for (const sim::Event& event : full.events) {
        if (events_.size() < sim::schema::maxEventsInSnapshot) events_.push_back(event);
        if (event.kind == sim::EventKind::Kill && event.actor != sim::nobody && event.actor != event.target)
            lastKill_ = event;
    }
    endedByKill_ = net::isDecided(full.match) && !ended_ && lastKill_.number > 0 &&
                   full.tick - lastKill_.tick <= verdictTicks;
    ended_ = net::isDecided(full.match);
    if (full.tick % net::ticksPerKillcamFrame == 0) keep(full);
}

// A long name would take memory in each frame that it was copied to.
void History::keep(const sim::Snapshot& full) {
    nameless_ = full;
    for (sim::PlayerView& player : nameless_.players) player.name.clear();
    nameless_.staging.hud.clear();
    nameless_.staging.notes.clear();
    nameless_.staging.shelves.clear();
    nameless_.events = events_;
    events_.clear();
    frames_[placeInRing(full.tick)] = nameless_;
}

const sim::Snapshot* History::frameAt(sim::Tick tick) const {
    if (frames_.empty() || tick <= 0) return nullptr;
    const sim::Snapshot& frame = frames_[placeInRing(tick)];
    return frame.tick == tick ? &frame : nullptr;
}

}  // namespace oiw::server
