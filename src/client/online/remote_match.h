// One map on somebody else's server. It runs out when the server goes on to another, or the visit ends.
#pragma once

#include "client/match_link.h"
#include "client/online/net_gauge.h"
#include "client/online/visit.h"
#include "net/delta/commands.h"
#include "net/delta/killcams.h"
#include "net/rate_limit.h"
#include "server/hosted_match.h"
#include "server/statistics.h"

namespace oiw::client {

class RemoteMatch final : public MatchLink {
public:
    // The visit `isReady`, and `match` is that of its offer. Both must outlive it. It is of use as a
    // MatchLink once `advance` has made its connection join. The players look on until they ask for a side.
    RemoteMatch(Visit& visit, const server::HostedMatch& match, const std::vector<std::string>& names);

    void advance(double seconds) override;
    const sim::Snapshot& show() override {
        return connection_.show(static_cast<float>(spareSeconds_) / sim::tickSeconds);
    }
    bool hasRunOut() const override { return visit_.parting() || visit_.offers() != offer_; }
    bool canPause() const override { return false; }
    void kill(sim::Slot slot) override { visit_.tell(net::Suicide{slot}); }
    void report(server::PictureFigures& figures) override;

    Connection& connection() override { return connection_; }
    server::Server* ownServer() override { return nullptr; }
    const NetGauge& gauge() const { return gauge_; }

private:
    void tick();
    void send();
    void orderGuns();
    void sendReliably(const net::ClientMessage& message);
    bool areCommandsDue();
    void receive();
    void takeFrame(base::ByteSpan packet, NetGauge::Sample& sample);

    Visit& visit_;
    server::Armoury& armoury_;
    int64_t offer_;
    uint8_t serial_;
    Connection connection_;
    net::FrameReader frames_;
    net::KillcamReader killcams_;

    double spareSeconds_ = 0;  // since the last tick
    int64_t ticks_ = 0;
    int64_t leadTicks_ = 0;  // how many more this machine has run than the server
    net::Packet lastCargo_;
    net::CommandPacket commands_;
    int64_t sentAtTick_ = 0;
    net::RateLimit upload_;

    NetGauge gauge_;
    net::Flow flowAtStart_;
    server::Statistics statistics_;
};

}  // namespace oiw::client
