// A host, its match and its clients in one process, on real sockets and in simulated time.
#pragma once

#include <list>

#include "base/stopwatch.h"
#include "online/scripted_client.h"
#include "server/online/host.h"

namespace oiw::test {

// The folder of a custom map, compiled once in a run: a walled floor from -1200 to 1200, with a wall across
// its northern half at x = 0.
const base::Path& rangeFolder();

class Arena {
public:
    // What a test changes in the two lasts from `start` on.
    server::MatchOptions options{.map = "mp_oiw_yard"};
    server::HostSettings settings{.address = anyLoopbackPort, .maxPerAddress = 64};

    explicit Arena(base::Path scratch) : scratch_{std::move(scratch)} {}
    ~Arena();
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    // Or changes the map.
    void start();
    server::Server& server() const { return match->server(); }
    const sim::PlayerView& player(const ScriptedClient& client) const {
        return *server().snapshot().player(client.slot());
    }

    client::Visitor visitor(const std::string& name) const;
    // With conditions, through the newest of `relays`.
    ScriptedClient& call(client::Visitor visitor,
                         std::optional<net::LinkConditions> conditions = std::nullopt);
    // The same, and runs until it is alive or refused.
    ScriptedClient& join(client::Visitor visitor,
                         std::optional<net::LinkConditions> conditions = std::nullopt);
    ScriptedClient& join(const std::string& name) { return join(visitor(name)); }
    void place(const ScriptedClient& client, Vec2 at, float yaw = 0);

    void tick();
    void run(double seconds);
    // False if it has not come about within that many simulated seconds.
    bool runUntil(const std::function<bool()>& holds, double seconds = 20);

    std::unique_ptr<server::HostedMatch> match;
    std::optional<server::Host> host;
    std::list<ScriptedClient> clients;
    std::list<Relay> relays;
    std::function<void()> eachTick;
    // From the hooks.
    std::vector<std::string> comings;  // "+NAME" and "-NAME"
    std::vector<net::Motion> motions;

private:
    base::Path scratch_;
    base::Jobs jobs_{1};
    int64_t nowMs_ = 0;
};

}  // namespace oiw::test
