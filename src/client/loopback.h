// A client and a server in one process, run in step.
#pragma once

#include "client/match_link.h"
#include "net/memory_link.h"
#include "server/server.h"

namespace oiw::client {

class Loopback final : public MatchLink {
public:
    // Runs the match until the players have joined. The server must not be ticked once this is gone, and
    // `conditions` is read every tick.
    Loopback(server::Server& server, const std::vector<std::string>& names,
             const net::LinkConditions& conditions);

    void advance(double seconds) override;
    const sim::Snapshot& show() override {
        return connection_.show(static_cast<float>(spareSeconds_) / sim::tickSeconds);
    }
    bool hasRunOut() const override { return ranOut_; }
    bool canPause() const override { return !sharedTick_; }
    void kill(sim::Slot slot) override { server_.nextInput().suicides.push_back(slot); }
    void report(server::PictureFigures& figures) override;

    // Others play on this server too, so from now on `tick` ticks it.
    void share(std::function<void()> tick) { sharedTick_ = std::move(tick); }

    Connection& connection() override { return connection_; }
    server::Server* ownServer() override { return &server_; }
    server::Server& server() { return server_; }

private:
    void tick();

    server::Server& server_;
    const net::LinkConditions& conditions_;
    net::MemoryLink link_;
    Connection connection_;
    std::function<void()> sharedTick_;
    int64_t bytesDown_ = 0;
    int64_t bytesUp_ = 0;
    double spareSeconds_ = 0;  // since the last tick
    bool ranOut_ = false;
};

}  // namespace oiw::client
