// The way to a match's server, whether that is in this process or elsewhere.
#pragma once

#include "client/connection.h"

namespace oiw::server {
class Server;
struct PictureFigures;
}  // namespace oiw::server

namespace oiw::client {

// Its connection has joined.
class MatchLink {
public:
    MatchLink() = default;
    virtual ~MatchLink() = default;
    MatchLink(const MatchLink&) = delete;
    MatchLink& operator=(const MatchLink&) = delete;

    // Runs the ticks that fall within this much more game time.
    virtual void advance(double seconds) = 0;
    virtual const sim::Snapshot& show() = 0;
    // The match's intermission came to its end in the last `advance`.
    virtual bool hasRunOut() const = 0;
    // Whether time may stop for a menu.
    virtual bool canPause() const = 0;

    // Adds what a report says of the link.
    virtual void report(server::PictureFigures& figures) = 0;

    // One of the local players.
    virtual void kill(sim::Slot slot) = 0;

    virtual Connection& connection() = 0;
    // Null where it is somebody else's.
    virtual server::Server* ownServer() = 0;
};

}  // namespace oiw::client
