#include "client/timeline.h"

#include <algorithm>
#include <cmath>

#include "client/blending.h"
#include "net/withheld.h"

namespace oiw::client {
namespace {

constexpr size_t keptSnapshots = 32;
constexpr double largestDrift = 16;  // ticks; beyond this the clock is set rather than steered
constexpr double steering = 0.02;

}  // namespace

Timeline::Timeline(const sim::Snapshot& first, Pace pace)
    : pace_{pace}, clock_{static_cast<double>(first.tick) - bufferTicks()}, previousClock_{clock_} {
    add(first);
}

// All of it comes out of the 250 ms for which the server makes up.
double Timeline::bufferTicks() const {
    return pace_ == Pace::EachTick ? 2 : std::min(1.5 + 3 * unevenness_, 12.0);
}

bool Timeline::add(sim::Snapshot snapshot) {
    if (!snapshots_.empty() && snapshot.tick <= newest().tick) return false;
    for (sim::Event& event : snapshot.events) {
        if (event.number <= lastEvent_) continue;
        lastEvent_ = event.number;
        event.tick = std::min(event.tick, snapshot.tick);
        waiting_.push_back(event);
    }
    if (snapshots_.size() == keptSnapshots) snapshots_.pop_front();
    snapshots_.push_back(std::move(snapshot));
    return true;
}

void Timeline::tick() {
    previousClock_ = clock_;
    clock_ += 1;
    const double drift = marginTicks() - bufferTicks();
    unevenness_ = std::lerp(unevenness_, std::min(std::abs(drift), 4.0), 0.005);
    if (std::abs(drift) <= largestDrift) {
        clock_ += drift * steering;
    } else if (drift > 0) {
        clock_ += drift;
        previousClock_ = clock_ - 1;
    } else {
        clock_ = previousClock_;  // the server is silent
    }
}

double Timeline::shownTick(float fraction) const {
    return std::clamp(std::lerp(previousClock_, clock_, double{fraction}),
                      static_cast<double>(snapshots_.front().tick), static_cast<double>(newest().tick));
}

Timeline::Span Timeline::spanAt(float fraction) const {
    const double shown = shownTick(fraction);
    size_t index = snapshots_.size() - 1;
    while (static_cast<double>(snapshots_[index].tick) > shown) --index;
    const sim::Snapshot& before = snapshots_[index];
    const sim::Snapshot& after = snapshots_[std::min(index + 1, snapshots_.size() - 1)];
    const auto share =
        static_cast<float>((shown - static_cast<double>(before.tick)) /
                           static_cast<double>(std::max<sim::Tick>(after.tick - before.tick, 1)));
    return {before, after, share};
}

void Timeline::blend(float fraction, sim::Snapshot& shown) const {
    const auto [before, after, share] = spanAt(fraction);
    shown = newest();
    shown.things = before.things;
    shown.staging.nowMs =
        std::max<int64_t>(std::llround(shownTick(fraction) * sim::tickMs) - shown.staging.startMs, 0);
    shown.match.helicopter = before.match.helicopter;
    blendObjects(after, share, shown);
    for (sim::OwnView& own : shown.own) {
        const sim::OwnView* from = before.ownView(own.slot);
        const sim::OwnView* to = after.ownView(own.slot);
        if (from != nullptr && to != nullptr) own.state = client::blend(from->state, to->state, share);
    }
    for (sim::PlayerView& player : shown.players) {
        const sim::PlayerView* from = before.player(player.slot);
        const sim::PlayerView* to = after.player(player.slot);
        if (from == nullptr || to == nullptr || from->name != player.name) continue;
        // Nobody glides in from where the withheld are said to be, or out to there.
        if (net::isWithheld(*from)) from = to;
        if (net::isWithheld(*to)) to = from;
        if (net::isWithheld(player) || net::isWithheld(*from)) player.unseen = from->unseen;
        static_cast<sim::Body&>(player) = sim::between(*from, from->epoch == to->epoch ? *to : *from, share);
    }
}

void Timeline::takeEvents(float fraction, std::vector<sim::Event>& due) {
    const double shown = shownTick(fraction);
    due.clear();
    std::erase_if(waiting_, [&](const sim::Event& event) {
        const bool local =
            newest().ownView(event.actor) != nullptr || newest().ownView(event.target) != nullptr;
        const bool isDue = local || static_cast<double>(event.tick) <= shown;
        if (isDue) due.push_back(event);
        return isDue;
    });
}

}  // namespace oiw::client
