// Shows a replay from its snapshots: at any time and speed, and from anywhere.
#pragma once

#include "client/activity.h"
#include "client/reel.h"
#include "client/watcher.h"
#include "server/recording.h"
#include "server/server.h"

namespace oiw::client {

class Theatre final : public Activity {
public:
    // The server has the replay's level, and must outlive this. It is never ticked, only told what is shown.
    Theatre(server::ReplayReader replay, server::Server& server);

    // Adds the camera's commands, and `replay_pause`, `replay_speed`, `replay_seek` and `replay_skip`.
    void seat(size_t player, const PlayerOptions& options, base::Console& console) override;
    input::Controls& controls(size_t /*player*/) override { return controls_; }
    void turn(size_t /*player*/, float pitch, float yaw) override { watcher_.turn(pitch, yaw); }
    void steer(size_t /*player*/, const input::Steering& steering) override {
        controls_.setMove(steering.move);
        watcher_.turn(steering.stick.pitch, steering.stick.yaw);
    }
    std::string_view commandOf(size_t player, std::string_view key) const override;
    void advance(double seconds) override;
    const Showing& show() override;
    bool hasRunOut() const override { return tick_ >= static_cast<double>(recording_.lastTick()); }
    void finish(server::PictureFigures& figures) override;

    // From the match's start. A time outside the replay goes to its nearer end.
    void seek(double seconds);

private:
    void changeSpeed(const std::string& word);
    void load();

    server::Server& server_;
    server::Recording recording_;
    Reel reel_;
    size_t nextPiece_ = 0;
    uint64_t hash_ = 0;  // of the last piece read
    double tick_ = 0;
    float speed_ = 1;
    bool paused_ = false;
    input::Controls controls_;
    Watcher watcher_;
    Showing showing_;
};

}  // namespace oiw::client
