// Answers `getinfo` and `getstatus`, within a budget, and keeps the server on its masters' lists.
#pragma once

#include "net/query/heartbeats.h"
#include "net/query/packets.h"
#include "net/query/reply_budget.h"

namespace oiw::net {

// All that a server tells strangers.
struct Portrait {
    InfoString info;
    ServerStatus status;
};

class Responder {
public:
    // `portray` is called at most ten times a second, however many ask.
    Responder(SendDatagram send, std::function<Portrait()> portray);

    // For replies that are longer than their requests, to all hosts together. With 0 there are none.
    void limitAmplifying(double bytesPerSecond);
    void hear(const Datagram& datagram, double now);

    Heartbeats& heartbeats() { return heartbeats_; }
    const Heartbeats& heartbeats() const { return heartbeats_; }
    int64_t answered() const { return answered_; }
    int64_t dropped() const { return dropped_; }

private:
    SendDatagram send_;
    std::function<Portrait()> portray_;
    Heartbeats heartbeats_;
    ReplyBudget budget_;
    // Whole datagrams, but for the challenge.
    std::string info_;
    std::string status_;
    double portrayed_ = 0;
    int64_t answered_ = 0;
    int64_t dropped_ = 0;
};

}  // namespace oiw::net
