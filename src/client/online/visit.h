// A client's stay on somebody else's server, from the call to the parting, through any number of maps. Its
// owner calls `poll` until it `isReady`, loads the map of `matchOptions`, and hands it to a RemoteMatch.
#pragma once

#include "base/stopwatch.h"
#include "client/online/company.h"
#include "client/online/download.h"
#include "net/transport/transport.h"
#include "server/options.h"

namespace oiw::client {

struct Visitor {
    net::KeyPair key;
    std::string name = "Player";
    int seats = 1;
    std::string password;
    Depot depot;
    net::Address local{};
};

class Visit {
public:
    // `company` must outlive it. Throws if there is no port to call from.
    Visit(net::Address server, Visitor visitor, Company& company);
    ~Visit() { company_.speak = nullptr; }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    // It never waits or throws: whatever goes wrong becomes the parting.
    void poll();
    const std::optional<net::Parting>& parting() const { return parting_; }
    void end(net::Parting why);

    // The latest, once admitted. They are counted.
    const std::optional<net::Offer>& offer() const { return offer_; }
    int64_t offers() const { return offers_; }
    // These need an offer.
    const Download& download() const { return *download_; }
    server::MatchOptions matchOptions() const;
    bool isReady() const { return !parting_ && download_ && download_->isDone(); }

    // The rest is for the RemoteMatch of the latest offer. What comes for it waits here.
    struct Mail {
        std::vector<net::Cargo> cargo;
        std::vector<net::Packet> frames;
        std::vector<net::OtherGun> guns;
        std::vector<net::GunRefusal> refusals;
    };
    void enter(const sim::Level& level);
    Mail takeMail() { return std::exchange(mail_, {}); }
    void tell(const net::ClientTalk& talk);
    void sendCommands(base::ByteSpan packet);

    int pingMs() const { return transport_.factsOf(channel_).pingMs; }
    net::Flow flow() const { return transport_.flow(); }

private:
    void take(net::Arrival& arrival);
    void hear(net::Parting why) { end(std::move(why)); }
    void hear(net::Offer offer);
    void hear(net::Cargo cargo);
    void hear(const net::News& news) { company_.hear(news); }
    void hear(const net::Pings& pings);
    void hear(net::GunNews news);
    void hear(net::GunRefusal refusal);
    void fetch();

    net::Address server_;
    Visitor visitor_;
    Company& company_;
    net::Transport transport_;
    net::ChannelId channel_ = 0;
    std::vector<net::Arrival> arrivals_;
    base::Stopwatch sinceAnswer_;  // of one that is awaited

    std::optional<net::Parting> parting_;
    std::optional<net::Offer> offer_;
    int64_t offers_ = 0;
    std::optional<Download> download_;
    bool hasEntered_ = false;
    Mail mail_;
};

}  // namespace oiw::client
