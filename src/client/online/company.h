// The other people of an online match, as this machine knows them: what they say, vote on and suffer in
// pings. It outlasts a map.
#pragma once

#include <deque>
#include <functional>
#include <set>

#include "net/chat.h"
#include "net/talk.h"

namespace oiw::client {

class Company {
public:
    static constexpr size_t keptLines = 64;

    void hear(const net::News& news);
    // Counts a vote's time down.
    void advance(int milliseconds) { poll.leftMs = std::max(poll.leftMs - milliseconds, 0); }

    // The lines that have come since `read` was last passed, which it counts.
    std::vector<net::ChatLine> linesSince(int64_t& read) const;
    int64_t lineCount() const { return lineCount_; }

    // By name, so that it lasts through a change of map.
    bool isMuted(const std::string& name) const { return muted_.contains(net::cleanLine(name)); }
    void mute(const std::string& name, bool mutes);
    // With each snapshot, so that a new name does not end it.
    void followNames(const sim::Snapshot& snapshot);

    std::function<void(const net::Speech&)> speak;
    std::string serverName;
    std::vector<std::string> maps;  // that can be voted for
    net::Poll poll;
    int64_t linesShown = 0;  // to the first local player
    std::array<int, sim::maxPlayers> pings{};

private:
    std::deque<net::ChatLine> lines_;
    int64_t lineCount_ = 0;
    std::set<std::string> muted_;
    std::array<std::string, sim::maxPlayers> mutedSlots_;
    sim::Tick followed_ = 0;
};

}  // namespace oiw::client
