// A match that the local players take part in, or look on at.
#pragma once

#include "client/activity.h"
#include "client/loopback.h"
#include "client/options.h"
#include "client/watcher.h"

namespace oiw::client {

class LiveMatch final : public Activity {
public:
    // `names` are the local players'; the first is at the keyboard. The server and the options must outlive
    // it.
    LiveMatch(server::Server& server, const std::vector<std::string>& names, const GameOptions& options);

    void addCommands(base::Console& console) override;
    input::Controls& controls() override { return connection().controls(0); }
    void turn(float pitch, float yaw) override;
    std::string_view commandOf(std::string_view key) const override { return watchers_[0].commandOf(key); }
    void advance(double seconds) override;
    const Showing& show() override;
    bool hasRunOut() const override { return ranOut_; }
    void finish(server::PictureFigures& figures) override;

    Connection& connection() { return loopback_.connection(); }

private:
    Sight sightOf(size_t player, const sim::Snapshot& shown);

    const GameOptions& options_;
    const sim::Level& level_;
    Loopback loopback_;
    std::vector<Watcher> watchers_;  // one for each local player
    Showing showing_;
    bool ranOut_ = false;
};

}  // namespace oiw::client
