// Hosts a match: gathers each tick's input from clients, bots and the console, steps the world, and sends
// each client its own cut of the snapshot. It has no clock; its owner calls `tick` every 8 ms of game time.
#pragma once

#include <memory>

#include "base/files.h"
#include "base/stopwatch.h"
#include "server/options.h"
#include "server/remote_client.h"
#include "server/replay.h"
#include "server/script_errors.h"
#include "server/statistics.h"
#include "sim/world.h"

namespace oiw::base {
class Jobs;
}

namespace oiw::bots {
class Bots;
}

namespace oiw::server {

class Armoury;

class Server {
public:
    // `level` and `options` must outlive the server. Throws for a level with nowhere to spawn.
    Server(const sim::Level& level, const MatchOptions& options, base::Jobs& jobs,
           const base::Path& cacheFolder = base::cacheFolder());
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    // For the guns that go into replays, and the characters that are allowed. It must outlive the server.
    void follow(Armoury& armoury) { armoury_ = &armoury; }
    Armoury* armoury() const { return armoury_; }

    // The client's players join when its Hello arrives. `link` must outlive the server.
    void connect(net::Link& link);
    void connect(std::shared_ptr<Line> line);

    void tick();
    // A tick of a replay: nothing but `recorded` happens in it.
    void tick(sim::TickInput recorded);

    // A snapshot of a replay that other rules played, with the hash that they last came to.
    void show(const sim::Snapshot& recorded, uint64_t hash);

    // Records every tick, so call it before the first. `finishReplay` writes the last second.
    void saveReplay(const base::Path& path);
    void finishReplay();
    // Unless a replay is being saved, records one into that file or, without one, only for `copyReplay`. The
    // match outlives a failure of it.
    void keepReplay(const base::Path& path = {});
    // Of the match so far. Throws if none is recorded.
    void copyReplay(const base::Path& path) const;

    // These take effect in the next tick. The first bot of a match that began with none waits for the
    // navigation mesh. A full match adds none.
    void addBot(base::Jobs& jobs);
    void removeBot(sim::Slot slot);

    // What it is about, in words. Empty for anyone but a bot that is played here.
    std::string describeBot(sim::Slot slot) const;
    // Null until there has been a bot.
    const bots::Bots* computerPlayers() const;

    // What the console wants done. It is applied in the next tick.
    sim::TickInput& nextInput() { return input_; }

    const MatchOptions& options() const { return options_; }
    const sim::World& world() const { return world_; }
    // The map's own, or the one that was placed for it.
    const sim::Layout& layout() const {
        return input_.layout ? *input_.layout : world_.tick == 0 ? world_.level->layout : world_.layout;
    }
    // The full snapshot of the last tick.
    const sim::Snapshot& snapshot() const { return snapshot_; }
    uint64_t hash() const { return shownHash_ ? *shownHash_ : sim::stateHash(world_); }
    const Statistics& statistics() const { return statistics_; }
    std::span<const ScriptError> scriptErrors() const { return scriptErrors_.all(); }

private:
    struct Computer;

    ReplayHeader replayHeader() const;
    void record();
    std::vector<sim::Slot> freeSlots() const;
    void join(sim::Slot slot, const std::string& name, bool spectator);
    void reseat(RemoteClient& client);
    void greet(RemoteClient& client, const net::Hello& hello);
    void hearClients();
    void vetChoices();
    void addBots();
    std::string freeBotName() const;
    void joinBot(sim::Slot slot, const std::string& name, std::optional<sim::Team> team);
    void passVariables();
    void advance(const base::Stopwatch& stopwatch);

    const MatchOptions& options_;
    Armoury* armoury_ = nullptr;
    base::Path cacheFolder_;
    sim::World world_;
    sim::TickInput input_;
    sim::Snapshot snapshot_;
    std::vector<RemoteClient> clients_;
    History history_;
    std::unique_ptr<Computer> computer_;  // null without bots
    std::optional<ReplayWriter> replay_;
    size_t gunsRecorded_ = 0;
    bool replayIsSaved_ = false;
    std::optional<sim::Loadout> startingClass_;
    std::optional<uint64_t> shownHash_;
    Statistics statistics_;
    ScriptErrors scriptErrors_;
    size_t variablesPassed_ = 0;
};

}  // namespace oiw::server
