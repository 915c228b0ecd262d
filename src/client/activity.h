// What the frame loop runs: a match that is played, or a replay that is watched.
#pragma once

#include "base/console.h"
#include "client/showing.h"
#include "input/controls.h"
#include "server/report.h"

namespace oiw::client {

class Activity {
public:
    Activity() = default;
    virtual ~Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;

    virtual void addCommands(base::Console& console) = 0;

    // Of the player at the keyboard.
    virtual input::Controls& controls() = 0;
    // In degrees, as at the hip.
    virtual void turn(float pitch, float yaw) = 0;
    // What the key runs just now in place of its binding, or nothing.
    virtual std::string_view commandOf(std::string_view key) const = 0;

    virtual void advance(double seconds) = 0;
    // Each event appears in one call only.
    virtual const Showing& show() = 0;

    // A match's intermission, or the replay, came to its end in the last `advance`.
    virtual bool hasRunOut() const = 0;
    // Before it is left, or reported on.
    virtual void finish(server::PictureFigures& figures) = 0;
};

}  // namespace oiw::client
