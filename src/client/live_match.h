// A match that the local players take part in, or look on at.
#pragma once

#include "client/activity.h"
#include "client/match_link.h"
#include "client/watcher.h"
#include "input/aim_assist.h"
#include "sim/set.h"

namespace oiw::client {

class LiveMatch final : public Activity {
public:
    // Each player has these options until they are seated. They must outlive it.
    LiveMatch(std::unique_ptr<MatchLink> link, const PlayerOptions& options);
    // Offline. `names` are the local players', and the server must outlive it too.
    LiveMatch(server::Server& server, const std::vector<std::string>& names, const GameOptions& options);

    size_t players() const override { return players_.size(); }
    void seat(size_t player, const PlayerOptions& options, base::Console& console) override;
    void addPlayer(const std::string& name) override { connection().addPlayer(name); }
    bool isAdding() const override { return link_->connection().isAdding(); }
    void removePlayer(size_t player) override;

    input::Controls& controls(size_t player) override { return connection().controls(player); }
    void turn(size_t player, float pitch, float yaw) override;
    void steer(size_t player, const input::Steering& steering) override;
    std::string_view commandOf(size_t player, std::string_view key) const override {
        return players_[player]->watcher.commandOf(key);
    }

    const sim::Level* playedLevel() const override { return &level_; }
    bool canPause() const override { return link_->canPause(); }
    void advance(double seconds) override;
    const Showing& show() override;
    bool hasRunOut() const override { return link_->hasRunOut(); }
    void finish(server::PictureFigures& figures) override;

    Connection& connection() { return link_->connection(); }
    // By slot. They must outlive it.
    void showPings(std::span<const int> pings) { showing_.pings = pings; }

private:
    struct Player {
        const PlayerOptions* options;
        Watcher watcher;
        input::AimAssist assist;
    };

    void meetNewcomers();
    Sight sightOf(size_t player, const sim::Snapshot& shown);

    std::unique_ptr<MatchLink> link_;
    const PlayerOptions& usualOptions_;
    const sim::Level& level_;
    std::vector<std::unique_ptr<Player>> players_;
    sim::Shifts shifts_;
    Showing showing_;
};

}  // namespace oiw::client
