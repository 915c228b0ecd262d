// The browser's socket. A thread notes when each datagram comes, so that pings do not depend on the frame
// rate.
#pragma once

#include <mutex>
#include <thread>

#include "base/stopwatch.h"
#include "net/query/udp_socket.h"

namespace oiw::client {

class Antenna {
public:
    struct Received {
        net::Address from;
        std::string bytes;
        double time = 0;
    };

    // In seconds.
    double now() const { return clock_.seconds(); }
    // The first call opens the socket, and throws if there is none to be had.
    void send(net::Address to, std::string_view bytes);
    // What has come since the last call.
    std::vector<Received> take();

private:
    void listen(const std::stop_token& stop);

    base::Stopwatch clock_;
    std::optional<net::UdpSocket> socket_;
    std::mutex mutex_;
    std::vector<Received> received_;
    std::jthread listener_;
};

// CoD4's four ports, on this machine and at the broadcast address of each network that it is on.
std::vector<net::Address> localAddresses();

}  // namespace oiw::client
