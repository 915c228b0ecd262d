// An offline match: a client and a server in one process, run in step.
#pragma once

#include "client/connection.h"
#include "net/memory_link.h"
#include "server/server.h"

namespace oiw::client {

class Loopback {
public:
    // Runs the match until the players have joined. The server must not be ticked once this is gone, and
    // `conditions` is read every tick.
    Loopback(server::Server& server, const std::vector<std::string>& names,
             const net::LinkConditions& conditions);

    // Runs the ticks that fall within this much more game time.
    void advance(double seconds);

    const sim::Snapshot& show() {
        return connection_.show(static_cast<float>(spareSeconds_) / sim::tickSeconds);
    }

    Connection& connection() { return connection_; }
    server::Server& server() { return server_; }

private:
    void tick();

    server::Server& server_;
    const net::LinkConditions& conditions_;
    net::MemoryLink link_;
    Connection connection_;
    double spareSeconds_ = 0;  // since the last tick
};

}  // namespace oiw::client
