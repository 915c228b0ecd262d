// A plain UDP socket that never blocks, for all that is not a game's connection.
#pragma once

#include <functional>
#include <vector>

#include "net/query/address.h"

namespace oiw::net {

struct Datagram {
    Address from;
    std::string_view bytes;
};

// How code that owns no socket answers.
using SendDatagram = std::function<void(Address to, std::string_view bytes)>;

class UdpSocket {
public:
    // Port 0 takes any that is free. Throws if the address cannot be had.
    explicit UdpSocket(Address local = {});
    ~UdpSocket();
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;

    Address address() const;
    // Until then the system refuses to send to a broadcast address.
    void allowBroadcast() const;

    // False if it was not sent, as where there is no route.
    bool send(Address to, std::string_view bytes) const;
    // The next that waits. Its bytes last until the next call.
    std::optional<Datagram> receive();
    // Returns when one waits, after that long, or on a signal.
    void wait(int milliseconds) const;

private:
    intptr_t handle_;
    std::vector<char> buffer_;
};

}  // namespace oiw::net
