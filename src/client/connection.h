// A client's part in a match: it sends its local players' commands, and makes a smooth picture of the
// snapshots that come back. It knows nothing of windows or clocks.
#pragma once

#include "client/killcam_player.h"
#include "client/prediction.h"
#include "client/timeline.h"
#include "input/controls.h"
#include "net/messages.h"

namespace oiw::client {

struct Traffic {
    int64_t bytesDown = 0;
    int64_t bytesUp = 0;
};

class Connection {
public:
    // `names` has one entry for each local player, from one to four.
    Connection(const sim::Level& level, net::Link& link, const std::vector<std::string>& names);

    // Call these two in turn, once a tick. `receive` throws if the server refuses or sends nonsense.
    void send();
    void receive();

    bool joined() const { return timeline_.has_value(); }

    // What to show `fraction` of the way through the last tick, once joined. Local players are predicted and
    // look where their controls do now; `own` is in their order, and then come the players whom they follow.
    // Each event appears in one call only. A match does not end before its final killcam has.
    const sim::Snapshot& show(float fraction);

    input::Controls& controls(size_t player) { return players_[player].controls; }
    net::Wishes& wishes(size_t player) { return players_[player].wishes; }
    // As of the last `show`.
    const KillcamPlayer& killcam(size_t player) const { return players_[player].killcam; }
    // Once joined.
    sim::Slot slot(size_t player) const { return timeline_->newest().own[player].slot; }
    const sim::PlayerState& state(size_t player) const { return players_[player].prediction->state(); }

    const Traffic& traffic() const { return traffic_; }
    int64_t corrections() const;

private:
    struct LocalPlayer {
        std::string name;
        input::Controls controls;
        net::Wishes wishes;
        std::optional<Prediction> prediction;  // once joined
        KillcamPlayer killcam;
        uint8_t responsesSent = 0;
        size_t repeatsLeft = 0;
    };

    net::Input runCommands();
    void accept(sim::Snapshot snapshot);
    std::span<const sim::Obstacle> obstaclesFor(size_t player);

    const sim::Level& level_;
    net::Link& link_;
    std::vector<LocalPlayer> players_;
    std::optional<Timeline> timeline_;
    std::vector<sim::Obstacle> obstacles_;
    sim::Snapshot shown_;
    int64_t shownTimeMs_ = 0;
    Traffic traffic_;
};

}  // namespace oiw::client
