// What online play costs, and how it fares on a poor network. Sockets are real, and time is simulated.
//
//     bench_online load PLAYERS [MAP]   a server's processor time and memory, and each client's traffic
//     bench_online bots [MAP]           one client's traffic among 23 bots
//     bench_online aim                  head shots and corrections at 150 ms, 20 ms of jitter and 5% loss
//     bench_online change               the processor time of a change of map
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "online/marksman.h"
#include "server/admin/footprint.h"

namespace oiw::test {
namespace {

constexpr int warmUpTicks = 5000 / sim::tickMs;
constexpr int measuredTicks = 24000 / sim::tickMs;
constexpr double measuredMs = measuredTicks * sim::tickMs;

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

// Both processes stop here until the other has come, or gone.
struct Turnstile {
    bool pass(uint16_t& word) const {
        return write(out, &word, sizeof word) > 0 && read(in, &word, sizeof word) > 0;
    }

    int in;
    int out;
};

void printTraffic(const std::list<ScriptedClient>& clients, const std::vector<net::Flow>& before) {
    std::array<double, 2> most{};
    std::array<double, 2> sum{};
    auto then = before.begin();
    for (const ScriptedClient& client : clients) {
        if (!client.hasJoined()) base::fail("a client is not in the match: {}", client.parting());
        const net::Flow now = client.visit.flow();
        const std::array rates{static_cast<double>(now.bytesIn - then->bytesIn) / measuredMs,
                               static_cast<double>(now.bytesOut - then->bytesOut) / measuredMs};
        for (size_t way = 0; way < 2; ++way) {
            most[way] = std::max(most[way], rates[way]);
            sum[way] += rates[way] / static_cast<double>(clients.size());
        }
        ++then;
    }
    fmt::print(
        "a client, with the headers of UDP and IP: {:.1f} kB/s down (most {:.1f}), {:.1f} up (most {:.1f})\n",
        sum[0], most[0], sum[1], most[1]);
}

std::vector<net::Flow> flowsOf(const std::list<ScriptedClient>& clients) {
    std::vector<net::Flow> flows;
    flows.reserve(clients.size());
    for (const ScriptedClient& client : clients) flows.push_back(client.visit.flow());
    return flows;
}

void playClients(int players, const Turnstile& turnstile) {
    uint16_t port = 0;
    turnstile.pass(port);
    std::list<ScriptedClient> clients;
    for (uint32_t index = 0; std::cmp_less(index, players); ++index) {
        ScriptedClient& client =
            clients.emplace_back(net::Address{net::Address::loopbackHost, port},
                                 client::Visitor{.name = fmt::format("Player {}", index),
                                                 .local = {net::Address::loopbackHost + index, 0}});
        client.roams = client.fights = true;
    }
    std::vector<net::Flow> before;
    for (int tick = 0; tick < warmUpTicks + measuredTicks && turnstile.pass(port); ++tick) {
        if (tick == warmUpTicks) before = flowsOf(clients);
        advanceNetworkClock(sim::tickMs);
        for (ScriptedClient& client : clients) client.tick();
    }
    printTraffic(clients, before);
}

void endless(Arena& arena, const std::string& map) {
    arena.options.map = map;
    arena.options.modes[0].scoreLimit = 0;
}

// The clients have a process of their own, so that the server's figures are its alone.
void measureLoad(int players, const std::string& map) {
    std::array<int, 2> down{};
    std::array<int, 2> up{};
    if (pipe(down.data()) != 0 || pipe(up.data()) != 0) base::fail("no pipe");
    if (fork() == 0) {
        close(down[1]);
        return playClients(players, {down[0], up[1]});
    }
    close(up[1]);
    const Turnstile turnstile{up[0], down[1]};
    server::keepHeapTight();  // as a dedicated server does
    Arena arena{{}};
    endless(arena, map);
    arena.start();
    server::releaseFreeMemory();
    uint16_t port = arena.host->address().port;
    turnstile.pass(port);
    double start = 0;
    for (int tick = 0; tick < warmUpTicks + measuredTicks && turnstile.pass(port); ++tick) {
        if (tick == warmUpTicks) start = processorSeconds();
        arena.tick();
    }
    fmt::print("the server, with {} players and {} kills: {:.1f}% of a core, {:.0f} MiB at most\n",
               arena.server().snapshot().players.size(), arena.server().statistics().kills(),
               (processorSeconds() - start) * 1000 / measuredMs * 100, base::peakMemoryMib());
    wait(nullptr);
}

void measureAmongBots(const std::string& map) {
    for (const net::LinkConditions conditions : {net::LinkConditions{}, {75, 20, 5}}) {
        Arena arena{{}};
        endless(arena, map);
        arena.options.bots = 23;
        ScriptedClient& client = arena.join(arena.visitor("Player"), conditions);
        client.roams = client.fights = true;
        arena.run(10);
        const std::vector<net::Flow> before = flowsOf(arena.clients);
        arena.run(measuredMs / 1000);
        fmt::print("at {} ms and {}% loss, ", 2 * conditions.delayMs, conditions.lossPercent);
        printTraffic(arena.clients, before);
    }
}

void measureAim() {
    Arena arena{base::cacheFolder()};
    arena.options.map = rangeFolder().string();
    arena.options.modes[0].timeLimitMinutes = 0;
    arena.start();
    const Tally tally = shootAtRunner(arena, {75, 20, 5}, 500);
    fmt::print("{} of {} shots hit the head; the runner's largest correction was {:.2f} units\n",
               tally.headHits, tally.shots, tally.largestCorrection);
}

void measureChange() {
    Arena arena{{}};
    for (int index = 0; index < 4; ++index) arena.join(fmt::format("Player {}", index));
    for (const char* map : {"mp_oiw_town", "mp_oiw_valley", "mp_oiw_yard"}) {
        arena.options.map = map;
        const double start = processorSeconds();
        arena.start();
        const double loaded = processorSeconds();
        const int64_t offers = arena.clients.front().visit.offers();
        arena.runUntil([&] {
            return std::ranges::all_of(arena.clients, [&](const auto& client) {
                return client.visit.offers() > offers && client.isAlive();
            });
        });
        fmt::print("{}: the server takes {:.2f} s, and a client without a picture {:.2f} s more; they spawn "
                   "in tick {}\n",
                   map, loaded - start, processorSeconds() - loaded, arena.server().snapshot().tick);
    }
}

int measure(const std::vector<std::string>& words) {
    const auto mapAt = [&](size_t index) { return index < words.size() ? words[index] : "mp_oiw_town"; };
    const std::string what = words.empty() ? "" : words[0];
    if (what == "load" && words.size() > 1) {
        measureLoad(std::stoi(words[1]), mapAt(2));
    } else if (what == "bots") {
        measureAmongBots(mapAt(1));
    } else if (what == "aim") {
        measureAim();
    } else if (what == "change") {
        measureChange();
    } else {
        fmt::print(stderr, "usage: bench_online load PLAYERS [MAP] | bots [MAP] | aim | change\n");
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace oiw::test

int main(int count, char** arguments) {
    try {
        return oiw::test::measure({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
