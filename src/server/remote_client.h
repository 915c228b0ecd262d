// The server's side of one connection: its players, their wishes and their waiting commands.
#pragma once

#include <functional>
#include <memory>

#include "server/command_queue.h"
#include "server/killcam_feed.h"

namespace oiw::server {

class RemoteClient {
public:
    explicit RemoteClient(std::shared_ptr<Line> line) : line_{std::move(line)} {}

    // Reads all that has arrived. Returns a Hello that still needs `admit` or `refuse`. A malformed packet
    // drops the client.
    std::optional<net::Hello> receive();
    void admit(const std::vector<sim::Slot>& slots);
    void refuse(const std::string& reason);

    // Carries out a change of its party, if it has asked for one. `join` gives a newcomer's slot, or nobody.
    void reseat(sim::TickInput& input, const std::function<sim::Slot(const net::Member&)>& join);
    bool wantsSeating() const { return !askedParty_.empty(); }

    // Adds the commands that are due, and any new choice of class or team.
    void takeInput(sim::TickInput& input, int64_t nowMs);
    // The cut for its players and those whom they may follow, and any killcam's frames.
    void send(const sim::Snapshot& full, const History& history);

    std::span<const sim::Slot> slots() const { return slots_; }
    size_t mostPlayers() const { return line_->seats(); }
    bool isRemote() const { return line_->isRemote(); }
    bool dropped() const { return dropped_; }

private:
    struct Seat {
        uint16_t ticket = 0;
        CommandQueue commands;
        net::Wishes asked;
        net::Wishes granted;
    };

    void seat(sim::Slot slot, uint16_t ticket);
    void accept(const net::Input& input);
    void chooseViews(const sim::Snapshot& full);

    std::shared_ptr<Line> line_;
    std::vector<sim::Slot> slots_;
    std::vector<Seat> seats_;            // one for each slot
    std::vector<KillcamFeed> killcams_;  // likewise
    uint16_t partyChanges_ = 0;
    bool changing_ = false;
    std::vector<net::Member> askedParty_;
    std::vector<sim::Slot> views_;
    bool dropped_ = false;
};

}  // namespace oiw::server
