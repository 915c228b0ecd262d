// One end of a connection. Packets arrive whole or not at all, and perhaps out of order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace oiw::net {

using Packet = std::vector<uint8_t>;

class Link {
public:
    Link() = default;
    virtual ~Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    virtual void send(Packet packet) = 0;
    // Never waits.
    virtual std::optional<Packet> receive() = 0;

    // Packets that have been read may be given back, and written over, so that steady traffic allocates
    // nothing.
    virtual void recycle(Packet packet) = 0;
    virtual Packet spare() = 0;
};

}  // namespace oiw::net
