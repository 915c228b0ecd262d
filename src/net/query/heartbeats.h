// A server's side of being listed: it announces itself to each master until that has challenged it, and again
// every few minutes.
#pragma once

#include "net/query/address.h"
#include "net/query/udp_socket.h"

namespace oiw::net {

class Heartbeats {
public:
    static constexpr double intervalSeconds = 120;

    explicit Heartbeats(SendDatagram send) : send_{std::move(send)} {}

    // Those that are left out are told to forget the server.
    void setMasters(const std::vector<Endpoint>& masters);
    void advance(double now);
    // Something that masters filter by has changed.
    void hurry();
    // Call it for each `getinfo` that was answered.
    void noteChallenge(Address from, std::string_view challenge, double now);

    // Those that challenged the last heartbeat.
    int answeringMasters() const;

private:
    struct Target {
        Endpoint endpoint;
        std::optional<Lookup> lookup;
        std::optional<Address> address;
        std::string challenge;
        double sent = 0;
        double due = 0;
        int unanswered = 0;
    };

    void beat(Target& target, double now);

    SendDatagram send_;
    std::vector<Target> targets_;
};

}  // namespace oiw::net
