// The game's own client, from its socket to the snapshot that it would draw, with a script for hands.
#pragma once

#include "base/jobs.h"
#include "client/online/remote_match.h"
#include "online/network.h"
#include "server/hosted_match.h"

namespace oiw::test {

class ScriptedClient {
public:
    ScriptedClient(net::Address server, client::Visitor visitor);

    // 8 ms. It loads whatever is offered, and asks for a side.
    void tick();
    bool hasJoined() const { return match && match->connection().joined() && !match->hasRunOut(); }
    bool isAlive() const { return hasJoined() && match->connection().state(0).alive; }
    client::Connection& connection() const { return match->connection(); }
    sim::Slot slot() const { return connection().slot(0); }
    std::string parting() const { return visit.parting() ? visit.parting()->reason : ""; }
    std::vector<std::string> chat() const;

    client::Company company;
    client::Visit visit;
    std::shared_ptr<const server::HostedMatch> map;
    std::unique_ptr<client::RemoteMatch> match;
    const sim::Snapshot* shown = nullptr;  // while it has joined

    std::optional<sim::Allegiance> side = sim::Allegiance::Any;
    bool roams = false;   // it runs, jumps and turns
    bool fights = false;  // and shoots at the nearest enemy whom it can see

private:
    void load();
    void roam(size_t player);
    bool fight(size_t player);

    std::vector<std::string> names_;
    base::Random hands_;
    std::array<float, net::maxLocalPlayers> turning_{};
};

}  // namespace oiw::test
