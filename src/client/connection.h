// A client's part in a match: it sends its local players' commands, and makes a smooth picture of the
// snapshots that come back. It knows nothing of windows, clocks or packets.
#pragma once

#include <memory>

#include "client/killcam_player.h"
#include "client/prediction.h"
#include "client/timeline.h"
#include "input/controls.h"
#include "net/messages.h"

namespace oiw::client {

class Connection {
public:
    // `names` has one entry for each local player, from one to four.
    Connection(const sim::Level& level, const std::vector<std::string>& names, Pace pace = Pace::EachTick);

    // Once a tick: `compose`, `take` for all that has come, and `endTick`. `take` throws if the server
    // refuses or sends nonsense.
    net::ClientMessage compose();
    void take(net::ServerMessage message);
    void endTick();

    bool joined() const { return timeline_.has_value(); }

    // Those who are in the match. References to their controls and wishes last until they leave.
    size_t players() const { return players_.size(); }
    // Once joined, and while nobody else is waiting. The newcomer becomes the last of the players when the
    // server has answered, unless the match is full.
    void addPlayer(const std::string& name);
    bool isAdding() const { return newcomer_ != nullptr; }
    // Not the only one. Those after them move up.
    void removePlayer(size_t player);

    // What to show `fraction` of the way through the last tick, once joined. Local players are predicted and
    // look where their controls do now; `own` is in their order, and then come the players whom they follow.
    // Each event appears in one call only. A match does not end before its final killcam has.
    const sim::Snapshot& show(float fraction);

    input::Controls& controls(size_t player) { return players_[player]->controls; }
    net::Wishes& wishes(size_t player) { return players_[player]->wishes; }
    // How the others see them from now on.
    void introduce(size_t player, std::string_view name, const sim::Card& card) {
        wishes(player).name = sim::cleanName(name);
        wishes(player).card = sim::cleanCard(card);
    }
    // As of the last `show`.
    const KillcamPlayer& killcam(size_t player) const { return players_[player]->killcam; }
    // Once joined.
    sim::Slot slot(size_t player) const { return players_[player]->slot; }
    const sim::Snapshot& newest() const { return timeline_->newest(); }
    const sim::Level& level() const { return level_; }
    const sim::PlayerState& state(size_t player) const { return players_[player]->prediction->state(); }

    // These are as Prediction and Timeline have them.
    int64_t corrections() const;
    float largestCorrection() const;
    double marginTicks() const { return timeline_->marginTicks(); }

private:
    struct LocalPlayer {
        std::string name;
        uint16_t ticket = 0;
        sim::Slot slot = sim::nobody;
        input::Controls controls;
        net::Wishes wishes;
        std::optional<Prediction> prediction;  // once joined
        KillcamPlayer killcam;
        uint8_t responsesSent = 0;
        size_t repeatsLeft = 0;
    };

    net::Input runCommands();
    std::unique_ptr<LocalPlayer> makePlayer(const std::string& name);
    void accept(const net::Seating& seating);
    void accept(sim::Snapshot snapshot);
    std::span<const sim::Obstacle> obstaclesFor(size_t player);

    const sim::Level& level_;
    Pace pace_;
    std::vector<std::unique_ptr<LocalPlayer>> players_;
    std::unique_ptr<LocalPlayer> newcomer_;
    uint16_t tickets_ = 0;
    uint16_t partyChanges_ = 0;
    bool isSeated_ = true;  // the server knows of the last change
    std::optional<Timeline> timeline_;
    std::vector<sim::Obstacle> obstacles_;
    sim::Snapshot shown_;
    int64_t shownTimeMs_ = 0;
    bool wasJoined_ = false;
};

}  // namespace oiw::client
