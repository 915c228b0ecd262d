// How a match's server reaches one client: in this process, or over a network.
#pragma once

#include "net/messages.h"

namespace oiw::server {

class Line {
public:
    Line() = default;
    virtual ~Line() = default;
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;

    // The next message, which lasts until the next call, or null. Throws if the client is to be dropped.
    virtual const net::ClientMessage* receive() = 0;
    virtual void refuse(const std::string& reason) = 0;
    virtual void seat(const net::Seating& seating) = 0;

    // Once a tick. The first `own` of the views are the client's players. Throws like `receive`.
    virtual void show(const sim::Snapshot& full, std::span<const sim::Slot> views, size_t own) = 0;
    // `past` is a full snapshot. Each frame is offered a second time, for a line that may lose it.
    virtual void replay(sim::Slot viewer, const net::Killcam& killcam, const sim::Snapshot& past,
                        bool again) = 0;

    // The most players that the client may have.
    virtual size_t seats() const { return net::maxLocalPlayers; }
    // Then its commands come in bunches, which must be spread out again, and its players look on until their
    // picture is ready and they ask for a side.
    virtual bool isRemote() const { return false; }
};

}  // namespace oiw::server
