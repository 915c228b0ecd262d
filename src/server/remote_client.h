// The server's side of one connection: its players, their waiting commands, and the events that it is owed.
#pragma once

#include <functional>

#include "net/messages.h"
#include "server/killcam_feed.h"
#include "sim/tick_input.h"

namespace oiw::server {

// A player earns one command a tick, and can save up this many to catch up after a stall. So no client
// gains speed by sending faster.
inline constexpr int maxSavedCommands = 32;
inline constexpr size_t maxWaitingCommands = 128;
// A client that leaves more events than this unconfirmed has stopped listening.
inline constexpr size_t maxOwedEvents = 8192;

class RemoteClient {
public:
    explicit RemoteClient(net::Link& link) : link_{&link} {}

    // Reads all that has arrived. Returns a Hello that still needs `admit` or `refuse`. A malformed packet
    // drops the client.
    std::optional<net::Hello> receive(const sim::Level& level);
    void admit(const std::vector<sim::Slot>& slots);
    void refuse(std::string reason, const sim::Level& level);

    // Carries out a change of its party, if it has asked for one. `join` gives a newcomer's slot, or nobody.
    void reseat(sim::TickInput& input, const sim::Level& level,
                const std::function<sim::Slot(const net::Member&)>& join);
    bool wantsSeating() const { return !askedParty_.empty(); }

    // Adds the commands that are due, and any new choice of class or team.
    void takeInput(sim::TickInput& input);
    // The cut for its players and those whom they may follow, and any killcam's frames.
    void send(const sim::Snapshot& full, const History& history, const sim::Level& level);

    std::span<const sim::Slot> slots() const { return slots_; }
    bool dropped() const { return dropped_; }

private:
    struct CommandQueue {
        uint16_t ticket = 0;
        std::vector<sim::UserCmd> waiting;
        int64_t newest = 0;
        int saved = 0;
        net::Wishes asked;
        net::Wishes granted;
    };

    void seat(sim::Slot slot, uint16_t ticket);
    void accept(const net::Input& input);
    void chooseViews(const sim::Snapshot& full);

    net::Link* link_;
    std::vector<sim::Slot> slots_;
    std::vector<CommandQueue> queues_;   // one for each slot
    std::vector<KillcamFeed> killcams_;  // likewise
    uint16_t partyChanges_ = 0;
    bool changing_ = false;
    std::vector<net::Member> askedParty_;
    std::vector<sim::Slot> views_;
    std::vector<sim::Event> owedEvents_;
    net::ClientMessage incoming_;
    net::ServerMessage outgoing_{sim::Snapshot{}};
    bool dropped_ = false;
};

}  // namespace oiw::server
