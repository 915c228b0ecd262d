#include "client/online/company.h"

namespace oiw::client {

void Company::hear(const net::News& news) {
    const auto* line = std::get_if<net::ChatLine>(&news);
    if (line == nullptr) {
        poll = std::get<net::Poll>(news);
        return;
    }
    if (line->speaker != sim::nobody && isMuted(line->name)) return;
    if (lines_.size() == keptLines) lines_.pop_front();
    lines_.push_back(*line);
    ++lineCount_;
}

std::vector<net::ChatLine> Company::linesSince(int64_t& read) const {
    const int64_t count = std::min<int64_t>(lineCount_ - std::exchange(read, lineCount_), std::ssize(lines_));
    return {lines_.end() - count, lines_.end()};
}

void Company::mute(const std::string& name, bool mutes) {
    if (mutes) {
        muted_.insert(net::cleanLine(name));
    } else {
        muted_.erase(net::cleanLine(name));
    }
}

void Company::followNames(const sim::Snapshot& snapshot) {
    // Another map deals the slots anew.
    const bool isSameMap = std::exchange(followed_, snapshot.tick) <= snapshot.tick;
    if (muted_.empty()) return;
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        const sim::PlayerView* player = snapshot.player(slot);
        const std::string before = std::exchange(mutedSlots_[slot], {});
        if (player == nullptr) continue;
        if (isSameMap && before != player->name && !before.empty() && isMuted(before)) {
            mute(before, false);
            mute(player->name, true);
        }
        if (isMuted(player->name)) mutedSlots_[slot] = player->name;
    }
}

}  // namespace oiw::client
