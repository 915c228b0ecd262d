// The line to a client over a network, for one map. It touches no socket: the host passes in what arrives,
// and takes out what is to be sent.
#pragma once

#include "net/delta/commands.h"
#include "net/delta/killcams.h"
#include "net/rate_limit.h"
#include "net/talk.h"
#include "server/line.h"
#include "server/online/awareness.h"

namespace oiw::server {

inline constexpr sim::Tick ticksPerFrame = 2;

// What all of a match's remote lines share.
struct Broadcast {
    explicit Broadcast(const sim::Level& map) : level{map}, awareness{map} {}

    const sim::Level& level;
    Awareness awareness;
    bool hidesEnemies = true;
    net::Frame whole;  // of the newest tick for which a frame was sent
    net::Table scratch;
};

class RemoteLine final : public Line {
public:
    RemoteLine(std::shared_ptr<Broadcast> broadcast, uint8_t serial);

    // These two throw for what is malformed.
    void take(const net::Cargo& cargo);
    void takeCommands(base::ByteSpan packet);

    // After each tick. False if no frame is due.
    bool writeFrame(const sim::Snapshot& full, const collision::Space& space, net::Packet& packet);
    std::vector<net::Cargo> takeCargo() { return std::exchange(cargo_, {}); }

    const std::vector<sim::Slot>& slots() const { return slots_; }
    // Why the match has dropped the client.
    const std::optional<std::string>& refusal() const { return refusal_; }
    void allowSeats(size_t seats) { seats_ = seats; }
    // Its players leave in the next tick.
    void close() { isClosed_ = true; }

    const net::ClientMessage* receive() override;
    void refuse(const std::string& reason) override { refusal_ = reason; }
    void seat(const net::Seating& seating) override;
    void show(const sim::Snapshot& full, std::span<const sim::Slot> views, size_t own) override;
    void replay(sim::Slot viewer, const net::Killcam& killcam, const sim::Snapshot& past,
                bool again) override;
    size_t seats() const override { return seats_; }
    bool isRemote() const override { return true; }

private:
    void adoptWishes();
    void charge(size_t bytes);
    int coarsening();
    void choose(net::Outlook& outlook, const sim::Snapshot& full, Awareness& awareness,
                const collision::Space& space);

    std::shared_ptr<Broadcast> broadcast_;
    uint8_t serial_;
    int64_t nowMs_ = 0;
    int64_t heardAtMs_ = 0;
    sim::Tick sentAtTick_ = -ticksPerFrame;
    size_t seats_ = 1;
    bool isClosed_ = false;
    std::optional<std::string> refusal_;

    std::optional<net::ClientMessage> hello_;
    net::ClientMessage handed_;
    net::ClientMessage input_{net::Input{}};
    bool inputWaits_ = false;
    std::optional<net::Input> wished_;  // all but commands
    net::RateLimit wishes_{4, 24};
    net::RateLimit partyChanges_{0.5, 8};
    net::CommandPacket commands_;

    std::vector<sim::Slot> slots_;
    std::vector<sim::Slot> views_;
    net::FrameWriter frames_;
    net::KillcamWriter killcams_;
    std::optional<Awareness> pastAwareness_;
    int64_t replayed_ = 0;  // the number of the kill
    std::vector<net::Cargo> cargo_;
    net::RateLimit budget_;
    net::RateLimit ceiling_;
    double share_ = 1;  // of the budget, for each byte
};

}  // namespace oiw::server
