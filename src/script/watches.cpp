#include "script/watches.h"

#include <algorithm>
#include <utility>

namespace oiw::script {

uint32_t Watches::add(const Watch& watch) {
    if (free_.empty()) {
        free_.push_back(static_cast<uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    if (channels_.size() < 2 * slots_.size()) {
        const size_t size = std::max<size_t>(2 * channels_.size(), 64);
        for (const uint32_t first : std::exchange(channels_, std::vector<uint32_t>(size, none))) {
            if (first != none) channels_[locate(slots_[first].object, slots_[first].name)] = first;
        }
    }
    const uint32_t index = free_.back();
    free_.pop_back();
    slots_[index] = watch;
    ChannelRing::pushBack(slots_, channels_[locate(watch.object, watch.name)], index);
    return index;
}

void Watches::remove(uint32_t watch) {
    const size_t place = locate(slots_[watch].object, slots_[watch].name);
    ChannelRing::remove(slots_, channels_[place], watch);
    if (channels_[place] == none) closeGap(place);
    slots_[watch].thread = none;
    free_.push_back(watch);
}

uint32_t Watches::channel(uint32_t object, uint32_t name) const {
    return channels_.empty() ? none : channels_[locate(object, name)];
}

size_t Watches::home(uint32_t object, uint32_t name) const {
    return scatter((uint64_t{object} << 32) | name, seed_) & (channels_.size() - 1);
}

// Where the channel is, or would go.
size_t Watches::locate(uint32_t object, uint32_t name) const {
    for (size_t place = home(object, name);; place = (place + 1) & (channels_.size() - 1)) {
        const uint32_t first = channels_[place];
        if (first == none || (slots_[first].object == object && slots_[first].name == name)) return place;
    }
}

// Moves back each channel whose search would now stop short at the gap.
void Watches::closeGap(size_t gap) {
    const size_t mask = channels_.size() - 1;
    for (size_t place = (gap + 1) & mask; channels_[place] != none; place = (place + 1) & mask) {
        const Watch& first = slots_[channels_[place]];
        if (((place - home(first.object, first.name)) & mask) < ((place - gap) & mask)) continue;
        std::swap(channels_[gap], channels_[place]);
        gap = place;
    }
}

}  // namespace oiw::script
