#include "client/reel.h"

#include <algorithm>

#include "client/blending.h"

namespace oiw::client {

void Reel::add(sim::Snapshot frame) {
    const sim::Tick tick = frame.tick;
    if (!frames_.contains(tick)) frames_[tick] = std::move(frame);
}

void Reel::clear() {
    frames_.clear();
    shownTick_ = sim::maxTick;
}

sim::Snapshot& Reel::show(double tick) {
    const auto whole = static_cast<sim::Tick>(tick);
    const auto next = frames_.upper_bound(whole);
    const auto before = next == frames_.begin() ? next : std::prev(next);
    const auto after = next == frames_.end() ? before : next;
    const double share = (tick - static_cast<double>(before->first)) /
                         static_cast<double>(std::max<sim::Tick>(after->first - before->first, 1));
    blend(before->second, after->second, static_cast<float>(std::clamp(share, 0.0, 1.0)), shown_);

    for (auto frame = frames_.begin(); frame != std::next(after); ++frame) {
        for (const sim::Event& event : frame->second.events) {
            if (event.tick > shownTick_ && event.tick <= whole) shown_.events.push_back(event);
        }
    }
    shownTick_ = whole;
    frames_.erase(frames_.begin(), before);
    return shown_;
}

}  // namespace oiw::client
