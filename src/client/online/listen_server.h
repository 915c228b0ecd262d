// Opens the matches that are played on this machine to others, for as long as one follows another.
#pragma once

#include "base/stopwatch.h"
#include "client/loopback.h"
#include "client/online/company.h"
#include "client/online/options.h"
#include "server/admin/listing.h"

namespace oiw::client {

class ListenServer {
public:
    // The options, the masters and the company must outlive it, and may change. Throws if it gets no port.
    ListenServer(OnlineOptions& options, const std::string& masters, Company& company);
    ~ListenServer();
    ListenServer(const ListenServer&) = delete;
    ListenServer& operator=(const ListenServer&) = delete;

    // From now on the link ticks this match through the host, for as long as both last.
    void open(server::HostedMatch& match, Loopback& link);

    server::Host& host() { return host_; }
    // One that has passed, and is the owner's to carry out.
    std::optional<net::Motion> takeMotion() { return std::exchange(motion_, std::nullopt); }

private:
    server::HostHooks hooks();
    void tick(server::HostedMatch& match, const Connection& own);

    const OnlineOptions& options_;
    const std::string& masters_;
    Company& company_;
    base::Stopwatch clock_;
    server::ListingSettings listingSettings_;
    server::Host host_;
    server::Listing listing_;
    std::vector<sim::Slot> ownSlots_;
    std::optional<net::Motion> motion_;
};

}  // namespace oiw::client
