// What the frame loop runs: a match that is played, or a replay that is watched.
#pragma once

#include "base/console.h"
#include "client/options.h"
#include "client/showing.h"
#include "input/controls.h"
#include "input/thumbs.h"
#include "server/report.h"

namespace oiw::client {

class Activity {
public:
    Activity() = default;
    virtual ~Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;

    // The local players, numbered from 0. An activity that is only watched has one.
    virtual size_t players() const { return 1; }
    // Adds the commands that act on that player. The options must outlive the player's stay.
    virtual void seat(size_t player, const PlayerOptions& options, base::Console& console) = 0;
    // The newcomer is the last of the players once `isAdding` is over, unless there was no room.
    virtual void addPlayer(const std::string& /*name*/) {}
    virtual bool isAdding() const { return false; }
    virtual void removePlayer(size_t /*player*/) {}

    virtual input::Controls& controls(size_t player) = 0;
    // In degrees, as at the hip.
    virtual void turn(size_t player, float pitch, float yaw) = 0;
    // Once a frame.
    virtual void steer(size_t player, const input::Steering& steering) = 0;
    // What the key runs just now in place of its binding, or nothing.
    virtual std::string_view commandOf(size_t player, std::string_view key) const = 0;

    // Null where the players only watch.
    virtual const sim::Level* playedLevel() const { return nullptr; }
    virtual bool canPause() const { return true; }
    virtual void advance(double seconds) = 0;
    // Each event appears in one call only.
    virtual const Showing& show() = 0;

    // A match's intermission, or the replay, came to its end in the last `advance`.
    virtual bool hasRunOut() const = 0;
    // Before it is left, or reported on.
    virtual void finish(server::PictureFigures& figures) = 0;
};

}  // namespace oiw::client
