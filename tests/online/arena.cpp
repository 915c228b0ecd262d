#include "online/arena.h"

#include <algorithm>

#include "../mapc/sources.h"
#include "mapc/usermap.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

base::Path compileRange(const base::Path& scratch) {
    std::string brushes = boxBrush({-1216, -1216, -16}, {1216, 1216, 0}, "caulk") +
                          boxBrush({-16, 100, 0}, {16, 1200, 400}, "caulk") +
                          boxBrush({1100, 1100, 0}, {1132, 1132, 8}, "oiw/concrete");
    for (const float edge : {-1216.0F, 1200.0F}) {
        brushes += boxBrush({edge, -1216, 0}, {edge + 16, 1216, 400}, "caulk") +
                   boxBrush({-1216, edge, 0}, {1216, edge + 16, 400}, "caulk");
    }
    std::string spawns;
    for (const char* origin : {"-900 -900 8", "900 -900 8", "-900 900 8", "900 900 8", "0 -600 8"})
        spawns +=
            entityText({"mp_tdm_spawn", "origin", origin}) + entityText({"mp_dm_spawn", "origin", origin});
    base::writeFile(scratch / "mp_range.map", base::asBytes(mapText(brushes, spawns)));
    return mapc::compileUsermap(scratch / "mp_range.map", scratch / "mp_range",
                                {.isDraft = true, .threadCount = 1})
        .parent_path();
}

}  // namespace

const base::Path& rangeFolder() {
    static const ScratchFolder scratch;
    static const base::Path folder = compileRange(scratch.path());
    return folder;
}

// A host waits in real time for those who do not answer its goodbye.
Arena::~Arena() {
    clients.clear();
    for (Relay& relay : relays) relay.conditions = {};
    for (Relay& relay : relays) relay.pump(INT64_MAX / 2);
}

void Arena::start() {
    match = std::make_unique<server::HostedMatch>(options, jobs_);
    if (!host) {
        host.emplace(settings,
                     server::HostHooks{
                         .joined = [this](const server::Peer& peer) { comings.push_back("+" + peer.name); },
                         .left = [this](const server::Peer& peer,
                                        const net::Parting&) { comings.push_back("-" + peer.name); },
                         .voted = [this](const net::Motion& motion) { motions.push_back(motion); }});
    }
    host->setMatch(*match);
}

client::Visitor Arena::visitor(const std::string& name) const {
    return {.name = name, .depot = {.folder = scratch_ / "downloads"}, .local = anyLoopbackPort};
}

ScriptedClient& Arena::call(client::Visitor visitor, std::optional<net::LinkConditions> conditions) {
    if (!host) start();
    return clients.emplace_back(
        conditions ? relays.emplace_back(host->address(), *conditions).address() : host->address(),
        std::move(visitor));
}

ScriptedClient& Arena::join(client::Visitor visitor, std::optional<net::LinkConditions> conditions) {
    ScriptedClient& client = call(std::move(visitor), conditions);
    runUntil([&] { return client.isAlive() || client.visit.parting(); }, 60);
    return client;
}

void Arena::place(const ScriptedClient& client, Vec2 at, float yaw) {
    server().nextInput().teleports.push_back({client.slot(), Vec3{at, 60.125F}, {.yaw = yaw}});
}

void Arena::tick() {
    nowMs_ += sim::tickMs;
    advanceNetworkClock(sim::tickMs);
    for (ScriptedClient& client : clients) {
        // Its thread works in real time.
        const base::Stopwatch waited;
        while (client.visit.offer() && !client.visit.parting() && client.visit.download().isGathering() &&
               waited.seconds() < 30) {
            base::sleepSeconds(0.001);
            client.visit.poll();
        }
        client.tick();
    }
    for (Relay& relay : relays) relay.pump(nowMs_);
    host->receive();
    server().tick();
    host->send();
    for (Relay& relay : relays) relay.pump(nowMs_);
    if (eachTick) eachTick();
}

void Arena::run(double seconds) {
    runUntil([] { return false; }, seconds);
}

bool Arena::runUntil(const std::function<bool()>& holds, double seconds) {
    for (const int64_t endMs = nowMs_ + std::llround(seconds * 1000); nowMs_ < endMs; tick()) {
        if (holds()) return true;
    }
    return holds();
}

}  // namespace oiw::test
