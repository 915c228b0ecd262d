// Makes a host known: it answers CoD4's queries on the game's port, and announces itself to masters. A host
// without a Listing does neither, and can only be joined by its address.
#pragma once

#include "net/query/responder.h"
#include "server/online/host.h"

namespace oiw::server {

struct ListingSettings {
    std::string masters;         // as net::parseMasters takes them
    int queryKibPerSecond = 32;  // of replies that are longer than their requests
    net::InfoString published;   // what `sets` adds to `getstatus`
    bool isDedicated = false;
};

// sv_masters and sv_queryRate.
void addSettings(base::Console& console, ListingSettings& settings);

// For the `send` of net's query code.
net::SendDatagram senderOf(Host& host);

class Listing {
public:
    // All three must outlive it, and the settings may change.
    Listing(Host& host, const HostSettings& hostSettings, const ListingSettings& settings);
    ~Listing() { leaveMasters(); }
    Listing(const Listing&) = delete;
    Listing& operator=(const Listing&) = delete;

    // Call it before each `Host::receive`, which the match must outlive. `now` is in seconds.
    void advance(const HostedMatch& match, double now);
    // For the hook `connectionless`.
    void hear(const net::Address& from, std::string_view text);

    net::Portrait portray(const HostedMatch& match) const;
    const net::Responder& responder() const { return responder_; }
    // Announces the server again soon.
    void hurry() { responder_.heartbeats().hurry(); }
    // Tells them that the server has stopped.
    void leaveMasters() { responder_.heartbeats().setMasters({}); }

private:
    Host& host_;
    const HostSettings& hostSettings_;
    const ListingSettings& settings_;
    net::Responder responder_;
    const HostedMatch* match_ = nullptr;
    double now_ = 0;
    double checked_ = 0;
    std::string masters_;
    std::pair<bool, bool> emptyAndFull_{true, false};
};

}  // namespace oiw::server
